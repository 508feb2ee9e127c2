import type { Table } from "./procedure.ts";
import type { Dice, Roll } from "./roll.ts";
import { checkQuestions } from "./seat.ts";
import type { Tally } from "./tally.ts";

/** A point in a rule: the roll that it makes next, or with none, its outcome and how many trials ended there. */
interface Step {
  from: Step | null;
  reading: unknown;
  roll: Roll<unknown> | null;
  /** By reading: an index for a boolean or a small number, which is far quicker than a key. */
  indexed: (Step | undefined)[];
  keyed: Map<unknown, Step> | null;
  outcome: unknown;
  trials: number;
}

// Rolls made or replayed in exploring. A rule that needs more seldom goes the same way twice.
const MOST_STEPS = 20_000;

function newStep(from: Step | null, reading: unknown): Step {
  return { from, reading, roll: null, indexed: [], keyed: null, outcome: undefined, trials: 0 };
}

// 0 and 1 are kept for false and true.
function indexOf(reading: unknown): number {
  if (typeof reading === "number") return reading >= 0 ? reading + 2 : -1;
  return reading === false ? 0 : reading === true ? 1 : -1;
}

function stepAfter(step: Step, reading: unknown): Step {
  const index = indexOf(reading);
  if ((index & 127) === index) {
    step.indexed[index] ??= newStep(step, reading);
    return step.indexed[index];
  }
  step.keyed ??= new Map();
  let next = step.keyed.get(reading);
  if (!next) {
    next = newStep(step, reading);
    step.keyed.set(reading, next);
  }
  return next;
}

/**
 * Rolls trials into a tally. A rule is a pure function of its readings, so every trial throws its own dice, but the
 * rule and the measures run only for readings not met before. It returns how many trials it rolled, which is fewer
 * than asked if the rule turns out to have too many ways to go.
 */
export function rollTrails(rule: (table: Table<unknown>) => unknown, dice: Dice, tally: Tally, trials: number): number {
  const start = newStep(null, undefined);
  const ends: Step[] = [];
  let steps = 0;

  function explore(reached: Step): Step {
    const replay: unknown[] = [];
    for (let at = reached; at.from; at = at.from) replay.push(at.reading);
    let step = reached;
    let asked = 0;
    const outcome = rule({
      roll(roll) {
        checkQuestions(++asked);
        steps++;
        if (replay.length > 0) return replay.pop() as never;
        step.roll = roll;
        step = stepAfter(step, roll.read(dice));
        return step.reading as never;
      },
      choose(choice) {
        checkQuestions(++asked);
        return choice.suggested;
      },
      report() {},
      note() {},
    });
    step.outcome = outcome;
    ends.push(step);
    return step;
  }

  let rolled = 0;
  for (; rolled < trials && steps < MOST_STEPS; rolled++) {
    let step = start;
    while (step.roll !== null) step = stepAfter(step, step.roll.read(dice));
    (step.trials === 0 ? explore(step) : step).trials++;
  }
  for (const end of ends) tally.add(end.outcome, end.trials);
  return rolled;
}
