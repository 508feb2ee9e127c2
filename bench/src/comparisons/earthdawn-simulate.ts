// Whole matrix casts of a one-thread attack: weaving until it holds, the Spellcasting Test, and damage less armor.
// The peer rolls notation that was parsed beforehand, through `rollWod`, its only roll with exploding dice.
import { simulate, type Weighed } from "@grimoire/engine";
import { stepDice, thresholdsOf, wholeCast } from "@grimoire/engine/earthdawn";
import rollParser from "roll-parser";
import type { Comparison, Draws } from "../comparison.ts";
import { type Runs, wholeCasts } from "../whole-casts.ts";

interface Setup {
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

function ours({ weaving, casting, effect, weavingDifficulty, spellDefense, armor }: Setup, trials: number): number[] {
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

function diceOf(step: number): object {
  const { handful } = stepDice(step);
  return rollParser.parse(`${handful.length}d${handful[0]}!>6`);
}

function roll(dice: object): number {
  return rollParser.rollWod(dice).rolls.reduce((total, face) => total + face, 0);
}

function onRollParser(setup: Setup, trials: number): number[] {
  const { weavingDifficulty, spellDefense, armor } = setup;
  const [weaving, casting, effect] = [diceOf(setup.weaving), diceOf(setup.casting), diceOf(setup.effect)];
  const { excellent } = thresholdsOf(spellDefense);
  let [works, armorDefeated, rounds, damage] = [0, 0, 0, 0];
  for (let trial = 0; trial < trials; trial++) {
    do rounds++;
    while (roll(weaving) < weavingDifficulty);
    rounds++;
    const total = roll(casting);
    if (total < spellDefense) continue;
    works++;
    if (total >= excellent) armorDefeated++;
    damage += Math.max(0, roll(effect) - (total >= excellent ? 0 : armor));
  }
  return [works, armorDefeated, rounds, damage].map((total) => total / trials);
}

export const comparison: Comparison<Runs<Setup>, number[]> = wholeCasts({
  casts: 1_000_000,
  deviation: 9,
  draw,
  ours,
  onRollParser,
});
