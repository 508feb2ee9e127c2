import { reject } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { checkHandful, consecutive, type Dice, defineRoll, handfulOf, type Roll, remembered } from "./roll.ts";

/** The total of mixed dice, listed by their sides, plus a modifier. A negative entry is a die that is subtracted. */
export function total(signedSides: readonly number[], modifier = 0): Roll<number> {
  const handful = signedSides.map(Math.abs);
  checkHandful(handful);
  let lowest = modifier;
  let width = 1;
  for (const sides of signedSides) {
    lowest += sides > 0 ? 1 : sides;
    width += Math.abs(sides) - 1;
  }
  if (width > LIMITS.totals) reject("dice", `can reach at most ${LIMITS.totals} different totals`);

  function read(dice: Dice): number {
    let result = modifier;
    if (handful.length > 0) dice.gather(handful);
    for (let index = 0; index < handful.length; index++) {
      const sides = signedSides[index] as number;
      result += sides > 0 ? dice.face(sides) : -dice.face(-sides);
    }
    return result;
  }

  function explain(dice: Dice): string {
    const result = read(dice);
    if (modifier === 0 || handful.length === 0) return String(result);
    return `${result - modifier} ${modifier < 0 ? "−" : "+"} ${Math.abs(modifier)} = ${result}`;
  }
  return defineRoll(read, () => consecutive(lowest, sumChances(handful, width)), explain);
}

// Adding a die is a sliding window. Sums are symmetric, so only the rising half is slid, where subtraction loses no
// precision, and the far tail keeps its tiny chances.
function sumChances(handful: readonly number[], width: number): Float64Array {
  let before = new Float64Array(width);
  if (handful.length === 1) return before.fill(1 / width);
  let after = new Float64Array(width);
  let last = 0;
  before[0] = 1;
  for (const sides of handful) {
    last += sides - 1;
    slide(before, after, sides, last);
    const spare = before;
    before = after;
    after = spare;
  }
  return before;
}

function slide(before: Float64Array, after: Float64Array, sides: number, last: number): void {
  let window = 0;
  for (let low = 0, high = last; low <= high; low++, high--) {
    window += before[low] as number;
    if (low >= sides) window -= before[low - sides] as number;
    after[low] = after[high] = window / sides;
  }
}

/** `count` dice of one size, added, plus a modifier. */
export const sum: (count: number, sides: number, modifier?: number) => Roll<number> = remembered(
  (count: number, sides: number, modifier?: number) => total(handfulOf(count, sides), modifier),
);

/** One die, read as its face. */
export function die(sides: number): Roll<number> {
  return sum(1, sides);
}

/** Whether a d100 lands at or below a figure. `yes` and `no` are the log's words for each way that it can go. */
export const percent: (figure: number, yes?: string, no?: string) => Roll<boolean> = remembered(
  (figure: number, yes: string = "at or below it", no: string = "above it") => {
    const faces = Math.min(100, Math.max(0, Math.floor(figure)));
    return defineRoll(
      (dice) => dice.face(100) <= faces,
      () => ({ values: [true, false], chances: Float64Array.of(faces / 100, (100 - faces) / 100) }),
      (dice) => {
        const face = dice.face(100);
        return `${face} against ${figure}: ${face <= faces ? yes : no}`;
      },
    );
  },
);
