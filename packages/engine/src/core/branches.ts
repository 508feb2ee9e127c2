import { LIMITS } from "./limits.ts";
import type { Table } from "./procedure.ts";
import { checkQuestions } from "./seat.ts";

/** Rolls and choices that may still be walked. Several walks can share one. */
export interface Budget {
  left: number;
}

// A path whose rolls multiply to this many times the budget marks a tree that is not worth starting on.
const HOPELESS = 1000;

/**
 * Runs a rule once for each combination of readings, and hands each result to `visit` with its chance. Choices follow
 * the suggested option. It returns false, part-way through, when the budget runs out.
 */
export function branches<T>(
  rule: (table: Table<unknown>) => T,
  visit: (result: T, chance: number) => void,
  budget: Budget = { left: LIMITS.work },
  settled: readonly unknown[] = [],
): boolean {
  const taken: number[] = [];
  const widths: number[] = [];
  let asked = 0;
  let depth = 0;
  let chance = 1;
  let paths = 1;

  const table: Table<unknown> = {
    roll(roll) {
      if (asked < settled.length) return settled[asked++] as never;
      checkQuestions(++asked);
      const { values, chances } = roll.distribution();
      if (depth === taken.length) {
        taken.push(0);
        widths.push(values.length);
      }
      let branch = taken[depth] as number;
      // Readings that cannot happen are stepped over, so that a rule never sees one.
      while (chances[branch] === 0 && branch + 1 < values.length) taken[depth] = ++branch;
      depth++;
      chance *= chances[branch] as number;
      paths *= values.length;
      return values[branch] as never;
    },
    report() {},
    choose(choice) {
      if (asked < settled.length) return settled[asked++] as never;
      checkQuestions(++asked);
      return choice.suggested;
    },
    note() {},
  };

  for (;;) {
    asked = depth = 0;
    chance = paths = 1;
    const result = rule(table);
    if (chance > 0) visit(result, chance);
    budget.left -= asked + 1;

    while (depth > 0 && (taken[depth - 1] as number) + 1 === widths[depth - 1]) {
      taken.pop();
      widths.pop();
      depth--;
    }
    if (depth === 0) return true;
    if (budget.left < 0 || paths > LIMITS.work * HOPELESS) return false;
    (taken[depth - 1] as number)++;
  }
}
