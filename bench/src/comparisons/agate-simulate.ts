// Whole casts of a 5d6 Working by Sorcery: the check, then the exploding pool or the Backlash. The peer rolls notation
// that was parsed beforehand, and keeps no caster, which the engine does.
import { simulate, type Weighed } from "@grimoire/engine";
import { cast, DEGREES } from "@grimoire/engine/agate";
import rollParser from "roll-parser";
import type { Comparison } from "../comparison.ts";

const CASTS = 2_000_000;
const DICE_VALUE = 7;
const { parse, rollClassic, rollWod } = rollParser;
const { degree, hp, strain } = cast.measures;

const input = {
  caster: { name: "Bench", skills: { affinity: 4 }, components: true, strain: 3 },
  spell: {
    id: "bench",
    name: "Bench",
    school: "archemancy" as const,
    difficulty: 3,
    pool: { dice: 5, hit: 4, explode: 6 },
  },
};

function ours(): number[] {
  const found = simulate(cast, input, { trials: CASTS, seed: "bench", measures: { degree, hp, strain } });
  const { measures } = found as Weighed<typeof cast>;
  return [...DEGREES.map((name) => measures.degree.chances[name]), measures.hp.mean, measures.strain.mean];
}

function onRollParser(): number[] {
  const [check, pool, d100] = [parse("3d12"), parse("5d6!>4"), parse("d100")];
  let [catastrophes, setbacks, successes, triumphs, damage] = [0, 0, 0, 0, 0];
  for (let trial = 0; trial < CASTS; trial++) {
    const { rolls, value } = rollClassic(check);
    let reached = 0;
    for (const face of rolls) if (face >= DICE_VALUE) reached++;
    if (reached > 0) {
      if (reached > 1) triumphs++;
      else successes++;
      damage += rollWod(pool).value;
    } else if (value > rolls.length) setbacks++;
    else {
      catastrophes++;
      rollClassic(d100);
    }
  }
  return [catastrophes, setbacks, successes, triumphs, damage, successes - 3 * triumphs].map((total) => total / CASTS);
}

export const comparison: Comparison = {
  goal: 2,
  cold: false,
  // Five standard errors of the difference in mean HP or Strain, the noisiest figures.
  tolerance: 0.01,
  ours,
  peers: { "roll-parser": onRollParser },
};
