// The Aetherfall cast that several comparisons share: as the engine takes it, and as a peer's user would write it.
import type { Forecast, Foreseen, Weighed } from "@grimoire/engine";
import { cast, RESULTS } from "@grimoire/engine/aetherfall";
import { Die } from "dice-pool-calc";

const TARGET = 55;
export const EP = 30;

/** By result: a misfire, then Weak to Spectacular. */
export const COSTS = [2, 2, 4, 6, 10];
export const BACKLASH = [10, 10, 15, 20, 30];

export const input = {
  caster: { path: "wild" as const, target: TARGET, maxEp: EP, schools: ["Warding" as const] },
  spell: {
    id: "bench",
    name: "Bench",
    school: "Warding" as const,
    time: 2,
    exhaustion: { weak: 2, standard: 4, strong: 6, spectacular: 10 },
  },
};

const { result, backlash, wildEffect, exhaustion, hpLost } = cast.measures;
export const measures = { result, backlash, wildEffect, exhaustion, hpLost };

/** The chance of each result, of backlash and of a wild effect, then mean exhaustion and mean HP lost. */
export function figuresOf(found: unknown): number[] {
  const { result, backlash, wildEffect, exhaustion, hpLost } = (found as Weighed<typeof cast>).measures;
  const chances = RESULTS.map((name) => result.chances[name]);
  return [...chances, backlash.chance, wildEffect.chance, exhaustion.mean, hpLost.mean];
}

/** The chance that a series has ended by each cast, and then the same for each of its risks. */
export function forecastFigures(found: Forecast): number[] {
  const { steps, riskLabels } = found as Foreseen;
  const figures = steps.map(({ ended }) => ended);
  for (const name in riskLabels) for (const { risks } of steps) figures.push(risks[name] as number);
  return figures;
}

export function resultOf(first: number, second: number, target = TARGET): number {
  const lead = Math.abs(first - target) - Math.abs(second - target);
  const margin = target - (lead > 0 ? first : lead < 0 ? second : Math.min(first, second));
  return margin < 0 ? 0 : margin <= 10 ? 1 : margin <= 30 ? 2 : margin <= 50 ? 3 : 4;
}

export function resultDie(target = TARGET): Die<number> {
  const d100 = Die.d(100);
  return Die.pair((first, second) => resultOf(first, second, target), d100, d100);
}
