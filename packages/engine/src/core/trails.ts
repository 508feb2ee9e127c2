import { FaceMemo, type FaceTree, newFaceTree } from "./face-memo.ts";
import type { Table } from "./procedure.ts";
import type { Dice, Roll } from "./roll.ts";
import { checkQuestions } from "./seat.ts";
import type { Tally } from "./tally.ts";

/** A point in a rule: the roll that it makes next, or with none, its outcome and how many trials ended there. */
interface Step {
  /** Its place among all steps. */
  id: number;
  faces: FaceTree;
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

function newStep(all: Step[], from: Step | null, reading: unknown): Step {
  const step = {
    id: all.length,
    faces: newFaceTree(),
    from,
    reading,
    roll: null,
    indexed: [],
    keyed: null,
    outcome: undefined,
    trials: 0,
  };
  all.push(step);
  return step;
}

// 0 and 1 are kept for false and true.
function indexOf(reading: unknown): number {
  if (typeof reading === "number") return reading >= 0 ? reading + 2 : -1;
  return reading === false ? 0 : reading === true ? 1 : -1;
}

function stepAfter(all: Step[], step: Step, reading: unknown): Step {
  const index = indexOf(reading);
  if ((index & 127) === index) {
    step.indexed[index] ??= newStep(all, step, reading);
    return step.indexed[index];
  }
  step.keyed ??= new Map();
  let next = step.keyed.get(reading);
  if (!next) {
    next = newStep(all, step, reading);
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
  const all: Step[] = [];
  const start = newStep(all, null, undefined);
  const memo = new FaceMemo(dice, trials);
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
        step = stepAfter(all, step, roll.read(dice));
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

  function learn(step: Step, roll: Roll<unknown>): number {
    return memo.learn(step.faces, roll, (reading) => stepAfter(all, step, reading).id);
  }

  let rolled = 0;
  for (; rolled < trials && steps < MOST_STEPS; rolled++) {
    let step = start;
    while (step.roll !== null) {
      if (step.faces.room < 0) step = stepAfter(all, step, step.roll.read(dice));
      else {
        const known = memo.recall(step.faces);
        step = all[known < 0 ? learn(step, step.roll) : known] as Step;
      }
    }
    (step.trials === 0 ? explore(step) : step).trials++;
  }
  for (const end of ends) tally.add(end.outcome, end.trials);
  return rolled;
}
