import type { Foreseen } from "@grimoire/engine";
import type { ReactNode } from "react";
import { Chart } from "@/ui/chart";
import { SelectField } from "@/ui/fields";
import { Figure, Figures } from "@/ui/figures";
import { formatAmount, formatChance } from "@/ui/format";
import { Loaded, Refusals } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { MethodNote } from "@/ui/odds-strip";
import type { ViewProps } from "./bench";
import { MOST_CASTS } from "./experiment";
import { labApi } from "./lab-api";
import { useEach } from "./use-each";

function Totals({ found }: { found: Foreseen }): ReactNode {
  const last = found.steps.at(-1);
  if (!last) return null;
  return (
    <>
      <Figures>
        <Figure label="Casts, on average">
          {last.ended < 0.9995 && "over "}
          {formatAmount(found.meanCasts)}
        </Figure>
        <Figure label={`Over by cast ${last.cast}`}>{formatChance(last.ended, found)}</Figure>
        {Object.entries(found.riskLabels).map(([key, label]) => (
          <Figure key={key} label={label}>
            {formatChance(last.risks[key] ?? 0, found)}
          </Figure>
        ))}
      </Figures>
      <MethodNote method={found} />
    </>
  );
}

/** One spell cast again and again: when it ends, and what may happen on the way. */
export function Endurance({ bench: { system, description }, experiment, rigs, change }: ViewProps): ReactNode {
  const names = Object.keys(description.series);
  const series = names.includes(experiment.series) ? experiment.series : (names[0] ?? "");
  const query = useEach("forecast", rigs, { system, series, casts: experiment.casts }, (call) =>
    labApi.forecast.query(call),
  );
  return (
    <>
      <div className="grid gap-3 sm:grid-cols-[1fr_9rem]">
        <SelectField
          label="Cast until"
          value={series}
          options={Object.entries(description.series).map(([value, label]) => ({ value, label }))}
          onChange={(picked) => change({ series: picked })}
        />
        <NumberField
          label="Most casts"
          min={1}
          max={MOST_CASTS}
          value={experiment.casts}
          onChange={(casts) => change({ casts })}
        />
      </div>
      <Loaded query={query}>
        {({ call, answers }) => {
          const runs = answers.map(({ label, found }) => ({
            label,
            steps: found.status === "done" ? found.steps : [],
          }));
          const xs = Array.from(
            { length: Math.max(1, ...runs.map(({ steps }) => steps.length)) },
            (_, index) => index + 1,
          );
          const risks = answers.map(({ found }) => found).find((found) => found.status === "done")?.riskLabels ?? {};
          const chart = (
            title: string,
            of: (step: Foreseen["steps"][number]) => number | undefined,
            height: number,
          ): ReactNode => {
            const traces = runs.map(({ label, steps }) => ({
              label,
              values: xs
                .map((cast) => steps[Math.min(cast, steps.length) - 1])
                .map((step) => (step && of(step)) ?? null),
            }));
            return (
              <Chart
                key={title}
                title={title}
                xLabel="Casts"
                xs={xs}
                traces={traces}
                mark="line"
                unit="chance"
                height={height}
              />
            );
          };
          return (
            <div aria-busy={query.isPlaceholderData} className="stack aria-busy:opacity-60">
              {chart(`${description.series[call.series]}, by each cast`, ({ ended }) => ended, 270)}
              {answers.map(({ label, found }) => (
                <section key={label} aria-label={label} className="stack gap-2 border-t border-rule pt-3">
                  <h2 className="text-xl">{label}</h2>
                  {found.status === "done" ? <Totals found={found} /> : <Refusals of={found.refusals} />}
                </section>
              ))}
              <div className="grid grid-cols-1 gap-6 sm:grid-cols-2">
                {Object.entries(risks).map(([key, label]) =>
                  chart(`${label}, at least once`, (step) => step.risks[key], 190),
                )}
              </div>
            </div>
          );
        }}
      </Loaded>
    </>
  );
}
