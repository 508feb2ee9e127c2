import type { Line, Table } from "./procedure.ts";

export function line(text: string, rule: string): Line {
  return { text, rule };
}

/** Notes events that a plan worked out beforehand. It runs in every trial, so it makes no iterator. */
export function noteAll<Event>(events: readonly NoInfer<Event>[], table: Table<Event>): void {
  for (let index = 0; index < events.length; index++) table.note(events[index] as Event);
}
