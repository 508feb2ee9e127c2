import { FaceMemo, type Seen } from "./face-memo.ts";
import type { Choice, Table } from "./procedure.ts";
import type { Dice, Roll } from "./roll.ts";
import { checkQuestions } from "./seat.ts";
import type { Tally } from "./tally.ts";

/** A point in a rule: the roll that it makes next, or with none, its outcome and how many trials ended there. */
interface Step {
  from: Step | null;
  reading: unknown;
  seen: Seen | null;
  /** By the code of the reading. */
  next: (Step | null)[];
  outcome: unknown;
  trials: number;
}

// Rolls made or replayed in exploring. A rule that needs more seldom goes the same way twice.
const MOST_STEPS = 20_000;

function newStep(from: Step | null, reading: unknown): Step {
  return { from, reading, seen: null, next: [], outcome: undefined, trials: 0 };
}

/** The ways that a rule has gone so far. It is also the table of a trial that goes a new way. */
class Trails implements Table<unknown> {
  readonly ends: Step[] = [];
  rolled = 0;
  steps = 0;
  private readonly start = newStep(null, undefined);
  private readonly memo: FaceMemo;
  private readonly replay: unknown[] = [];
  private replays = 0;
  private asked = 0;
  private step = this.start;

  constructor(memo: FaceMemo) {
    this.memo = memo;
  }

  /** Rolls trials until one leaves the known steps, and gives the step where it did. */
  follow(trials: number): Step | null {
    const { start, memo } = this;
    for (; this.rolled < trials; this.rolled++) {
      let step = start;
      for (let { seen } = step; seen !== null; seen = step.seen) {
        const code = memo.throw(seen);
        step = (code < step.next.length ? step.next[code] : null) ?? this.branch(step, seen, code);
      }
      if (step.trials === 0) return step;
      step.trials++;
    }
    return null;
  }

  /** Finishes that trial by the rule, replaying its readings so far. */
  explore(rule: (table: Table<unknown>) => unknown, reached: Step): void {
    this.replays = this.asked = 0;
    for (let at = reached; at.from; at = at.from) this.replay[this.replays++] = at.reading;
    this.step = reached;
    const outcome = rule(this);
    this.step.outcome = outcome;
    this.step.trials++;
    this.ends.push(this.step);
    this.rolled++;
  }

  roll<T>(roll: Roll<T>): T {
    checkQuestions(++this.asked);
    this.steps++;
    if (this.replays > 0) return this.replay[--this.replays] as T;
    const seen = this.memo.seenOf(roll);
    this.step.seen = seen;
    this.step = this.branch(this.step, seen, this.memo.throw(seen));
    return this.step.reading as T;
  }

  choose<T extends string>(choice: Choice<T>): T {
    checkQuestions(++this.asked);
    return choice.suggested;
  }

  report(): void {}
  note(): void {}

  private branch(step: Step, seen: Seen, code: number): Step {
    // Room for a roll with thousands of readings counts as work too, so that memory stays bounded.
    this.steps += Math.max(0, code - step.next.length) >> 5;
    while (step.next.length <= code) step.next.push(null);
    step.next[code] = newStep(step, seen.readings[code]);
    return step.next[code];
  }
}

/**
 * Rolls trials into a tally. A rule is a pure function of its readings, so every trial throws its own dice, but the
 * rule and the measures run only for readings not met before. It returns how many trials it rolled, which is fewer
 * than asked if the rule turns out to have too many ways to go.
 */
export function rollTrails(rule: (table: Table<unknown>) => unknown, dice: Dice, tally: Tally, trials: number): number {
  const trails = new Trails(new FaceMemo(dice, trials));
  while (trails.steps < MOST_STEPS) {
    const reached = trails.follow(trials);
    if (!reached) break;
    trails.explore(rule, reached);
  }
  for (const end of trails.ends) tally.add(end.outcome, end.trials);
  return trails.rolled;
}
