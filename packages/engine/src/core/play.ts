import {
  type EventOf,
  type InputOf,
  inputFor,
  type OutcomeOf,
  type PreviewOf,
  type Procedure,
  type Refused,
  refusedBy,
} from "./procedure.ts";
import { type Answer, type LogEntry, type PlayOptions, type Question, sit } from "./seat.ts";

interface Progress<P extends Procedure> {
  /** Every answer used. Passing them back replays the same run with no seed. */
  answers: Answer[];
  log: LogEntry<EventOf<P>>[];
  preview: PreviewOf<P>;
}

/** A run that waits on a question. Play again with the reply added to `answers`. */
export type Paused<P extends Procedure = Procedure> = Progress<P> & { status: "paused"; question: Question };
/** A run that has reached its outcome. */
export type Done<P extends Procedure = Procedure> = Progress<P> & { status: "done"; outcome: OutcomeOf<P> };
/** What `play` returns. Check `status` first. */
export type Played<P extends Procedure = Procedure> = Refused | Paused<P> | Done<P>;

/** Plays a procedure on the answers given, then on the seed, and otherwise pauses with the next question. */
export function play<P extends Procedure>(procedure: P, input: InputOf<P>, options: PlayOptions = {}): Played<P> {
  const parsed = inputFor(procedure, input);
  const refused = refusedBy(procedure, parsed);
  if (refused) return refused;

  const plan = procedure.plan(parsed);
  const { answers, log, question, outcome } = sit(procedure, plan, options);
  const progress = { answers, log, preview: procedure.preview?.(plan) } as Progress<P>;
  if (question) return { status: "paused", question, ...progress };
  return { status: "done", outcome: outcome as OutcomeOf<P>, ...progress };
}
