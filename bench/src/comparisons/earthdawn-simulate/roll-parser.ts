import { stepDice, thresholdsOf } from "@grimoire/engine/earthdawn";
import rollParser from "roll-parser";
import { eachSetup, type Runs } from "../../whole-casts.ts";
import type { Setup } from "./comparison.ts";

/** The rounds after which a weave is given up. */
const PATIENCE = 20;

function diceOf(step: number): object {
  const { handful } = stepDice(step);
  return rollParser.parse(`${handful.length}d${handful[0]}!>6`);
}

function roll(dice: object): number {
  return rollParser.rollWod(dice).rolls.reduce((total, face) => total + face, 0);
}

function meansOf(setup: Setup, trials: number): number[] {
  const { weavingDifficulty, spellDefense, armor } = setup;
  const [weaving, casting, effect] = [diceOf(setup.weaving), diceOf(setup.casting), diceOf(setup.effect)];
  const { excellent } = thresholdsOf(spellDefense);
  let [works, armorDefeated, rounds, damage] = [0, 0, 0, 0];
  for (let trial = 0; trial < trials; trial++) {
    let woven = 1;
    while (woven <= PATIENCE && roll(weaving) < weavingDifficulty) woven++;
    rounds += woven > PATIENCE ? PATIENCE : woven + 1;
    if (woven > PATIENCE) continue;
    const total = roll(casting);
    if (total < spellDefense) continue;
    works++;
    if (total >= excellent) armorDefeated++;
    damage += Math.max(0, roll(effect) - (total >= excellent ? 0 : armor));
  }
  return [works, armorDefeated, rounds, damage].map((total) => total / trials);
}

export const work: (runs: Runs<Setup>) => number[] = eachSetup(meansOf);
