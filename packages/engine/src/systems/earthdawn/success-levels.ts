import type { Edition, Level } from "./vocabulary.ts";

/** The lowest total that reaches each level of success. */
export type Thresholds = Record<Exclude<Level, "failure">, number>;

interface SuccessTable {
  /** The difficulty of each column's first figure. */
  first: number;
  good: readonly number[];
  excellent: readonly number[];
  extraordinary: readonly number[];
}

// ED-P5. The irregular rows are as the source has them.
const TABLES: Record<1 | 3, SuccessTable> = {
  1: {
    first: 1,
    good: [
      2, 4, 6, 7, 9, 10, 12, 13, 14, 15, 17, 18, 20, 21, 22, 24, 25, 26, 27, 28, 29, 31, 32, 33, 34, 35, 36, 38, 39, 40,
      41, 42, 43, 45, 46, 47, 48, 50, 51, 52, 53, 54,
    ],
    excellent: [
      4, 6, 8, 10, 11, 13, 15, 16, 18, 19, 21, 22, 24, 26, 27, 29, 30, 32, 33, 34, 35, 37, 38, 40, 41, 42, 43, 45, 46,
      47, 48, 49, 51, 52, 53, 55, 56, 58, 59, 60, 61, 62,
    ],
    extraordinary: [
      6, 8, 10, 12, 14, 17, 19, 20, 22, 24, 25, 27, 29, 32, 33, 35, 37, 38, 39, 41, 42, 44, 45, 47, 48, 49, 51, 52, 54,
      55, 56, 58, 59, 60, 62, 64, 65, 67, 68, 70, 71, 72,
    ],
  },
  3: {
    first: 2,
    good: [
      5, 6, 7, 8, 9, 11, 13, 15, 16, 17, 18, 20, 21, 23, 24, 25, 26, 28, 29, 30, 31, 33, 34, 35, 36, 37, 39, 40, 41, 42,
      43, 45, 46, 47, 48, 49, 51, 52, 53,
    ],
    excellent: [
      7, 8, 10, 11, 13, 15, 16, 18, 20, 21, 23, 25, 26, 27, 28, 30, 31, 33, 34, 36, 37, 38, 39, 41, 42, 43, 45, 46, 47,
      48, 49, 51, 52, 53, 54, 56, 57, 58, 59,
    ],
    extraordinary: [
      9, 10, 12, 14, 17, 19, 20, 22, 24, 25, 27, 29, 31, 31, 33, 34, 36, 37, 39, 41, 42, 43, 44, 46, 47, 49, 50, 51, 53,
      54, 55, 57, 58, 60, 60, 62, 63, 64, 66,
    ],
  },
};

const EXTRA_SUCCESS = 5;

/** How far each edition's success levels can be trusted (ED-R1). */
export const SUCCESS_CONFIDENCE: Record<Edition, string> = {
  1: "Medium to low, as the first-edition success table comes from one source, unchecked against the book.",
  3: "Medium, as the third-edition success table comes from one source, unchecked against the book.",
  4: "High for extra successes. Naming them Good, Excellent and Extraordinary is our stand-in.",
};

/** Where each success level begins, against a difficulty. */
export function thresholdsOf(difficulty: number, edition: Edition = 1): Thresholds {
  const average = Math.max(1, difficulty);
  if (edition === 4) {
    // ED-S2
    const after = (successes: number): number => average + successes * EXTRA_SUCCESS;
    return { average, good: after(1), excellent: after(2), extraordinary: after(3) };
  }
  const { first, good, excellent, extraordinary } = TABLES[edition];
  // ED-S1: off the table, each level keeps the nearest row's distance from the difficulty.
  const row = Math.min(Math.max(0, average - first), good.length - 1);
  const read = (column: readonly number[]): number => (column[row] as number) + average - (first + row);
  return { average, good: read(good), excellent: read(excellent), extraordinary: read(extraordinary) };
}

/** A total's place in `LEVELS`: 0 is a failure, and 4 is Extraordinary. */
export function gradeOf(total: number, { average, good, excellent, extraordinary }: Thresholds): number {
  if (total < good) return total < average ? 0 : 1;
  if (total < excellent) return 2;
  return total < extraordinary ? 3 : 4;
}

/** The grade that weaves an extra thread (ED-P10) and defeats armor (ED-17). */
export const EXCELLENT = 3;

/** Fourth edition's count of successes past the first (ED-P6). */
export function extraSuccesses(total: number, difficulty: number): number {
  return Math.max(0, Math.floor((total - difficulty) / EXTRA_SUCCESS));
}
