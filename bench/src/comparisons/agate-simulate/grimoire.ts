import { simulate, type Weighed } from "@grimoire/engine";
import { cast, DEGREES } from "@grimoire/engine/agate";
import { eachSetup, type Runs } from "../../whole-casts.ts";
import type { Setup } from "./comparison.ts";

const { degree, hp, strain } = cast.measures;

function meansOf({ rank, difficulty, dice, hit }: Setup, trials: number): number[] {
  const input = {
    caster: { name: "Bench", skills: { affinity: rank }, components: true, strain: 3 },
    spell: { id: "bench", name: "Bench", school: "archemancy" as const, difficulty, pool: { dice, hit, explode: 6 } },
  };
  const found = simulate(cast, input, { trials, seed: "bench", measures: { degree, hp, strain } });
  const { measures } = found as Weighed<typeof cast>;
  return [...DEGREES.map((name) => measures.degree.chances[name]), measures.hp.mean, measures.strain.mean];
}

export const work: (runs: Runs<Setup>) => number[] = eachSetup(meansOf);
