import type { Forecast, Foreseen, Weighed } from "@grimoire/engine";
import { cast, RESULTS } from "@grimoire/engine/aetherfall";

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
