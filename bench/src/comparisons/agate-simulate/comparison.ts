// Whole casts of a Working by Sorcery: the check, then the exploding pool or the Backlash. The peer rolls notation
// that was parsed beforehand, and keeps no caster, which the engine does.
import type { Comparison, Draws } from "../../comparison.ts";
import { type Runs, wholeCasts } from "../../whole-casts.ts";

export interface Setup {
  rank: number;
  difficulty: number;
  dice: number;
  hit: number;
}

function draw({ between }: Draws): Setup {
  return { rank: between(2, 5), difficulty: between(1, 5), dice: between(2, 10), hit: between(3, 5) };
}

export const comparison: Comparison<Runs<Setup>, number[]> = wholeCasts({
  casts: 1_000_000,
  deviation: 5,
  draw,
});
