import { InputError, type Odds, odds, type Summary, simulate } from "@grimoire/engine";
import * as z from "zod/mini";
import { withValue } from "@/features/odds/paths";
import { call, engineRouter, load, name } from "./engine";
import { named } from "./resolve";
import { checked, query, router } from "./trpc";

/** One number that a chart can follow: a chance, a mean, or one band of a category. */
interface Scalar {
  label: string;
  unit: "chance" | "amount";
  value: number;
}

export type SweepPoint = { scalars: Record<string, Scalar>; sampled: boolean } | { gap: string };

function scalarsOf([key, measure]: [string, Summary]): [string, Scalar][] {
  const { label } = measure;
  if (measure.kind === "chance") return [[key, { label, unit: "chance", value: measure.chance }]];
  if (measure.kind === "amount") return [[key, { label: `${label}, on average`, unit: "amount", value: measure.mean }]];
  return measure.bands.map((band) => [
    `${key}.${band.value}`,
    { label: `${label}: ${band.label}`, unit: "chance", value: band.chance },
  ]);
}

// A sweep may run past what the rules or a field allow, which leaves a gap in the line and does not spoil the rest.
function pointOf(find: () => Odds): SweepPoint {
  try {
    const found = find();
    if (found.status === "refused") return { gap: found.refusals.map(({ reason }) => reason).join(" ") };
    const measures = Object.entries(found.measures as Record<string, Summary>);
    return { scalars: Object.fromEntries(measures.flatMap(scalarsOf)), sampled: found.method === "sampled" };
  } catch (error) {
    if (error instanceof InputError) return { gap: error.message };
    throw error;
  }
}

const WORK_A_POINT = 200_000;

const sweep = z.object({
  ...call,
  procedure: name,
  paths: z.array(z.string().check(z.maxLength(200))).check(z.maxLength(8)),
  values: z.array(z.number()).check(z.maxLength(201)),
});
const trial = z.object({
  ...call,
  procedure: name,
  measure: name,
  trials: z.int().check(z.lte(1_000_000)),
  seed: z.string().check(z.maxLength(200)),
});

/** The lab's work can take seconds, so it has a worker of its own and the server does not offer it. */
export const labRouter = router({
  /** The odds with each of `values` put at `paths` in the input. */
  sweep: query.input(checked(sweep)).query(async ({ input: { procedure, paths, values, ...asked } }) => {
    const [{ procedures }, resolved] = await load(asked);
    const rule = named("procedure", procedures, procedure);
    return values.map((value) => {
      const varied = paths.reduce((all, path) => withValue(all, path, value), resolved);
      return pointOf(() => odds(rule, varied, { work: WORK_A_POINT }));
    });
  }),

  forecast: engineRouter.forecast,

  /** One batch of seeded casts, tallied by one measure. */
  trial: query.input(checked(trial)).query(async ({ input: { procedure, measure, trials, seed, ...asked } }) => {
    const [{ procedures }, input] = await load(asked);
    const rule = named("procedure", procedures, procedure);
    const measures = { [measure]: named("measure", rule.measures, measure) };
    const found = simulate(rule, input, { trials, seed, measures });
    return found.status === "done" ? (found.measures[measure] as Summary) : null;
  }),
});

export type LabRouter = typeof labRouter;
