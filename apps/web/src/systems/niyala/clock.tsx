import { clockText, DAY, HOUR, MINUTE, spanText } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { SelectField } from "@/ui/fields";
import { Figure, Figures, MeasureFigure } from "@/ui/figures";
import { Loaded } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";
import { CatchUp } from "./party";

const SPANS = [1, 10, MINUTE, 10 * MINUTE, HOUR, 10 * HOUR];

const UNITS = [
  { value: 1, label: "seconds" },
  { value: MINUTE, label: "minutes" },
  { value: HOUR, label: "hours" },
  { value: DAY, label: "days" },
];

export function Clock(): ReactNode {
  const { clock } = useCaster("niyala").sheet.caster;
  return (
    <section aria-label="Clock" className="stack gap-2">
      <h2 className="lining-nums">{clockText(clock)}</h2>
      <div aria-hidden>
        <div className="relative h-2.5 rounded-full bg-rule">
          <div className="eases h-full rounded-full bg-accent" style={{ width: `${(100 * (clock % DAY)) / DAY}%` }} />
        </div>
        <div className="mt-0.5 flex justify-between text-xs text-soft">
          {["00:00", "06:00", "12:00", "18:00", "24:00"].map((hour) => (
            <span key={hour}>{hour}</span>
          ))}
        </div>
      </div>
      <fieldset>
        <legend className="label">Let time pass</legend>
        <div className="grid grid-cols-3 gap-1.5 whitespace-nowrap sm:grid-cols-6 [&_button]:grow [&_button]:px-0">
          {SPANS.map((seconds) => (
            <Act
              key={seconds}
              system="niyala"
              procedure="advance"
              options={{ seconds }}
              title={`${spanText(seconds)} passed`}
            >
              {spanText(seconds)}
            </Act>
          ))}
        </div>
      </fieldset>
      <CatchUp />
    </section>
  );
}

/** A wait of any length, with what keeping every spell up through it would cost. */
export function LongWait(): ReactNode {
  const [count, setCount] = useSetting("longWait.count", 5);
  const [unit, setUnit] = useSetting("longWait.unit", MINUTE);
  const options = { seconds: count * unit, upkeep: "keep" } as const;
  return (
    <>
      <div className="fields">
        <NumberField label="How long" min={1} max={1000} value={count} onChange={setCount} />
        <SelectField label="Unit" value={unit} options={UNITS} onChange={setUnit} />
      </div>
      <Loaded query={useOdds(useCaster("niyala"), "advance", options)}>
        {(odds) => (
          <Figures>
            <Figure label="Until">{clockText(odds.preview.until)}</Figure>
            <MeasureFigure of={odds.measures.paid} label="Average upkeep, keeping all up" />
            <MeasureFigure of={odds.measures.calamity} method={odds} warn />
          </Figures>
        )}
      </Loaded>
      <Act system="niyala" procedure="advance" options={options} dice>
        {`Wait ${spanText(options.seconds)}`}
      </Act>
    </>
  );
}
