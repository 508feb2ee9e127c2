// Whole casts of a Working by Sorcery: the check, then the exploding pool or the Backlash. The peer rolls notation
// that was parsed beforehand, and keeps no caster, which the engine does.
import { simulate, type Weighed } from "@grimoire/engine";
import { cast, DEGREES } from "@grimoire/engine/agate";
import rollParser from "roll-parser";
import type { Comparison, Draws } from "../comparison.ts";
import { type Runs, wholeCasts } from "../whole-casts.ts";

const { parse, rollClassic, rollWod } = rollParser;
const { degree, hp, strain } = cast.measures;

interface Setup {
  rank: number;
  difficulty: number;
  dice: number;
  hit: number;
}

function draw({ between }: Draws): Setup {
  return { rank: between(2, 5), difficulty: between(1, 5), dice: between(2, 10), hit: between(3, 5) };
}

function ours({ rank, difficulty, dice, hit }: Setup, trials: number): number[] {
  const input = {
    caster: { name: "Bench", skills: { affinity: rank }, components: true, strain: 3 },
    spell: { id: "bench", name: "Bench", school: "archemancy" as const, difficulty, pool: { dice, hit, explode: 6 } },
  };
  const found = simulate(cast, input, { trials, seed: "bench", measures: { degree, hp, strain } });
  const { measures } = found as Weighed<typeof cast>;
  return [...DEGREES.map((name) => measures.degree.chances[name]), measures.hp.mean, measures.strain.mean];
}

function onRollParser({ rank, difficulty, dice, hit }: Setup, trials: number): number[] {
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

export const comparison: Comparison<Runs<Setup>, number[]> = wholeCasts({
  casts: 1_000_000,
  deviation: 5,
  draw,
  ours,
  onRollParser,
});
