// Whole casts of a resisted spell that takes the Tally over the Threshold. The peer rolls notation that was parsed
// beforehand, through `rollClassic`. It keeps no caster, echo or standing calamity, which the engine does.
import { simulate, type Weighed } from "@grimoire/engine";
import { cast } from "@grimoire/engine/niyala";
import rollParser from "roll-parser";
import type { Comparison } from "../comparison.ts";

const CASTS = 3_000_000;
const SKILL = 12;
const WILL = 11;
/** Tally 28 and cost 14 come to 12 over the Threshold. */
const BONUS = 2;

const input = {
  caster: { iq: 14, defaultLevel: 3, tally: 28 },
  spell: {
    id: "bench",
    name: "Bench",
    discipline: "mind" as const,
    forms: [{ name: "Bench", cost: 14, resistedBy: { trait: "Will" } }],
  },
  subjects: [{ resistance: WILL }],
};

function onEngine(): number[] {
  const { casts, takesEffect, calamity } = cast.measures;
  const found = simulate(cast, input, { trials: CASTS, seed: "bench", measures: { casts, takesEffect, calamity } });
  const { measures } = found as Weighed<typeof cast>;
  return [measures.casts.chance, measures.takesEffect.chance, measures.calamity.chance];
}

function onRollParser(): number[] {
  const { parse, rollClassic } = rollParser;
  const [three, two] = [parse("3d6"), parse("2d6")];
  let [casts, takesEffect, calamity] = [0, 0, 0];
  for (let trial = 0; trial < CASTS; trial++) {
    const margin = SKILL - rollClassic(three).value;
    if (margin < 0) continue;
    casts++;
    if (WILL - rollClassic(three).value < margin) takesEffect++;
    if (rollClassic(two).value + BONUS >= 9) calamity++;
  }
  return [casts, takesEffect, calamity].map((total) => total / CASTS);
}

export const comparison: Comparison = {
  goal: 2,
  cold: false,
  // Five standard errors of the difference in a chance near one half.
  tolerance: 0.002,
  ours: onEngine,
  peers: { "roll-parser": onRollParser },
};
