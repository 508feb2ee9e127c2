import rollParser from "roll-parser";
import { eachSetup, type Runs } from "../../whole-casts.ts";
import { BACKLASH, costsOf, overflow, resultOf, type WildCast } from "../../wild-cast.ts";

const { parse, rollClassic } = rollParser;

function meansOf({ caster: { target, maxEp }, spell }: WildCast, trials: number): number[] {
  const costs = costsOf(spell);
  const overflows = costs.map((cost) => overflow(cost, maxEp));
  const [pair, d100, d10, d4] = [parse("2d100"), parse("d100"), parse("d10"), parse("d4")];
  const results = [0, 0, 0, 0, 0];
  let [backlash, wildEffect, exhaustion, hpLost] = [0, 0, 0, 0];
  for (let trial = 0; trial < trials; trial++) {
    const { rolls } = rollClassic(pair);
    const result = resultOf(rolls[0] as number, rolls[1] as number, target);
    (results[result] as number)++;
    exhaustion += costs[result] as number;
    hpLost += overflows[result] as number;
    if (rollClassic(d100).value > (BACKLASH[result] as number)) continue;
    backlash++;
    hpLost += rollClassic(d4).value;
    if (rollClassic(d100).value > 25) continue;
    wildEffect++;
    rollClassic(d10);
  }
  return [...results, backlash, wildEffect, exhaustion, hpLost].map((total) => total / trials);
}

export const work: (runs: Runs<WildCast>) => number[] = eachSetup(meansOf);
