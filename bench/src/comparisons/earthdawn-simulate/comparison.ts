// Whole matrix casts of a one-thread attack: weaving until it holds, the Spellcasting Test, and damage less armor.
// The peer rolls notation that was parsed beforehand, through `rollWod`, its only roll with exploding dice.
import type { Comparison, Draws } from "../../comparison.ts";
import { type Runs, wholeCasts } from "../../whole-casts.ts";

export interface Setup {
  weaving: number;
  casting: number;
  effect: number;
  weavingDifficulty: number;
  spellDefense: number;
  armor: number;
}

// The steps whose dice are all alike, since the peer can roll no others in one go.
const STEPS = [5, 6, 7, 8, 12];

function draw({ between, pick }: Draws): Setup {
  const steps = { weaving: pick(STEPS), casting: pick(STEPS), effect: pick(STEPS) };
  return { ...steps, weavingDifficulty: between(5, 8), spellDefense: between(4, 10), armor: between(0, 6) };
}

export const comparison: Comparison<Runs<Setup>, number[]> = wholeCasts({
  casts: 1_000_000,
  deviation: 9,
  draw,
});
