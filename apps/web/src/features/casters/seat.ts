import type { Answer, LogEntry, Question } from "@grimoire/engine";
import type { SystemId } from "@grimoire/engine/systems";
import { FORMAT } from "@/features/storage/format";
import { merge } from "./merge";

export type Sheet = { caster: { name: string } } & Record<string, unknown>;

/** One run of a procedure, whole: enough to replay it anywhere. */
export interface Run {
  title: string;
  procedure: string;
  rulesVersion: number;
  input: Record<string, unknown>;
  answers: Answer[];
  log: LogEntry[];
}

/** A run that waits for an answer. */
export interface Pending extends Run {
  question: Question;
  /** The sheet when it began. */
  sheet: Sheet;
  /** Set once the dice are left to Grimoire. */
  seed?: string | undefined;
  /** How many answers there were at each earlier pause, for stepping back. */
  pauses: number[];
}

/** One change to a sheet, which undo can take back. */
export interface Step {
  id: string;
  /** Its place in the history, from 0. */
  index: number;
  at: number;
  title: string;
  before: Sheet;
  after: Sheet;
  run?: Run | undefined;
}

/** A saved caster, without their history. */
export interface Caster {
  id: string;
  format: number;
  system: SystemId;
  sheet: Sheet;
  switches: Record<string, unknown>;
  pending?: Pending | undefined;
  /** How many steps stand. Those from here up to `length` were undone. */
  done: number;
  length: number;
  created: number;
  changed: number;
  deleted: boolean;
  /** The last change taken from each tab, so that none is taken twice. */
  seen: { tab: string; serial: number }[];
}

/** A caster with some or all of their history, in order. */
export interface Seat extends Caster {
  steps: Step[];
}

export type Action =
  | ({ kind: "step" } & Pick<Step, "title" | "before" | "after" | "run">)
  | { kind: "undo" | "redo"; step: Step }
  | { kind: "switch"; key: string; value: unknown }
  | { kind: "pause"; pending: Pending | undefined }
  | { kind: "keep" | "delete" };

/** Where and when an action was taken. */
export interface Stamp {
  tab: string;
  serial: number;
  at: number;
}

/** How many steps either side of the present are kept in memory. */
export const RECENT = 30;
// Typing a number or tapping a stepper is many edits, but one thing to undo.
const SAME_EDIT_MS = 3000;
const TABS_REMEMBERED = 50;

export function newSeat(start: Pick<Caster, "id" | "system" | "sheet" | "switches">): Seat {
  const { id, system, sheet, switches } = start;
  const unused = { done: 0, length: 0, created: 0, changed: 0, deleted: false, seen: [], steps: [] };
  return { id, format: FORMAT, system, sheet, switches, ...unused };
}

export function stepAt({ steps }: Seat, index: number): Step | undefined {
  return steps.findLast((step) => step.index === index);
}

function recorded(seat: Seat, { title, before, after, run }: Action & { kind: "step" }, stamp: Stamp): Seat {
  const { at } = stamp;
  const sheet = merge(before, after, seat.sheet, Boolean(run)) as Sheet;
  const last = stepAt(seat, seat.done - 1);
  const step =
    last && !run && !last.run && last.title === title && at - last.at < SAME_EDIT_MS
      ? { ...last, at, after: sheet }
      : { id: `${stamp.tab}.${stamp.serial}`, index: seat.done, at, title, before: seat.sheet, after: sheet, run };
  const steps = [...seat.steps.filter(({ index }) => index < step.index), step];
  const pending = run ? undefined : seat.pending;
  return { ...seat, sheet, steps, done: step.index + 1, length: step.index + 1, pending };
}

function travelled(seat: Seat, { kind, step }: Action & { kind: "undo" | "redo" }, stamp: Stamp): Seat {
  const back = kind === "undo";
  const [before, after] = back ? [step.after, step.before] : [step.before, step.after];
  const inHistory = stepAt(seat, step.index)?.id === step.id;
  if (inHistory && step.index === (back ? seat.done - 1 : seat.done)) {
    return { ...seat, sheet: after, done: seat.done + (back ? -1 : 1), pending: undefined };
  }
  // Another tab has moved on. It may have done just this, and otherwise its steps must stand.
  if (back !== (inHistory && step.index < seat.done)) return seat;
  const sheet = merge(before, after, seat.sheet, Boolean(step.run)) as Sheet;
  const title = `${back ? "Undid" : "Redid"}: ${step.title}`;
  return recorded(seat, { kind: "step", title, before: seat.sheet, after: sheet }, stamp);
}

function acted(seat: Seat, action: Action, stamp: Stamp): Seat {
  switch (action.kind) {
    case "step":
      return recorded(seat, action, stamp);
    case "undo":
    case "redo":
      return travelled(seat, action, stamp);
    case "switch":
      return { ...seat, switches: { ...seat.switches, [action.key]: action.value } };
    case "pause":
      return { ...seat, pending: action.pending };
    default:
      return { ...seat, deleted: action.kind === "delete" };
  }
}

/** The seat after an action. The screen and the database each run it on the seat as they have it. */
export function applied(seat: Seat, action: Action, stamp: Stamp): Seat {
  const { tab, serial, at } = stamp;
  if (seat.seen.some((last) => last.tab === tab && last.serial >= serial)) return seat;
  const seen = [...seat.seen.filter((last) => last.tab !== tab), { tab, serial }].slice(-TABS_REMEMBERED);
  return { ...acted(seat, action, stamp), seen, created: seat.created || at, changed: at };
}

/** An action on its way to the database. `origin` stands in for the caster if they are not there yet. */
export interface Change {
  origin: Seat;
  action: Action;
  stamp: Stamp;
}

/** `seats` after some changes. */
export function withChanges(seats: readonly Seat[], changes: readonly Change[]): Seat[] {
  const byId = new Map(seats.map((seat) => [seat.id, seat]));
  for (const { origin, action, stamp } of changes) {
    byId.set(origin.id, applied(byId.get(origin.id) ?? origin, action, stamp));
  }
  return [...byId.values()];
}
