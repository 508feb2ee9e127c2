import { poolText, SCHOOL_LABELS, SLOT_LABELS, type Vessel } from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { useOdds, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { SpellPicker, usePickedSpell } from "@/features/simulator/spell-picker";
import { Workbench } from "@/features/simulator/workbench";
import { ChoiceField } from "@/ui/fields";
import { Gauge } from "@/ui/gauge";
import { Glyph } from "@/ui/icons";
import { Loaded } from "@/ui/notices";
import { useSetting } from "@/ui/setting";
import { type Approach, DifficultyField, figured, Needs, useKeyed } from "./approach";
import { withDifficulty } from "./cast";
import { MakeCheck } from "./check";
import { OtherMethod } from "./other-method";
import { Aside, CastOdds, Stakes } from "./prospect";
import { Sustained } from "./sustained";

const JAR = "M9 2.5h6M10 2.5v4C7 7.5 5 10 5 14c0 5 3 7.5 7 7.5s7-2.5 7-7.5c0-4-2-6.5-5-7.5v-4M5.3 13c4-2 9 2 13.4 0";
const GRIMOIRE = "M5 19V5a2 2 0 0 1 2-2h12v14H7a2 2 0 0 0 0 4h12M12 7l2.5 3-2.5 3-2.5-3Z";
const HOLDS: Record<Vessel["holds"], string> = { effect: "", partial: "A lesser form", twist: "Twisted" };

export function HeldVessels(): ReactNode {
  const { vessels } = useCaster("agate").sheet.caster;
  return (
    <section aria-label="Sealed Vessels">
      <h2 className="mb-2">Sealed Vessels</h2>
      {vessels.length === 0 && (
        <p className="text-soft">None yet. A sealed Rite is released as a Standard Action, with no check.</p>
      )}
      <ul>
        {vessels.map(({ name, holds, inGrimoire, difficulty, pool, slot, twist }, vessel) => {
          const rolls = holds === "effect" && pool;
          const facts = [
            HOLDS[holds],
            inGrimoire ? "In the Grimoire" : `${difficulty} Capacity`,
            rolls && poolText(pool),
            slot && SLOT_LABELS[slot],
          ];
          return (
            <li key={vessel} className="grid gap-1 border-t border-rule py-2.5">
              <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
                <Glyph
                  path={inGrimoire ? GRIMOIRE : JAR}
                  className={`size-9 ${holds === "twist" ? "text-caution" : "text-accent"}`}
                />
                <div className="min-w-0 grow basis-28">
                  <h3>{name}</h3>
                  <p className="text-sm text-soft">{facts.filter(Boolean).join(" · ")}</p>
                </div>
                <Act
                  system="agate"
                  procedure="release"
                  options={{ vessel }}
                  title={`Release ${name}`}
                  dice={Boolean(rolls)}
                >
                  Release
                </Act>
              </div>
              <Aside name="Twist">{twist}</Aside>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

const PLACES = [
  { value: "vessel", label: "A new Vessel" },
  { value: "grimoire", label: "The Grimoire" },
] as const;

function Sealing(): ReactNode {
  const caster = useCaster("agate");
  const picked = usePickedSpell("agate", "keep-till-called");
  const { spell } = picked;
  const [approach, setApproach] = useKeyed<Approach>("sealing.approach", spell.id, {});
  const [into, setInto] = useSetting<"vessel" | "grimoire">("sealing.into", "vessel");
  const options = { spell, into, ...approach };
  const odds = useOdds(caster, "seal", options);
  // The Rite's odds show before its Toll is paid, since they help to decide whether to pay it.
  const rite = useView(caster, "compareForms", { spell, ...approach }).data?.find(
    ({ form }) => form === "rite",
  )?.prospect;
  const limits = useView(caster, "sheet", {}).data?.vessels;
  const takes = typeof spell.difficulty === "number" ? spell.difficulty : (approach.difficulty ?? 0);
  const gauges = [
    ["Capacity", limits?.capacity, into === "vessel" ? takes : 0],
    ["Grimoire", limits?.grimoire, Number(into === "grimoire")],
    ["Vessels", limits?.count, 1],
  ] as const;
  const rites = picked.entries.filter((entry) => entry.rite || entry === spell);

  return (
    <>
      <h2 className="mt-2 -mb-2">Seal a Rite</h2>
      <SpellPicker
        picked={{ ...picked, entries: rites }}
        nameOf={withDifficulty}
        groupOf={({ school }) => SCHOOL_LABELS[school]}
      />
      <DifficultyField spell={spell} value={approach} onChange={setApproach} />
      <ChoiceField label="Seal it in" value={into} options={PLACES} onChange={setInto} />
      <div className="grid gap-x-5 gap-y-2 sm:grid-cols-3">
        {gauges.map(
          ([label, limit, adds]) =>
            limit && (
              <Gauge
                key={label}
                label={label}
                value={limit.used}
                after={limit.used + adds}
                max={limit.total}
                warn={limit.used + adds > limit.total}
              />
            ),
        )}
      </div>
      <Needs spell={spell} form="rite" value={approach} onChange={setApproach} />
      <Loaded query={odds}>{() => null}</Loaded>
      {rite && figured(spell, approach) && <CastOdds of={rite} />}
      <MakeCheck procedure="seal" options={options} primary disabled={odds.data?.status === "refused"}>
        {`Seal ${spell.name}`}
      </MakeCheck>
      {rite && <Stakes of={rite} />}
    </>
  );
}

export function VesselsTool(): ReactNode {
  const { method } = useCaster("agate").sheet.caster;
  return (
    <Workbench system="agate">
      {method === "sympathetic" ? (
        <>
          <Sustained />
          <HeldVessels />
          <Sealing />
        </>
      ) : (
        <OtherMethod method="sympathetic">Vessels are for witches</OtherMethod>
      )}
    </Workbench>
  );
}
