// Whole casts of a burning sphere on a few targets, each with its own R-DEF and a Reflex save. The peer rolls notation
// that was parsed beforehand, through `rollClassic`. It keeps no caster, which the engine does.
import type { Comparison, Draws } from "../../comparison.ts";
import { type Runs, wholeCasts } from "../../whole-casts.ts";

export interface Setup {
  int: number;
  defences: number[];
}

function draw({ between }: Draws): Setup {
  return { int: between(1, 6), defences: Array.from({ length: between(1, 4) }, () => between(0, 8)) };
}

export const comparison: Comparison<Runs<Setup>, number[]> = wholeCasts({
  casts: 1_000_000,
  deviation: 12,
  draw,
});
