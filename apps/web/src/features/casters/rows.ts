import type { Database } from "@/features/storage/database";
import { type Caster, type Change, RECENT, type Seat, type Step, withChanges } from "./seat";
import { isCaster, isStep } from "./shapes";

/** The rows of a caster's history from one index up to, and not with, another. */
export function history(
  database: Database,
  id: string,
  from = 0,
  to = Number.POSITIVE_INFINITY,
): ReturnType<Database["steps"]["toCollection"]> {
  return database.steps.where("[caster+index]").between([id, from], [id, to]);
}

export async function readSteps(database: Database, id: string, from: number, to: number): Promise<Step[]> {
  const rows: unknown[] = await history(database, id, from, to).toArray();
  return rows.filter(isStep);
}

/** Only the steps near the present are read, so a long history opens as fast as a short one. */
export async function readSeat(database: Database, caster: Caster): Promise<Seat> {
  return { ...caster, steps: await readSteps(database, caster.id, caster.done - RECENT, caster.done + RECENT) };
}

/** Makes one change to the caster as the database has them now, whatever other tabs have done. */
export async function saveChange(database: Database, change: Change): Promise<void> {
  const { id } = change.origin;
  const row = await database.casters.get(id);
  if (row && !isCaster(row)) {
    // What cannot be read is never written over, so play goes on in a copy.
    return saveChange(database, { ...change, origin: { ...change.origin, id: `${id}+` } });
  }
  const before = row ? await readSeat(database, row) : change.origin;
  const { steps, ...caster } = withChanges([before], [change])[0] as Seat;
  await database.casters.put(caster);
  await database.steps.bulkPut(
    steps.filter((step) => !before.steps.includes(step)).map((step) => ({ ...step, caster: id })),
  );
  if (caster.length < before.length) await history(database, id, caster.length).delete();
}

export async function eraseCaster(database: Database, id: string): Promise<void> {
  await database.casters.delete(id);
  await history(database, id).delete();
}
