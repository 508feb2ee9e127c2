import rollParser from "roll-parser";
import { eachSetup, type Runs } from "../../whole-casts.ts";
import type { Setup } from "./comparison.ts";

const { parse, rollClassic } = rollParser;

function meansOf({ int, defences }: Setup, trials: number): number[] {
  // A level 5 caster, against targets whose abilities are all 2.
  const [saveDr, partialFrom] = [13 + int, 10 + int];
  const [burn, reflex] = [parse(`3d6+${int}`), parse("2d10+2")];
  let [damage, failed, partial] = [0, 0, 0];
  for (let trial = 0; trial < trials; trial++) {
    const rolled = rollClassic(burn).value;
    for (const defence of defences) {
      damage += Math.max(0, rolled - defence);
      const save = rollClassic(reflex).value;
      if (save < partialFrom) failed++;
      else if (save < saveDr) partial++;
    }
  }
  return [damage, failed, partial].map((total) => total / trials);
}

export const work: (runs: Runs<Setup>) => number[] = eachSetup(meansOf);
