import { reject } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { type Roll, remembered } from "./roll.ts";
import { total } from "./sums.ts";

export interface DiceExpression {
  /** Each die by its sides, negative where it is subtracted. */
  dice: number[];
  modifier: number;
}

const LONGEST = 200;
const LARGEST_MODIFIER = 1_000_000;
const TERM = /\s*([-+−‐-―])?\s*(?:(\d+)?\s*d\s*(\d+|%)|(\d+))\s*/y;

/** Reads dice notation as people type it: `2d6+1`, `2 D 6`, `d%`, `d8 − d4`. */
export function parseDice(notation: string): DiceExpression {
  if (notation.length > LONGEST) reject("dice", `must be at most ${LONGEST} characters`);
  const source = notation.normalize("NFKC").toLowerCase();
  const expression: DiceExpression = { dice: [], modifier: 0 };
  let position = 0;
  let totals = 1;
  do {
    TERM.lastIndex = position;
    const [term, operator, count = "1", faces, constant] = TERM.exec(source) ?? [];
    if (!term || (position > 0 && !operator)) reject("dice", `"${notation}" is not dice notation such as 2d6+1`);
    position += term.length;
    const sign = !operator || operator === "+" ? 1 : -1;
    if (constant) {
      expression.modifier += sign * Number(constant);
      if (Math.abs(expression.modifier) > LARGEST_MODIFIER) reject("dice", `may add at most ${LARGEST_MODIFIER}`);
      continue;
    }
    const sides = faces === "%" ? 100 : Number(faces);
    if (sides < 1 || sides > LIMITS.sides) reject("dice", `a die has from 1 to ${LIMITS.sides} sides`);
    if (expression.dice.length + Number(count) > LIMITS.dice) reject("dice", `a roll has at most ${LIMITS.dice} dice`);
    totals += Number(count) * (sides - 1);
    if (totals > LIMITS.totals) reject("dice", `can reach at most ${LIMITS.totals} different totals`);
    expression.dice.push(...new Array<number>(Number(count)).fill(sign * sides));
  } while (position < source.length);
  return expression;
}

/** The roll that some dice notation describes. */
export const rollOf: (notation: string) => Roll<number> = remembered((notation: string) => {
  const { dice, modifier } = parseDice(notation);
  return total(dice, modifier);
});
