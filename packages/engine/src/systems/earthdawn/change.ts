import type * as z from "zod/mini";
import { noteAll } from "../../core/log.ts";
import { defineProcedure, type Procedure, type Refusal, type Table } from "../../core/procedure.ts";
import type { Caster } from "./caster.ts";
import { describe, type Event } from "./events.ts";

/** A caster after something that needs no dice, and what to say of it. */
export interface Change {
  caster: Caster;
  events: Event[];
}

/** Applies changes in order, each to the caster that the last one left. */
export function inTurn(caster: Caster, ...steps: ((caster: Caster) => Change)[]): Change {
  return steps.reduce<Change>(
    (before, step) => {
      const after = step(before.caster);
      return { caster: after.caster, events: [...before.events, ...after.events] };
    },
    { caster, events: [] },
  );
}

/** A procedure that rolls nothing. Its preview is the change that it will make. */
export function defineChange<Schema extends z.ZodMiniType>(action: {
  label: string;
  input: Schema;
  refusals(input: z.output<Schema>): Refusal[];
  plan(input: z.output<Schema>): Change;
}): Procedure<Schema, { caster: Caster }, Event, Record<string, never>, { consequences: string[] }> {
  return defineProcedure({
    ...action,
    preview: ({ events }: Change) => ({
      // The wait or the damage itself is what was asked for, so only what follows from it is told.
      consequences: consequencesOf(events.filter(({ kind }) => kind !== "waited" && kind !== "hurt")),
    }),
    run({ caster, events }: Change, table: Table<Event>) {
      noteAll(events, table);
      return { caster };
    },
    describe,
    measures: {},
  });
}

/** What is sure to happen, in words, so that a button can warn of it. */
export function consequencesOf(events: readonly Event[]): string[] {
  return events.map((event) => describe(event).text);
}
