import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import type { WeightedBand } from "../../core/measures.ts";
import type { Refused } from "../../core/procedure.ts";
import { type Sampled, Sampler, sampledIn } from "../../core/sampler.ts";
import { defineView } from "../../core/system.ts";
import type { CastInput } from "./cast-preview.ts";
import { DEGREE_BANDS } from "./check.ts";
import { type Circle, type Ritual, rankOnly, tiersIn } from "./circle.ts";
import { anchorCast, finalInput } from "./final-cast.ts";
import { intervalRefusals } from "./interval.ts";
import { type ByFacet, byFacet } from "./shape.ts";
import { affordable, oddsWith } from "./tiers.ts";
import { type Degree, FACETS, PERIOD_MINUTES } from "./vocabulary.ts";
import { type Progress, planVoices, progressOf, singInterval } from "./voices.ts";

/** Where a Circle can expect to stand after some more intervals. */
export interface Horizon {
  /** Intervals from now. 0 is stopping now, and is exact. */
  more: number;
  /** False until one interval has been run (AG-R26). */
  mayCast: boolean;
  /** Since the ritual began. */
  minutes: number;
  meanCohesion: ByFacet;
  meanTiers: number;
  /** Each number of tiers that was seen, lowest first. */
  tiers: { value: number; chance: number }[];
  /** The chance that some Voice has rolled one between now and then. */
  anyCatastrophe: number;
  /** The chance that one of those has gone unpaid. */
  anyBacklash: number;
  /** The mean change in Strain, for each Voice. */
  meanStrain: number[];
  /** The Anchor's cast, with the tiers split as suggested and before any Strain is paid. */
  finalCast: { works: number; bands: WeightedBand<Degree>[]; meanEnhancements: number };
}

export type CircleForecast = Refused | (Sampled & { status: "done"; horizons: Horizon[] });

interface Tally {
  trials: number;
  cohesion: Float64Array;
  strain: Float64Array;
  catastrophes: number;
  backlashes: number;
  /** Trials by their tiers, then by how many of those could be enhancements. */
  tiers: Map<number, number>;
}

// Above any number of tiers, so that two counts can share one key.
const STRIDE = 2 ** 15;
const MOST_CHECKS = 20_000_000;

function count(
  tally: Tally,
  { cohesion, strain, catastrophes, unpaidCatastrophes }: Progress,
  usable: boolean[],
): void {
  let key = 0;
  for (let facet = 0; facet < cohesion.length; facet++) {
    const banked = cohesion[facet] as number;
    (tally.cohesion[facet] as number) += banked;
    key += tiersIn(banked) * (usable[facet] ? STRIDE + 1 : STRIDE);
  }
  for (let voice = 0; voice < strain.length; voice++) (tally.strain[voice] as number) += strain[voice] as number;
  tally.tiers.set(key, (tally.tiers.get(key) ?? 0) + 1);
  tally.trials++;
  if (catastrophes > 0) tally.catastrophes++;
  if (unpaidCatastrophes > 0) tally.backlashes++;
}

function finalOdds(
  { tiers, trials }: Tally,
  anchor: CastInput,
  goal: number,
): Pick<Horizon, "meanTiers" | "tiers" | "finalCast"> {
  const spread = new Map<number, number>();
  const bands = DEGREE_BANDS.map((band) => ({ ...band, chance: 0 }));
  const finalCast = { works: 0, bands, meanEnhancements: 0 };
  let meanTiers = 0;
  for (const [key, seen] of tiers) {
    const chance = seen / trials;
    const total = Math.floor(key / STRIDE);
    const enhancements = affordable(anchor, total, key % STRIDE, goal);
    const { works, chances } = oddsWith(anchor, total, enhancements);
    spread.set(total, (spread.get(total) ?? 0) + seen);
    meanTiers += total * chance;
    finalCast.works += works * chance;
    finalCast.meanEnhancements += enhancements * chance;
    for (const band of bands) band.chance += chances[band.value] * chance;
  }
  const sorted = [...spread].sort(([one], [other]) => one - other);
  return { meanTiers, tiers: sorted.map(([value, seen]) => ({ value, chance: seen / trials })), finalCast };
}

const forecastInput = z.extend(z.omit(finalInput, { spend: true, degree: true, tables: true }), {
  /** How many intervals to look ahead. */
  more: z._default(whole(1, 100), 6),
  /** Fewer are run when they would come to more than 20 million checks. */
  trials: z._default(whole(100, 1_000_000), 10_000),
});

function foresee(input: z.output<typeof forecastInput>): CircleForecast {
  const refusals = intervalRefusals(input);
  if (refusals.length > 0) return { status: "refused", refusals };
  const circle = input.circle as Circle;
  const ritual: Ritual = { caster: input.caster, circle };
  const voices = planVoices(ritual, input.switches, input.tactics);
  const usable = FACETS.map((facet) => !rankOnly(circle, facet));
  const trials = Math.min(input.trials, Math.floor(MOST_CHECKS / (voices.length * input.more)));
  const tallies = Array.from(
    { length: input.more + 1 },
    (): Tally => ({
      trials: 0,
      cohesion: new Float64Array(FACETS.length),
      strain: new Float64Array(voices.length),
      catastrophes: 0,
      backlashes: 0,
      tiers: new Map(),
    }),
  );

  const sampler = new Sampler("circle");
  count(tallies[0] as Tally, progressOf(ritual, voices), usable);
  for (let trial = 0; trial < trials; trial++) {
    const progress = progressOf(ritual, voices);
    for (let more = 1; more <= input.more; more++) {
      singInterval(voices, progress, null, sampler.fresh());
      count(tallies[more] as Tally, progress, usable);
    }
  }

  const anchor = anchorCast(input, circle);
  const horizons = tallies.map(
    (tally, more): Horizon => ({
      more,
      mayCast: circle.intervals + more > 0,
      minutes: (circle.intervals + more) * PERIOD_MINUTES,
      meanCohesion: byFacet((_, index) => (tally.cohesion[index] as number) / tally.trials),
      anyCatastrophe: tally.catastrophes / tally.trials,
      anyBacklash: tally.backlashes / tally.trials,
      meanStrain: voices.map(({ trial }, index) => (tally.strain[index] as number) / tally.trials - trial.strain),
      ...finalOdds(tally, anchor, input.goal),
    }),
  );
  return { status: "done", ...sampledIn(trials), horizons };
}

/** Stopping now against each further interval. Eleven Voices have millions of joint states, so it samples. */
export const circleForecast = defineView({ label: "Circle forecast", input: forecastInput, of: foresee });
