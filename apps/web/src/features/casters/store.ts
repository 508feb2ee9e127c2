import type { Answer, LogEntry, Question } from "@grimoire/engine";
import type { SystemId } from "@grimoire/engine/systems";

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
  /** Set once the dice are left to Grimoire. */
  seed?: string | undefined;
  /** How many answers there were at each earlier pause, for stepping back. */
  pauses: number[];
}

/** One change to a sheet, which undo can take back. */
export interface Step {
  id: string;
  at: number;
  title: string;
  before: Sheet;
  after: Sheet;
  run?: Run;
}

export interface Seat {
  sheet: Sheet;
  switches: Record<string, unknown>;
  done: Step[];
  undone: Step[];
  pending?: Pending | undefined;
}

const seats = new Map<SystemId, Seat>();
const listeners = new Set<() => void>();

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function seatOf(system: SystemId, fresh: () => Seat): Seat {
  const seat = seats.get(system) ?? fresh();
  seats.set(system, seat);
  return seat;
}

export function change(system: SystemId, to: (seat: Seat) => Seat): void {
  const seat = seats.get(system);
  if (seat) seats.set(system, to(seat));
  for (const listener of listeners) listener();
}

// Typing a number or tapping a stepper is many edits, but one thing to undo.
const SAME_EDIT_MS = 3000;

export function recorded(seat: Seat, title: string, after: Sheet, run?: Run): Seat {
  const at = Date.now();
  const last = seat.done.at(-1);
  const continues = last && !run && !last.run && last.title === title && at - last.at < SAME_EDIT_MS;
  const step = continues ? { ...last, at, after } : { id: newId(), at, title, before: seat.sheet, after, run };
  const done = [...(continues ? seat.done.slice(0, -1) : seat.done), step];
  return { ...seat, sheet: after, done, undone: [], pending: undefined };
}

export function undone(seat: Seat): Seat {
  const step = seat.done.at(-1);
  if (!step) return seat;
  return {
    ...seat,
    sheet: step.before,
    done: seat.done.slice(0, -1),
    undone: [...seat.undone, step],
    pending: undefined,
  };
}

export function redone(seat: Seat): Seat {
  const step = seat.undone.at(-1);
  if (!step) return seat;
  return {
    ...seat,
    sheet: step.after,
    done: [...seat.done, step],
    undone: seat.undone.slice(0, -1),
    pending: undefined,
  };
}

/** A random id or seed. `crypto.randomUUID` is missing over plain HTTP, as on a table's own network. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
