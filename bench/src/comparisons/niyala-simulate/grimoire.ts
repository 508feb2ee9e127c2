import { simulate, type Weighed } from "@grimoire/engine";
import { cast } from "@grimoire/engine/niyala";
import { eachSetup, type Runs } from "../../whole-casts.ts";
import type { Setup } from "./comparison.ts";

const [THRESHOLD, TALLY] = [30, 28];

function meansOf({ skill, will, over }: Setup, trials: number): number[] {
  const forms = [{ name: "Bench", cost: THRESHOLD - TALLY + over, resistedBy: { trait: "Will" } }];
  const input = {
    caster: { iq: skill + 2, defaultLevel: 3, tally: TALLY },
    spell: { id: "bench", name: "Bench", discipline: "mind" as const, forms },
    subjects: [{ resistance: will }],
  };
  const { casts, takesEffect, calamity } = cast.measures;
  const found = simulate(cast, input, { trials, seed: "bench", measures: { casts, takesEffect, calamity } });
  const { measures } = found as Weighed<typeof cast>;
  return [measures.casts.chance, measures.takesEffect.chance, measures.calamity.chance];
}

export const work: (runs: Runs<Setup>) => number[] = eachSetup(meansOf);
