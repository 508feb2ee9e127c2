// Whole casts of a resisted spell that takes the Tally over the Threshold. The peer rolls notation that was parsed
// beforehand, through `rollClassic`. It keeps no caster, echo or standing calamity, which the engine does.
import type { Comparison, Draws } from "../../comparison.ts";
import { type Runs, wholeCasts } from "../../whole-casts.ts";

export interface Setup {
  skill: number;
  will: number;
  /** How far over the Threshold the cast goes. */
  over: number;
}

function draw({ between }: Draws): Setup {
  return { skill: between(8, 15), will: between(8, 14), over: between(1, 20) };
}

export const comparison: Comparison<Runs<Setup>, number[]> = wholeCasts({
  casts: 2_000_000,
  deviation: 0.5,
  draw,
});
