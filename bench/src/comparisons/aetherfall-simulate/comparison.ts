// Whole Wild casts. The peer rolls notation that was parsed beforehand, through `rollClassic`. (Its `random` export is
// quicker still, but is only `Math.random` scaled.) It keeps no caster, residue or area, which the engine does.
import type { Comparison } from "../../comparison.ts";
import { type Runs, wholeCasts } from "../../whole-casts.ts";
import { drawWildCast, type WildCast } from "../../wild-cast.ts";

export const comparison: Comparison<Runs<WildCast>, number[]> = wholeCasts({
  casts: 2_000_000,
  deviation: 8,
  draw: drawWildCast,
});
