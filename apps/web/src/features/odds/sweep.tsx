import type { Odds } from "@grimoire/engine";
import type { ReactNode } from "react";
import type { SweepPoint } from "@/api/lab";
import { Chart } from "@/ui/chart";
import { SelectField } from "@/ui/fields";
import { Figures, MeasureFigure } from "@/ui/figures";
import { formatAmount } from "@/ui/format";
import { Loaded, Refusals } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { OddsStrip } from "@/ui/odds-strip";
import { rigsOf, type ViewProps } from "./bench";
import { FARTHEST, sweptValues } from "./experiment";
import { labApi } from "./lab-api";
import { measuresOf, useEach, useEachOdds } from "./use-each";

function Side({ label, found }: { label: string; found: Odds }): ReactNode {
  const measures = measuresOf(found);
  const strip = measures.map(([, measure]) => measure).find((measure) => measure.kind === "category");
  return (
    <section aria-label={label} className="stack gap-3 border-t border-rule pt-3">
      <h3>{label}</h3>
      {found.status === "refused" ? (
        <Refusals of={found.refusals} />
      ) : (
        <>
          {strip && <OddsStrip bands={strip.bands} method={found} />}
          <Figures>
            {measures.map(
              ([key, measure]) =>
                measure.kind !== "category" && (
                  <MeasureFigure
                    key={key}
                    of={measure}
                    method={found}
                    label={measure.kind === "amount" ? `${measure.label}, mean` : measure.label}
                  />
                ),
            )}
          </Figures>
        </>
      )}
    </section>
  );
}

function Gaps({ label, points, values }: { label: string; points: SweepPoint[]; values: number[] }): ReactNode {
  const first = points.findIndex((point) => "gap" in point);
  const gap = points[first];
  return (
    <>
      {gap && "gap" in gap && (
        <p className="text-sm text-caution">
          {label} has no figure at {formatAmount(values[first] ?? 0)}: {gap.gap}
        </p>
      )}
      {points.some((point) => "sampled" in point && point.sampled) && (
        <p className="text-sm text-soft">Some points of {label} are sampled, and not exact.</p>
      )}
    </>
  );
}

/** Any outcome against any number, and then every figure side by side at one value of it. */
export function Sweep({ bench, experiment, rigs, dial, change }: ViewProps): ReactNode {
  const call = {
    system: bench.system,
    procedure: bench.lab.procedure,
    paths: dial.paths,
    values: sweptValues(experiment),
  };
  // The line does not depend on where it is read, so moving that point must not redraw it.
  const swept = useEach("sweep", rigsOf(bench, { ...experiment, at: 0 }, dial), call, (sent) =>
    labApi.sweep.query(sent),
  );
  const sides = useEachOdds(bench, rigs);
  return (
    <>
      <Loaded query={swept}>
        {({ call: { values }, answers }) => {
          const scalars = answers.flatMap(({ found }) => found).find((point) => "scalars" in point)?.scalars ?? {};
          const outcome = Object.hasOwn(scalars, experiment.outcome)
            ? experiment.outcome
            : (Object.keys(scalars)[0] ?? "");
          const shown = scalars[outcome];
          const traces = answers.map(({ label, found }) => ({
            label,
            values: found.map((point) => ("scalars" in point ? (point.scalars[outcome]?.value ?? null) : null)),
          }));
          return (
            <>
              {shown && (
                <Chart
                  title={shown.label}
                  xLabel={dial.label}
                  xs={values}
                  traces={traces}
                  mark="line"
                  unit={shown.unit}
                  height={290}
                />
              )}
              {answers.map(({ label, found }) => (
                <Gaps key={label} label={label} points={found} values={values} />
              ))}
              <div className="grid grid-cols-2 gap-3 sm:grid-cols-[1fr_9rem_9rem]">
                <div className="max-sm:col-span-2">
                  <SelectField
                    label="Outcome to chart"
                    value={outcome}
                    options={Object.entries(scalars).map(([value, { label }]) => ({ value, label }))}
                    onChange={(picked) => change({ outcome: picked })}
                  />
                </div>
                <NumberField
                  label="From"
                  min={-FARTHEST}
                  max={FARTHEST}
                  value={experiment.from}
                  onChange={(from) => change({ from })}
                />
                <NumberField
                  label="To"
                  min={-FARTHEST}
                  max={FARTHEST}
                  value={experiment.to}
                  onChange={(to) => change({ to })}
                />
              </div>
            </>
          );
        }}
      </Loaded>
      <h2 className="mt-3">
        Side by side{" "}
        <span className="font-sans text-base font-normal text-soft">{`${dial.label}: ${formatAmount(experiment.at)}`}</span>
      </h2>
      <Loaded query={sides}>
        {({ answers }) => (
          <div aria-busy={sides.isPlaceholderData} className="grid grid-cols-1 gap-x-8 gap-y-6 sm:grid-cols-2">
            {answers.map((answer) => (
              <Side key={answer.label} {...answer} />
            ))}
          </div>
        )}
      </Loaded>
    </>
  );
}
