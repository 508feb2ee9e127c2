import type { Odds, Summary } from "@grimoire/engine";
import { type ReactNode, useEffect, useState } from "react";
import { Chart, type ChartProps, spreadChart } from "@/ui/chart";
import { SelectField, TextField } from "@/ui/fields";
import { formatAmount } from "@/ui/format";
import { Failure, Loaded, Refusals } from "@/ui/notices";
import type { Rig, ViewProps } from "./bench";
import { MOST_TRIALS } from "./experiment";
import { labApi } from "./lab-api";
import { measuresOf, useEachOdds } from "./use-each";

// Fixed, so that a seed gives the same tally on any machine. Small enough for a stop to be felt at once.
const BATCH = 100_000;
const SIZES = [100, 10_000, 1_000_000, MOST_TRIALS];

type Shares = Map<string | number, number>;

function sharesOf(summary: Summary): Shares {
  if (summary.kind === "chance")
    return new Map([
      ["No", 1 - summary.chance],
      ["Yes", summary.chance],
    ]);
  if (summary.kind === "amount") return new Map(summary.spread.map(({ value, chance }) => [value, chance]));
  return new Map(summary.bands.map(({ label, chance }) => [label, chance]));
}

function overlay(exact: Summary, counts: Shares, rolled: number): Pick<ChartProps, "xs" | "traces"> {
  const shares = [new Map([...counts].map(([value, count]) => [value, count / rolled])), sharesOf(exact)] as const;
  if (exact.kind === "amount") {
    return spreadChart(
      shares.map((each) => ({
        label: "",
        spread: [...each].map(([value, chance]) => ({ value: Number(value), chance })),
      })),
    );
  }
  const xs = [...shares[1].keys()];
  return { xs, traces: shares.map((each) => ({ label: "", values: xs.map((x) => each.get(x) ?? 0) })) };
}

interface RunProps extends Pick<ViewProps, "bench" | "experiment"> {
  rig: Rig;
  measure: string;
  found: Odds;
}

function Run({ bench: { system, lab }, experiment: { trials, seed }, rig, measure, found }: RunProps): ReactNode {
  const [tally, setTally] = useState({ rolled: 0, counts: new Map() as Shares });
  const [stopped, setStopped] = useState(false);
  const [error, setError] = useState<Error>();
  const [input] = useState(rig.input);
  const running = !stopped && !error && tally.rolled < trials && found.status === "done";

  useEffect(() => {
    if (!running) return;
    let wanted = true;
    const batch = Math.min(BATCH, trials - tally.rolled);
    labApi.trial
      .query({ system, procedure: lab.procedure, input, measure, trials: batch, seed: `${seed}/${tally.rolled}` })
      .then((summary) => {
        if (!wanted || !summary) return;
        const counts = new Map(tally.counts);
        for (const [value, share] of sharesOf(summary))
          counts.set(value, (counts.get(value) ?? 0) + Math.round(share * batch));
        setTally({ rolled: tally.rolled + batch, counts });
      }, setError);
    return () => {
      wanted = false;
    };
  }, [running, tally, system, lab, input, measure, trials, seed]);

  if (found.status === "refused") return <Refusals of={found.refusals} />;
  const exact = measuresOf(found).find(([key]) => key === measure)?.[1];
  if (!exact) return null;
  const { xs, traces } = overlay(exact, tally.counts, tally.rolled || 1);
  const [rolled, expected] = traces.map(({ values }) => values);
  const both = [
    { label: "Rolled", values: rolled ?? [] },
    { label: found.method === "exact" ? "Exact" : "Sampled beforehand", values: expected ?? [], dots: true },
  ];
  return (
    <section aria-label={rig.label} className="stack gap-2">
      <Chart title={rig.label} xLabel={exact.label} xs={xs} traces={both} mark="bar" unit="chance" />
      <div className="flex min-h-11 items-center gap-3">
        <progress
          aria-label={`Casts rolled for ${rig.label}`}
          className="progress w-10 grow"
          value={tally.rolled}
          max={trials}
        />
        <p className="text-sm text-soft">
          {formatAmount(tally.rolled)} of {formatAmount(trials)} casts
        </p>
        {tally.rolled < trials && (
          <button type="button" className="btn" onClick={() => setStopped(!stopped)}>
            {stopped ? "Go on" : "Stop"}
          </button>
        )}
      </div>
      <Failure of={error} />
    </section>
  );
}

/** Seeded casts, drawn over the exact answer as they come in. */
export function Trial({ bench, experiment, rigs, change }: ViewProps): ReactNode {
  const query = useEachOdds(bench, rigs);
  const measures = query.data?.answers.map(({ found }) => measuresOf(found)).find((each) => each.length > 0) ?? [];
  const measure = (measures.find(([key]) => key === experiment.measure) ?? measures[0])?.[0] ?? "";
  const sizes = [...new Set([...SIZES, experiment.trials])];
  return (
    <>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
        <div className="max-sm:col-span-2">
          <SelectField
            label="Tally by"
            value={measure}
            options={measures.map(([value, { label }]) => ({ value, label }))}
            onChange={(picked) => change({ measure: picked })}
          />
        </div>
        <SelectField
          label="Casts to roll"
          value={experiment.trials}
          options={sizes.map((value) => ({ value, label: formatAmount(value) }))}
          onChange={(trials) => change({ trials })}
        />
        <TextField label="Seed" required value={experiment.seed} onChange={(seed) => change({ seed })} />
      </div>
      <Loaded query={query}>
        {({ answers }) =>
          !query.isPlaceholderData &&
          rigs.map((rig, index) => {
            const found = answers[index]?.found;
            // A new key starts the tally afresh.
            const key = JSON.stringify([rig.letter, rig.input, measure, experiment.trials, experiment.seed]);
            return (
              found && <Run key={key} bench={bench} experiment={experiment} rig={rig} measure={measure} found={found} />
            );
          })
        }
      </Loaded>
    </>
  );
}
