import { LIMITS } from "./limits.ts";
import type { Choice, Table } from "./procedure.ts";
import type { Roll } from "./roll.ts";
import { checkQuestions } from "./seat.ts";

/** Rolls and choices that may still be walked. Several walks can share one. */
export interface Budget {
  left: number;
}

/** Planning a cast costs about as much as this many rolls. */
export const PLANNING = 20;

// A path whose rolls multiply to this many times the budget marks a tree that is not worth starting on.
const HOPELESS = 1000;

/** The table of one path through a rule. It is a class so that every walk shares optimised code. */
class Path implements Table<unknown> {
  /** By depth: the reading taken, and how many there are. */
  readonly taken: number[] = [];
  readonly widths: number[] = [];
  /** By depth: the chance of getting this far, and the widths so far multiplied. */
  readonly reach = [1];
  readonly siblings = [1];
  /** How many rolls go as they did on the last path. */
  shared = 0;
  asked = 0;
  depth = 0;
  private readonly readings: unknown[] = [];
  private readonly settled: readonly unknown[];

  constructor(settled: readonly unknown[]) {
    this.settled = settled;
  }

  roll<T>(roll: Roll<T>): T {
    if (this.asked < this.settled.length) return this.settled[this.asked++] as T;
    const depth = this.depth++;
    this.asked++;
    if (depth < this.shared) return this.readings[depth] as T;
    checkQuestions(this.asked);
    const { values, chances } = roll.distribution();
    let branch = this.taken[depth] ?? 0;
    // Readings that cannot happen are stepped over, so that a rule never sees one.
    while (chances[branch] === 0 && branch + 1 < values.length) branch++;
    this.taken[depth] = branch;
    this.widths[depth] = values.length;
    this.reach[depth + 1] = (this.reach[depth] as number) * (chances[branch] as number);
    this.siblings[depth + 1] = (this.siblings[depth] as number) * values.length;
    this.readings[depth] = values[branch];
    return values[branch] as T;
  }

  choose<T extends string>(choice: Choice<T>): T {
    if (this.asked < this.settled.length) return this.settled[this.asked++] as T;
    checkQuestions(++this.asked);
    return choice.suggested;
  }

  report(): void {}
  note(): void {}
}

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
  const path = new Path(settled);
  const { taken, widths } = path;
  for (;;) {
    path.asked = path.depth = 0;
    const result = rule(path);
    const chance = path.reach[path.depth] as number;
    if (chance > 0) visit(result, chance);
    budget.left -= path.asked + 1;

    let last = path.depth - 1;
    while (last >= 0 && (taken[last] as number) + 1 === widths[last]) taken[last--] = 0;
    if (last < 0) return true;
    if (budget.left < 0 || (path.siblings[path.depth] as number) > LIMITS.work * HOPELESS) return false;
    (taken[last] as number)++;
    path.shared = last;
  }
}
