import { simulate } from "@grimoire/engine";
import { expect } from "vitest";

const TRIALS = 1500;

/** Freezes all the way down, so that a rule that changes its input throws. */
export function frozen(value) {
  if (typeof value === "object" && value !== null) for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

function chancesOf(summary): Map<unknown, number> {
  if (summary.kind === "chance") return new Map([[true, summary.chance]]);
  return new Map((summary.bands ?? summary.spread).map(({ value, chance }) => [value, chance]));
}

/** Seeded casts, from the start or from the pause after `answers`, come out as the odds `found` say. */
export function expectAgreement(procedure, input, found, answers = []) {
  const rolled = simulate(procedure, input, { trials: TRIALS, seed: "conformance", answers });
  const noise = 1 / TRIALS + (found.method === "sampled" ? 1 / found.trials : 0);
  for (const [name, summary] of Object.entries(found.measures)) {
    const expected = chancesOf(summary);
    const seen = chancesOf(rolled.measures[name]);
    if (summary.kind !== "chance") expect([...expected.values()].reduce((a, b) => a + b)).toBeCloseTo(1, 10);
    for (const value of new Set([...expected.keys(), ...seen.keys()])) {
      const chance = expected.get(value) ?? 0;
      const sampled = seen.get(value) ?? 0;
      const certain = found.method === "exact" && (chance === 0 || chance === 1);
      const allowed = certain ? 0 : 5.5 * Math.sqrt(chance * (1 - chance) * noise) + 6 * noise;
      if (!(Math.abs(sampled - chance) <= allowed))
        expect.fail(`${name} = ${value}: ${sampled} rolled, ${chance} expected`);
    }
  }
}
