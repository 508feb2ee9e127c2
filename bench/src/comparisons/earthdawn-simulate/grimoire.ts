import { simulate, type Weighed } from "@grimoire/engine";
import { wholeCast } from "@grimoire/engine/earthdawn";
import { eachSetup, type Runs } from "../../whole-casts.ts";
import type { Setup } from "./comparison.ts";

function meansOf(
  { weaving, casting, effect, weavingDifficulty, spellDefense, armor }: Setup,
  trials: number,
): number[] {
  const bolt = { id: "bench", name: "Bench", circle: 1 };
  const input = {
    caster: {
      name: "Bench",
      willpowerStep: effect - 4,
      spellcasting: { step: casting },
      threadWeaving: { step: weaving },
      grimoire: [bolt],
      matrices: [{ spells: [bolt] }],
    },
    target: { spellDefense, physicalArmor: armor },
    spell: {
      ...bolt,
      discipline: "wizard" as const,
      threads: 1,
      weavingDifficulty,
      castingDifficulty: "target Spell Defense",
      effect: "Willpower+4",
      damage: true,
      armor: "physical" as const,
    },
  };
  const { works, armorDefeated, rounds, damage } = wholeCast.measures;
  const options = { trials, seed: "bench", measures: { works, armorDefeated, rounds, damage } };
  const { measures } = simulate(wholeCast, input, options) as unknown as Weighed<typeof wholeCast>;
  return [measures.works.chance, measures.armorDefeated.chance, measures.rounds.mean, measures.damage.mean];
}

export const work: (runs: Runs<Setup>) => number[] = eachSetup(meansOf);
