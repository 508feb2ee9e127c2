import { type Dice, defineRoll, handfulOf, type Roll, reading, remembered } from "../../core/roll.ts";
import { total } from "../../core/sums.ts";
import type { Ability, Save } from "./vocabulary.ts";

/** Dice by their sides, and what is added to them. */
export interface Pool {
  dice: number[];
  bonus: number;
}

export type Abilities = Record<Ability, number>;

// IA-P4: the die for each quarter point past a save's whole score.
const QUARTER_DICE = [[], [3], [6], [8]];

/** IA-P2 */
export function checkPool({ proficiency, ability }: { proficiency: number; ability: number }): Pool {
  return { dice: proficiency > 0 ? handfulOf(proficiency, 10) : [6], bonus: ability };
}

/** IA-P3, IA-P4 and IA-R21. */
export function savePool({ str, con, agi, dex, int, wis, cha }: Abilities, save: Save): Pool & { score: number } {
  const [one, other] = save === "fortitude" ? [str, con] : save === "reflex" ? [agi, dex] : [cha, Math.max(int, wis)];
  const score = (one + other) / 2;
  const dice = [...handfulOf(Math.floor(score), 10), ...(QUARTER_DICE[(score % 1) * 4] ?? [])];
  return { dice, bonus: Math.max(one, other), score };
}

/** IA-P5 and IA-R23. `edge` is the sources of advantage less those of disadvantage. */
export function withEdge({ dice, bonus }: Pool, edge: number): Pool {
  if (edge === 0) return { dice, bonus };
  const largestFirst = dice.toSorted((a, b) => Math.abs(b) - Math.abs(a));
  const set = largestFirst.splice(0, Math.abs(edge) > 1 ? dice.length : Math.ceil(dice.length / 2));
  const pick = edge > 0 ? Math.max : Math.min;
  return { dice: largestFirst, bonus: set.reduce((all, sides) => all + pick(sides, Math.sign(sides)), bonus) };
}

const rememberedTotal = remembered((bonus: number, ...dice: number[]) => total(dice, bonus));

export function totalOf({ dice, bonus }: Pool): Roll<number> {
  return rememberedTotal(bonus, ...dice);
}

/** A pool's total, from dice that were gathered along with others'. */
export function readPool(pool: Pool, dice: Dice): number {
  let result = pool.bonus;
  for (let index = 0; index < pool.dice.length; index++) result += dice.face(pool.dice[index] as number);
  return result;
}

/** Whether a pool meets a DR. */
export function meets(pool: Pool, dr: number): Roll<boolean> {
  return reading(
    totalOf(pool),
    (rolled) => rolled >= dr,
    (rolled, met) => `${rolled} against ${dr}: ${met ? "success" : "failure"}`,
  );
}

/**
 * A roll whose readings differ only in what the log says of them, wherever `effectOf` gives the same key. Odds branch
 * once for each key, so a rule may let nothing but its notes depend on the rest of the reading.
 */
export function branchingOn<T>(roll: Roll<T>, effectOf: (value: T) => string): Roll<T> {
  return defineRoll(
    roll.read,
    () => {
      const { values, chances } = roll.distribution();
      const merged = new Map<string, { value: T; chance: number }>();
      values.forEach((value, index) => {
        const branch = merged.get(effectOf(value)) ?? { value, chance: 0 };
        branch.chance += chances[index] as number;
        merged.set(effectOf(value), branch);
      });
      return weighted([...merged.values()]);
    },
    roll.explain,
  );
}

export function weighted<T>(branches: { value: T; chance: number }[]): { values: T[]; chances: Float64Array } {
  return { values: branches.map(({ value }) => value), chances: Float64Array.from(branches, ({ chance }) => chance) };
}
