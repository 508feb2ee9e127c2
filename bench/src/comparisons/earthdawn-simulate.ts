// Whole matrix casts of a one-thread attack: weaving until it holds, the Spellcasting Test, and damage less armor.
// The peer rolls notation that was parsed beforehand, through `rollWod`, its only roll with exploding dice.
import { simulate, type Weighed } from "@grimoire/engine";
import { wholeCast } from "@grimoire/engine/earthdawn";
import rollParser from "roll-parser";
import type { Comparison } from "../comparison.ts";

const CASTS = 2_000_000;
const [WEAVING, SPELL_DEFENSE, EXCELLENT, ARMOR] = [7, 8, 16, 4];

const bolt = { id: "bench", name: "Bench", circle: 1 };
// Every test is step 12, which is 2d10.
const input = {
  caster: {
    name: "Bench",
    willpowerStep: 8,
    spellcasting: { step: 12 },
    threadWeaving: { step: 12 },
    grimoire: [bolt],
    matrices: [{ spells: [bolt] }],
  },
  target: { spellDefense: SPELL_DEFENSE, physicalArmor: ARMOR },
  spell: {
    ...bolt,
    discipline: "wizard" as const,
    threads: 1,
    weavingDifficulty: WEAVING,
    castingDifficulty: "target Spell Defense",
    effect: "Willpower+4",
    damage: true,
    armor: "physical" as const,
  },
};

function ours(): number[] {
  const { works, armorDefeated, rounds, damage } = wholeCast.measures;
  const options = { trials: CASTS, seed: "bench", measures: { works, armorDefeated, rounds, damage } };
  const { measures } = simulate(wholeCast, input, options) as unknown as Weighed<typeof wholeCast>;
  return [measures.works.chance, measures.armorDefeated.chance, measures.rounds.mean, measures.damage.mean];
}

function onRollParser(): number[] {
  const dice = rollParser.parse("2d10!>6");
  const roll = (): number => rollParser.rollWod(dice).rolls.reduce((total, face) => total + face, 0);
  let [works, armorDefeated, rounds, damage] = [0, 0, 0, 0];
  for (let trial = 0; trial < CASTS; trial++) {
    do rounds++;
    while (roll() < WEAVING);
    rounds++;
    const total = roll();
    if (total < SPELL_DEFENSE) continue;
    works++;
    if (total >= EXCELLENT) armorDefeated++;
    damage += Math.max(0, roll() - (total >= EXCELLENT ? 0 : ARMOR));
  }
  return [works, armorDefeated, rounds, damage].map((total) => total / CASTS);
}

export const comparison: Comparison = {
  goal: 2,
  cold: false,
  // Five standard errors of the difference in mean damage, the noisiest figure.
  tolerance: 0.035,
  ours,
  peers: { "roll-parser": onRollParser },
};
