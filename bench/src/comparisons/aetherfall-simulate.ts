// Whole Wild casts. The peer rolls notation that was parsed beforehand, through `rollClassic`. (Its `random` export is
// quicker still, but is only `Math.random` scaled.) It keeps no caster, residue or area, which the engine does.
import { simulate } from "@grimoire/engine";
import { cast } from "@grimoire/engine/aetherfall";
import rollParser from "roll-parser";
import type { Comparison } from "../comparison.ts";
import { BACKLASH, COSTS, figuresOf, input, measures, resultOf } from "../wild-cast.ts";

const CASTS = 3_000_000;
const { parse, rollClassic } = rollParser;

function onRollParser(): number[] {
  const [pair, d100, d10, d4] = [parse("2d100"), parse("d100"), parse("d10"), parse("d4")];
  const results = [0, 0, 0, 0, 0];
  let [backlash, wildEffect, exhaustion, hpLost] = [0, 0, 0, 0];
  for (let trial = 0; trial < CASTS; trial++) {
    const { rolls } = rollClassic(pair);
    const result = resultOf(rolls[0] as number, rolls[1] as number);
    (results[result] as number)++;
    exhaustion += COSTS[result] as number;
    if (rollClassic(d100).value > (BACKLASH[result] as number)) continue;
    backlash++;
    hpLost += rollClassic(d4).value;
    if (rollClassic(d100).value > 25) continue;
    wildEffect++;
    rollClassic(d10);
  }
  return [...results, backlash, wildEffect, exhaustion, hpLost].map((total) => total / CASTS);
}

export const comparison: Comparison = {
  goal: 2,
  cold: false,
  // Five standard errors of the difference in mean exhaustion, the noisiest figure.
  tolerance: 0.01,
  ours: () => figuresOf(simulate(cast, input, { trials: CASTS, seed: "bench", measures })),
  peers: { "roll-parser": onRollParser },
};
