import rollParser from "roll-parser";
import { eachSetup, type Runs } from "../../whole-casts.ts";
import type { Setup } from "./comparison.ts";

function meansOf({ skill, will, over }: Setup, trials: number): number[] {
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

export const work: (runs: Runs<Setup>) => number[] = eachSetup(meansOf);
