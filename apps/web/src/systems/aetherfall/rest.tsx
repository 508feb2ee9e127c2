import { WILD_EFFECTS } from "@grimoire/engine/aetherfall";
import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { CheckField } from "@/ui/fields";
import { Figure, Figures, MeasureFigure } from "@/ui/figures";
import { plural } from "@/ui/format";
import { BasisBadge, Loaded } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";

export function Rest(): ReactNode {
  const caster = useCaster("aetherfall");
  const [rest, setRest] = useSetting("rest", { hours: 8, longRestHours: 8, unbroken: true, medicalCare: false });
  const [regained, setRegained] = useSetting("rest.regained", { ep: 0, hp: 0 });
  const odds = useOdds(caster, "rest", rest);
  return (
    <>
      <div className="fields items-end">
        <NumberField
          label="Hours of rest"
          min={1}
          max={96}
          value={rest.hours}
          onChange={(hours) => setRest({ ...rest, hours })}
        />
        <NumberField
          label="Hours in a long rest"
          min={1}
          max={96}
          value={rest.longRestHours}
          onChange={(longRestHours) => setRest({ ...rest, longRestHours })}
        />
        <CheckField label="Unbroken" value={rest.unbroken} onChange={(unbroken) => setRest({ ...rest, unbroken })} />
        <CheckField
          label="Medical care"
          value={rest.medicalCare}
          onChange={(medicalCare) => setRest({ ...rest, medicalCare })}
        />
      </div>
      <p className="-mt-3 text-sm text-soft">
        <BasisBadge basis="stand-in" /> The game gives no length for a long rest, so the 8 hours are ours.
      </p>
      <Loaded query={odds}>
        {({ measures, preview }) => (
          <Figures>
            <MeasureFigure of={measures.epLeft} label="Average EP after" />
            <MeasureFigure of={measures.hpLeft} label="Average HP after" />
            <Figure label="Residue cleared">
              {preview.clears.map((face) => WILD_EFFECTS[face - 1]?.name).join(", ") || "None"}
            </Figure>
          </Figures>
        )}
      </Loaded>
      <Act system="aetherfall" procedure="rest" options={rest} dice>
        {`Rest ${plural(rest.hours, "hour")}`}
      </Act>
      <div className="fields items-end">
        <NumberField
          label="EP regained"
          min={0}
          max={1000}
          value={regained.ep}
          onChange={(ep) => setRegained({ ...regained, ep })}
        />
        <NumberField
          label="HP healed"
          min={0}
          max={1000}
          value={regained.hp}
          onChange={(hp) => setRegained({ ...regained, hp })}
        />
        <Act system="aetherfall" procedure="recover" options={regained} disabled={regained.ep + regained.hp === 0}>
          Recover
        </Act>
      </div>
    </>
  );
}

const SPANS = { "1 minute": 1, "10 minutes": 10, "1 hour": 60, "1 day": 1440 };

export function PassTime(): ReactNode {
  return (
    <fieldset>
      <legend className="label">Let time pass</legend>
      <div className="flex flex-wrap gap-2 max-sm:[&_.btn]:px-2">
        {Object.entries(SPANS).map(([label, minutes]) => (
          <Act key={label} system="aetherfall" procedure="advance" options={{ minutes }} title={`${label} passed`}>
            {label}
          </Act>
        ))}
      </div>
    </fieldset>
  );
}
