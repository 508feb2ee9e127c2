import { Dexie, type Table } from "dexie";
import { FORMAT } from "./format";

/** Anything may be found in a browser's storage, so a row is only an id until its reader has checked it. */
export interface Row {
  id: string;
}

interface StepRow {
  caster: string;
  index: number;
}

export type Database = Dexie & {
  casters: Table<Row, string>;
  steps: Table<StepRow, [string, number]>;
  packs: Table<Row, string>;
};

// With its cache on, Dexie shows a write to live queries before the browser has accepted it.
export const database = new Dexie("grimoire", { cache: "disabled" }) as Database;
database.version(FORMAT).stores({ casters: "id", steps: "[caster+index]", packs: "id" });

export { liveQuery } from "dexie";
