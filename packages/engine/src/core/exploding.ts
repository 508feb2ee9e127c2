import { checkWhole, reject } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { checkHandful, consecutive, type Dice, defineRoll, type Roll } from "./roll.ts";

const FAR_TAIL = 1e-12;

/**
 * The total of dice that are rolled again and added whenever they show their highest face.
 *
 * The distribution's last value stands for "that total or more". Pass the highest total that matters as `upTo`, and
 * every chance is exact; otherwise the last value lies where less than 1e-12 remains.
 */
export function exploding(handful: readonly number[], upTo?: number): Roll<number> {
  checkHandful(handful);
  if (handful.includes(1)) reject("dice", "a d1 would explode for ever");
  if (upTo !== undefined) checkWhole("upTo", upTo, -LIMITS.totals, LIMITS.totals);

  return defineRoll(
    (dice) => throwExploding(dice, handful),
    () => {
      const lowest = handful.length;
      if (upTo !== undefined) return consecutive(lowest, chancesUpTo(handful, Math.max(1, upTo - lowest)));
      const largest = Math.max(2, ...handful);
      let span = largest * (Math.ceil(-Math.log(FAR_TAIL) / Math.log(largest)) + handful.length - 2);
      for (; ; span = Math.ceil(span * 1.25)) {
        const chances = chancesUpTo(handful, span);
        if ((chances[span] as number) < FAR_TAIL) return consecutive(lowest, chances);
      }
    },
  );
}

function throwExploding(dice: Dice, first: readonly number[]): number {
  let result = 0;
  let handful: readonly number[] | undefined = first;
  while (handful) {
    let again: number[] | undefined;
    dice.gather(handful);
    for (let index = 0; index < handful.length; index++) {
      const sides = handful[index] as number;
      const face = dice.face(sides);
      result += face;
      if (face !== sides) continue;
      if (again) again.push(sides);
      else again = [sides];
    }
    handful = again;
  }
  return result;
}

// Index n is n above the lowest total, and index `span` holds all from there up. That tail is summed and never found by
// subtracting from 1, so that a very rare total is not rounded to impossible.
function chancesUpTo(handful: readonly number[], span: number): Float64Array {
  let before = new Float64Array(span + 1);
  before[0] = 1;
  for (const sides of handful) before = addDie(before, sides, span);
  return before;
}

function addDie(before: Float64Array, sides: number, span: number): Float64Array<ArrayBuffer> {
  const after = new Float64Array(span + 1);
  let tail = before[span] as number;
  for (let index = 0; index < span; index++) {
    let ways = index >= sides ? (after[index - sides] as number) : 0;
    for (let from = index >= sides - 1 ? index - sides + 2 : 0; from <= index; from++) ways += before[from] as number;
    after[index] = ways / sides;
    const gap = span - index;
    const rest = gap % sides;
    tail += ((before[index] as number) * (sides - rest)) / sides ** ((gap - rest) / sides + 1);
  }
  after[span] = tail;
  return after;
}
