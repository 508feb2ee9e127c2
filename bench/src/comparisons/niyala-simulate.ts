// Whole casts of a resisted spell that takes the Tally over the Threshold. The peer rolls notation that was parsed
// beforehand, through `rollClassic`. It keeps no caster, echo or standing calamity, which the engine does.
import { simulate, type Weighed } from "@grimoire/engine";
import { cast } from "@grimoire/engine/niyala";
import rollParser from "roll-parser";
import type { Comparison, Draws } from "../comparison.ts";
import { type Runs, wholeCasts } from "../whole-casts.ts";

interface Setup {
  skill: number;
  will: number;
  /** How far over the Threshold the cast goes. */
  over: number;
}

const [THRESHOLD, TALLY] = [30, 28];

function draw({ between }: Draws): Setup {
  return { skill: between(8, 15), will: between(8, 14), over: between(1, 20) };
}

function ours({ skill, will, over }: Setup, trials: number): number[] {
  const forms = [{ name: "Bench", cost: THRESHOLD - TALLY + over, resistedBy: { trait: "Will" } }];
  const input = {
    caster: { iq: skill + 2, defaultLevel: 3, tally: TALLY },
    spell: { id: "bench", name: "Bench", discipline: "mind" as const, forms },
    subjects: [{ resistance: will }],
  };
  const { casts, takesEffect, calamity } = cast.measures;
  const found = simulate(cast, input, { trials, seed: "bench", measures: { casts, takesEffect, calamity } });
  const { measures } = found as Weighed<typeof cast>;
  return [measures.casts.chance, measures.takesEffect.chance, measures.calamity.chance];
}

function onRollParser({ skill, will, over }: Setup, trials: number): number[] {
  const bonus = Math.floor(over / 5);
  const { parse, rollClassic } = rollParser;
  const [three, two] = [parse("3d6"), parse("2d6")];
  let [casts, takesEffect, calamity] = [0, 0, 0];
  for (let trial = 0; trial < trials; trial++) {
    const margin = skill - rollClassic(three).value;
    if (margin < 0) continue;
    casts++;
    if (will - rollClassic(three).value < margin) takesEffect++;
    if (rollClassic(two).value + bonus >= 9) calamity++;
  }
  return [casts, takesEffect, calamity].map((total) => total / trials);
}

export const comparison: Comparison<Runs<Setup>, number[]> = wholeCasts({
  casts: 2_000_000,
  deviation: 0.5,
  draw,
  ours,
  onRollParser,
});
