import rollParser from "roll-parser";
import { eachSetup, type Runs } from "../../whole-casts.ts";
import type { Setup } from "./comparison.ts";

const { parse, rollClassic, rollWod } = rollParser;

function meansOf({ rank, difficulty, dice, hit }: Setup, trials: number): number[] {
  const diceValue = 8 - rank + difficulty;
  const dire = Math.max(1, diceValue - 6);
  const [check, pool, d100] = [parse("3d12"), parse(`${dice}d6!>${hit}`), parse("d100")];
  let [catastrophes, setbacks, successes, triumphs, damage] = [0, 0, 0, 0, 0];
  for (let trial = 0; trial < trials; trial++) {
    const { rolls } = rollClassic(check);
    let reached = 0;
    for (const face of rolls) if (face >= diceValue) reached++;
    if (reached > 0) {
      if (reached > 1) triumphs++;
      else successes++;
      damage += rollWod(pool).value;
    } else if (rolls.some((face) => face > dire)) setbacks++;
    else {
      catastrophes++;
      rollClassic(d100);
    }
  }
  return [catastrophes, setbacks, successes, triumphs, damage, successes - 3 * triumphs].map((total) => total / trials);
}

export const work: (runs: Runs<Setup>) => number[] = eachSetup(meansOf);
