// The exact odds of whole Wild casts: a plain one, one whose misfire wounds, and a hundred in a row.
// The peer is not asked which wild effect comes.
import type { Comparison, Draws } from "../../comparison.ts";
import { drawWildCast, type WildCast } from "../../wild-cast.ts";
import { figuresOf } from "../../wild-measures.ts";

function drawWounding(draws: Draws): WildCast {
  const { caster, spell } = drawWildCast(draws);
  const dice = [{ dice: draws.pick(["1d4", "1d6", "1d8"]), kind: "damage" as const, caster: true }];
  return { caster, spell: { ...spell, misfire: { dice } } };
}

export const comparison: Comparison<WildCast[], unknown[]> = {
  goal: 5,
  // Only the first of them is cold.
  goals: { "100 casts": 2 },
  cold: true,
  inputs: {
    small: (draws) => [drawWildCast(draws)],
    large: (draws) => [drawWounding(draws)],
    "100 casts": (draws) => Array.from({ length: 100 }, () => drawWildCast(draws)),
  },
  figures: (found) => found.flatMap(figuresOf),
  peers: ["dice-pool-calc"],
  tolerance: () => 1e-9,
};
