// The exact odds of whole Wild casts: one, and then a list's worth. The peer is not asked which wild effect comes.
import type { Comparison } from "../../comparison.ts";
import { drawWildCast, type WildCast } from "../../wild-cast.ts";
import { figuresOf } from "../../wild-measures.ts";

export const comparison: Comparison<WildCast[], unknown[]> = {
  goal: 5,
  cold: true,
  inputs: {
    small: (draws) => [drawWildCast(draws)],
    large: (draws) => Array.from({ length: 100 }, () => drawWildCast(draws)),
  },
  figures: (found) => found.flatMap(figuresOf),
  peers: ["dice-pool-calc"],
  tolerance: () => 1e-9,
};
