import { ZONES } from "@grimoire/engine/aetherfall";
import type { ReactNode } from "react";
import { useOdds, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { usePlay } from "@/features/simulator/use-play";
import { Workbench } from "@/features/simulator/workbench";
import { CheckField, Fold, SelectField } from "@/ui/fields";
import { Sum } from "@/ui/figures";
import { signed } from "@/ui/format";
import { BasisBadge, Loaded } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";
import { PassTime } from "./rest";

const REACH = 30;

function Scale({ balance, baseline }: { balance: number; baseline: number }): ReactNode {
  const at = (value: number): string => `${50 + (50 * Math.max(-REACH, Math.min(REACH, value))) / REACH}%`;
  return (
    <div>
      <div aria-hidden className="relative mx-2 my-2 h-2.5 rounded-full bg-linear-to-r from-caution via-rule to-accent">
        <div className="absolute -inset-y-1.5 w-0.5 bg-soft" style={{ left: at(baseline) }} />
        <div
          className="eases absolute -top-1.5 -ml-2.5 size-5.5 rounded-full border-3 border-paper bg-ink"
          style={{ left: at(balance) }}
        />
      </div>
      <p className="flex justify-between text-sm text-soft">
        <span>Galvanic</span>
        <span>Settles at {signed(baseline)}</span>
        <span>Aetheric</span>
      </p>
    </div>
  );
}

function OtherWeapons(): ReactNode {
  const caster = useCaster("aetherfall");
  const [fire, setFire] = useSetting("otherWeapons.fire", { rating: 1, shots: 1, suppressing: false });
  const [reliability, setReliability] = useSetting("otherWeapons.reliability", 80);
  const pull = useOdds(caster, "galvanicFire", fire).data;
  const shot = useOdds(caster, "shoot", { reliability }).data;
  return (
    <>
      <div className="fields items-end">
        <NumberField
          label="Galvanic rating"
          min={1}
          max={3}
          value={fire.rating}
          onChange={(rating) => setFire({ ...fire, rating })}
        />
        <NumberField
          label="Shots"
          min={1}
          max={100}
          value={fire.shots}
          onChange={(shots) => setFire({ ...fire, shots })}
        />
        <CheckField
          label="Suppressing"
          value={fire.suppressing}
          onChange={(suppressing) => setFire({ ...fire, suppressing })}
        />
      </div>
      <Act system="aetherfall" procedure="galvanicFire" options={fire} title="Galvanic fire">
        {pull?.status === "done" ? `Fire: balance ${signed(pull.preview.by)}` : "Fire"}
      </Act>
      <div className="fields">
        <NumberField label="Base Reliability" min={0} max={100} value={reliability} onChange={setReliability} />
      </div>
      <Act system="aetherfall" procedure="shoot" options={{ reliability }} title="A shot" dice>
        {shot?.status === "done" ? `Shoot another gun: ${shot.preview.reliability}% to fire` : "Shoot another gun"}
      </Act>
    </>
  );
}

export function AreaTool(): ReactNode {
  const caster = useCaster("aetherfall");
  const { start } = usePlay("aetherfall");
  const { area } = caster.sheet;
  const zones: { value: number; label: string }[] = ZONES.map(({ label, baseline }) => ({
    value: baseline,
    label: `${label} (${signed(baseline)})`,
  }));
  if (!zones.some(({ value }) => value === area.baseline))
    zones.push({ value: area.baseline, label: "Typed baseline" });
  return (
    <Workbench system="aetherfall">
      <h2>
        Balance <span className="text-accent">{signed(area.balance)}</span>
      </h2>
      <Scale {...area} />
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-[1fr_9rem_9rem]">
        <div className="max-sm:col-span-2">
          <SelectField
            label="Zone"
            value={area.baseline}
            options={zones}
            onChange={(baseline) => start("Entered a zone", "enterZone", { baseline })}
          />
        </div>
        <NumberField
          label="Balance"
          min={-1000}
          max={1000}
          value={area.balance}
          onChange={(balance) => caster.edit("Changed the balance", { area: { ...area, balance } })}
        />
        <NumberField
          label="Baseline"
          min={-1000}
          max={1000}
          value={area.baseline}
          onChange={(baseline) => caster.edit("Changed the baseline", { area: { ...area, baseline } })}
        />
      </div>
      <p className="-mt-3 text-sm text-soft">
        <BasisBadge basis="stand-in" /> The game gives each zone a span. Each preset is the end nearest 0.
      </p>
      <PassTime />
      <Loaded query={useView(caster, "sheet", {})}>
        {({ target, firearms }) => (
          <>
            <Sum label="Casting target here" of={target} />
            <ul aria-label="Firearms">
              {firearms.map(({ label, base, reliability }) => (
                <li key={label} className="flex items-center justify-between gap-3 border-t border-rule py-2">
                  <p className="leading-tight">
                    <b className="font-serif text-lg">{label}</b>{" "}
                    <span className="block text-soft">
                      Fires <b className="text-ink">{reliability}%</b> of the time
                      {reliability !== base && `, against its usual ${base}%`}
                    </span>
                  </p>
                  <Act
                    system="aetherfall"
                    procedure="shoot"
                    options={{ reliability: base }}
                    title={`${label} shot`}
                    dice
                  >
                    Shoot
                  </Act>
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
      <Fold title="Galvanic weapons and other guns">
        <OtherWeapons />
      </Fold>
    </Workbench>
  );
}
