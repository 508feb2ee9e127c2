import { amountOf, type Band, categoryOf, chanceOf } from "../../core/measures.ts";
import type { Caster } from "./caster.ts";
import { healthOf } from "./figures.ts";

const RESULTS = [
  { value: "misfire", label: "Misfire", tone: "dire" },
  { value: "astray", label: "Off target", tone: "bad" },
  { value: "none", label: "No effect", tone: "poor" },
  { value: "some", label: "Some effect", tone: "fair" },
  { value: "full", label: "Full effect", tone: "good" },
] as const satisfies readonly Band[];

/** "full": every target took any damage on offer and failed any save. "none": each was unhurt and passed. */
export type Result = (typeof RESULTS)[number]["value"];

/** What a spell has cost by the time that it takes effect. */
export interface Spent {
  caster: Caster;
  manaPaid: number;
  healthLost: number;
}

export interface Outcome extends Spent {
  result: Result;
  /** Final damage, over all targets. */
  damage: number;
  /** How many targets failed their saves, and how many had a Partial Success. */
  failed: number;
  partial: number;
  kmOff: number;
}

export function outcomeOf(spent: Spent, result: Result, damage = 0, failed = 0, partial = 0, kmOff = 0): Outcome {
  const { caster, manaPaid, healthLost } = spent;
  return { caster, manaPaid, healthLost, result, damage, failed, partial, kmOff };
}

export const effectMeasures = {
  result: categoryOf("Result", RESULTS, ({ result }: Outcome) => result),
  damage: amountOf("Final damage", ({ damage }: Outcome) => damage),
  failed: amountOf("Failed saves", ({ failed }: Outcome) => failed),
  partial: amountOf("Partial Successes", ({ partial }: Outcome) => partial),
  kmOff: amountOf("Kilometres off", ({ kmOff }: Outcome) => kmOff),
};

export const castMeasures = {
  ...effectMeasures,
  manaPaid: amountOf("Mana paid", ({ manaPaid }: Outcome) => manaPaid),
  healthLost: amountOf("Health lost to overdraw", ({ healthLost }: Outcome) => healthLost),
  misfire: chanceOf("Misfire", ({ result }: Outcome) => result === "misfire"),
  dropped: chanceOf("Health runs out", ({ caster }: Outcome) => healthOf(caster) === 0),
};
