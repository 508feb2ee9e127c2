// The stand-in casting dice (AG-S1). The chapter names four degrees but not the dice behind them, and nothing outside
// this file knows how a pool and an Effective Rank become a degree.
import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { type Dice, defineRoll, handfulOf, type Roll, remembered } from "../../core/roll.ts";
import type { HouseRule } from "../../core/system.ts";
import { counted } from "../../core/wording.ts";
import { DEGREE_LABELS, DEGREES, type Degree } from "./vocabulary.ts";

export const diceSettings = z.object({
  dieSides: z._default(whole(2, 100), 12),
  /** The Dice Value at Effective Rank 0. */
  baseDiceValue: z._default(whole(2, 100), 8),
});
export type DiceSettings = z.output<typeof diceSettings>;

export const DICE_HOUSE_RULES: HouseRule[] = [
  {
    key: "dieSides",
    rule: "AG-S1",
    label: "Stand-in casting die",
    options: [12, 6, 8, 10, 20].map((value) => ({ value, label: `d${value}` })),
  },
  {
    key: "baseDiceValue",
    rule: "AG-S1",
    label: "Stand-in Dice Value at Effective Rank 0",
    options: [8, 4, 5, 6, 7, 9, 10, 11, 12, 13].map((value) => ({ value, label: String(value) })),
  },
];

/** How a check is thrown, to show beside its odds. */
export interface Throw {
  dice: number;
  sides: number;
  diceValue: number;
  /** When no die reaches the Dice Value, a highest die at or below this is a Catastrophe. */
  catastropheAt: number;
  rule: "AG-S1";
}

export function throwOf(dice: number, effectiveRank: number, { dieSides, baseDiceValue }: DiceSettings): Throw {
  const diceValue = Math.max(2, baseDiceValue - effectiveRank);
  return { dice, sides: dieSides, diceValue, catastropheAt: Math.max(1, diceValue - 6), rule: "AG-S1" };
}

export function degreeRoll({ dice, sides, diceValue, catastropheAt }: Throw): Roll<Degree> {
  return rollFor(dice, sides, diceValue, catastropheAt);
}

const rollFor = remembered((count: number, sides: number, diceValue: number, catastropheAt: number): Roll<Degree> => {
  const handful = handfulOf(count, sides);

  function degreeOf(reached: number, clearOfCatastrophe: boolean): Degree {
    if (reached > 0) return reached > 1 ? "triumph" : "success";
    return clearOfCatastrophe ? "setback" : "catastrophe";
  }

  function read(dice: Dice): Degree {
    let reached = 0;
    let clear = 0;
    dice.gather(handful);
    for (let index = 0; index < count; index++) {
      const face = dice.face(sides);
      reached += +(face >= diceValue);
      clear += +(face > catastropheAt);
    }
    return degreeOf(reached, clear > 0);
  }

  function chances(): Float64Array {
    const miss = Math.min(diceValue - 1, sides) / sides;
    let [none, one, more] = [1, 0, 0];
    for (let die = 0; die < count; die++)
      [none, one, more] = [none * miss, one * miss + none * (1 - miss), more + one * (1 - miss)];
    let catastrophe = 1;
    for (let die = 0; die < count; die++) catastrophe *= Math.min(catastropheAt, sides) / sides;
    return Float64Array.of(catastrophe, none - catastrophe, one, more);
  }

  function explain(dice: Dice): string {
    const faces = handful.map(() => dice.face(sides));
    const reached = faces.filter((face) => face >= diceValue).length;
    const highest = Math.max(...faces);
    const told =
      reached > 0
        ? `${counted(reached, "die reaches", "dice reach")} Dice Value ${diceValue}`
        : `No die reaches Dice Value ${diceValue}, and the highest is ${highest}`;
    return `${told}: ${DEGREE_LABELS[degreeOf(reached, highest > catastropheAt)]}`;
  }

  return defineRoll(read, () => ({ values: DEGREES, chances: chances() }), explain);
});
