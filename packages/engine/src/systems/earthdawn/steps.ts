import type { Edition } from "./vocabulary.ts";

export interface StepDice {
  /** The dice by their sides, largest first. */
  handful: number[];
  modifier: number;
}

interface StepTable {
  /** The dice of step 1, step 2 and so on. */
  rows: readonly (readonly number[])[];
  /** The first step that takes nothing off its die. Each step below it takes off one more. */
  plainFrom: number;
  /** Past the rows, a step is the one this many lower with the `added` dice. */
  period: number;
  added: readonly number[];
}

// ED-P1
// biome-ignore format: one row a line would hide the table.
const TABLES: Record<Edition, StepTable> = {
  1: {
    rows: [
      [4], [4], [4], [6], [8], [10], [12], [6, 6], [8, 6], [10, 6], [10, 8], [10, 10], [12, 10], [20, 4],
      [20, 6], [20, 8], [20, 10], [20, 12], [20, 6, 6], [20, 8, 6], [20, 10, 6], [20, 10, 8], [20, 10, 10], [20, 12, 10],
    ],
    plainFrom: 3, period: 22, added: [20, 10, 8],
  },
  3: {
    rows: [[6], [6], [6], [6], [8], [10], [12], [6, 6], [8, 6], [8, 8], [10, 8], [10, 10]],
    plainFrom: 4, period: 7, added: [12],
  },
  4: {
    rows: [
      [4], [4], [4], [6], [8], [10], [12], [6, 6], [8, 6], [8, 8], [10, 8], [10, 10], [12, 10],
      [12, 12], [12, 6, 6], [12, 8, 6], [12, 8, 8], [12, 10, 8],
    ],
    plainFrom: 3, period: 11, added: [20],
  },
};

/** The dice that a step stands for. No step is rolled lower than 1 (ED-R3). */
export function stepDice(step: number, edition: Edition = 1): StepDice {
  const { rows, plainFrom, period, added } = TABLES[edition];
  const rolled = Math.max(1, step);
  const repeats = Math.max(0, Math.ceil((rolled - rows.length) / period));
  const handful = [...(rows[rolled - repeats * period - 1] ?? [])];
  for (let repeat = 0; repeat < repeats; repeat++) handful.push(...added);
  return { handful: handful.sort((a, b) => b - a), modifier: Math.min(0, rolled - plainFrom) };
}

/** A step's dice as a player writes them, such as "d20+2d6" or "d4-2". */
export function stepNotation(step: number, edition: Edition = 1): string {
  const { handful, modifier } = stepDice(step, edition);
  const terms = [...new Set(handful)].map((sides) => {
    const count = handful.filter((other) => other === sides).length;
    return `${count > 1 ? count : ""}d${sides}`;
  });
  return terms.join("+") + (modifier || "");
}
