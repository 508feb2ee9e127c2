import { reject } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import type { Choice, Line, Procedure, Table } from "./procedure.ts";
import { loadedDice, type Seed, seededDice } from "./random.ts";
import type { Dice, Roll } from "./roll.ts";

/** The faces of one handful of dice, or the value of one option. */
export type Answer = readonly number[] | string;

/** One die as it fell. */
export interface Face {
  sides: number;
  face: number;
}

/** What a paused run needs: a face for each die in `sides`, or the value of one option. */
export type Question =
  | { kind: "dice"; label: string; rule?: string; sides: number[] /** Faces of this roll so far. */; rolled: Face[] }
  | ({ kind: "choice" } & Choice);

/** One step of a run, worded in `text`. A roll's text may be only a figure, so show its `label` too. */
export type LogEntry<Event = unknown> =
  | ({ kind: "roll"; label: string; dice: Face[] } & Line)
  | ({ kind: "choice"; label: string; value: string } & Line)
  | ({ kind: "note"; event: Event } & Line);

/** Where `play` gets its dice and its decisions. */
export interface PlayOptions {
  /** The answers so far, in the order that the questions came. */
  answers?: readonly Answer[] | undefined;
  /** Rolls the dice that `answers` does not give. Without it, play pauses for them. */
  seed?: Seed | undefined;
  /** Whether to pause at a choice, or take the suggested option. With a seed the default is "suggested". */
  choices?: "ask" | "suggested" | undefined;
}

/** How far the given answers reach, for odds that start there. */
export interface Position {
  /** The reading or option of each question that is fully answered. */
  settled: unknown[];
  /** Faces of a roll that still waits for more dice. */
  unfinished: number[];
}

export interface Sitting extends Position {
  answers: Answer[];
  log: LogEntry[];
  question?: Question;
  outcome?: unknown;
}

const PAUSE = Symbol("pause");

export function checkQuestions(asked: number): void {
  if (asked > LIMITS.questions) reject("", `one run may ask for at most ${LIMITS.questions} rolls and choices`);
}

/** Runs a rule on given answers and then a seed, until it ends or needs an answer that nobody has given. */
export function sit(procedure: Procedure, plan: unknown, options: PlayOptions): Sitting {
  const { answers: given = [], seed, choices = seed === undefined ? "ask" : "suggested" } = options;
  if (!Array.isArray(given)) reject("answers", "must be a list of die faces and choices");
  const sitting: Sitting = { answers: [], log: [], settled: [], unfinished: [] };
  const { answers, log, settled } = sitting;

  function pause(question: Question): never {
    sitting.question = question;
    throw PAUSE;
  }

  function throwDice<T>(roll: Roll<T>, label: string, rule: string | undefined): T {
    const cited = rule ? { rule } : {};
    const rolled: Face[] = [];
    let waiting: number[] = [];
    const dice: Dice = {
      gather(handful) {
        if (handful.length === 0) return;
        checkQuestions(answers.length + 1);
        // Each question has its own stream, so an answer never depends on whether earlier ones were typed or drawn.
        const drawn = seed === undefined ? undefined : seededDice(`${seed}/${answers.length}`);
        const answer = given[answers.length] ?? (drawn && handful.map((sides) => drawn.face(sides)));
        if (answer === undefined) pause({ kind: "dice", label, ...cited, sides: [...handful], rolled });
        waiting = checkedFaces(answer, handful, `answers.${answers.length}`, label);
        answers.push([...waiting]);
      },
      face(sides) {
        if (waiting.length === 0) dice.gather([sides]);
        const face = waiting.shift() as number;
        rolled.push({ sides, face });
        return face;
      },
    };
    const value = roll.read(dice);
    const text = roll.explain(loadedDice(rolled.map(({ face }) => face)));
    log.push({ kind: "roll", label, dice: rolled, text, ...cited });
    return value;
  }

  const table: Table<unknown> = {
    roll(roll, label, rule) {
      try {
        const value = throwDice(roll, label, rule);
        settled.push(value);
        return value;
      } finally {
        if (sitting.question?.kind === "dice") sitting.unfinished = sitting.question.rolled.map(({ face }) => face);
      }
    },
    report: (roll, label, rule) => void throwDice(roll, label, rule),
    choose(choice) {
      checkQuestions(answers.length + 1);
      const answer = given[answers.length] ?? (choices === "suggested" ? choice.suggested : undefined);
      if (answer === undefined)
        pause({ kind: "choice", label: choice.label, options: choice.options, suggested: choice.suggested });
      const option = choice.options.find(({ value }) => value === answer);
      if (!option) {
        const allowed = choice.options.map(({ value }) => value).join(", ");
        reject(`answers.${answers.length}`, `"${choice.label}" must be one of: ${allowed}`);
      }
      const { value, label: text, rule } = option;
      answers.push(value);
      settled.push(value);
      log.push({ kind: "choice", label: choice.label, value, text, ...(rule ? { rule } : {}) });
      return value;
    },
    note: (event) => void log.push({ kind: "note", event, ...procedure.describe(event) }),
  };

  try {
    sitting.outcome = procedure.run(plan, table);
  } catch (thrown) {
    if (thrown !== PAUSE) throw thrown;
  }
  if (given.length > answers.length)
    reject("answers", `${given.length} were given, but play ends after ${answers.length}`);
  return sitting;
}

function checkedFaces(answer: Answer, handful: readonly number[], field: string, label: string): number[] {
  if (!Array.isArray(answer) || answer.length !== handful.length) {
    reject(field, `"${label}" needs the faces of ${handful.length} ${handful.length === 1 ? "die" : "dice"}`);
  }
  return handful.map((sides, index) => {
    const face = answer[index];
    if (!Number.isInteger(face) || face < 1 || face > sides) {
      reject(field, `"${label}": a d${sides} shows a whole number from 1 to ${sides}`);
    }
    return face;
  });
}
