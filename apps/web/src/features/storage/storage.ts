import { newListeners } from "@/client/listeners";
import type { Database } from "./database";

let trouble: string | undefined;
let askedToPersist = false;
const listeners = newListeners();

/** Why nothing is being saved, while that is so. */
export function savingTrouble(): string | undefined {
  return trouble;
}

export function onSavingTrouble(listener: () => void): () => void {
  return listeners.subscribe(listener);
}

function report(next: string | undefined): void {
  trouble = next;
  listeners.notify();
}

function reportFailure(error: unknown): void {
  const { name, inner } = error as Error & { inner?: Error };
  const full = [name, inner?.name].includes("QuotaExceededError");
  report(full ? "This browser's storage is full." : "This browser does not let Grimoire use its storage.");
}

/** Reads from the database, which loads on first use. If storage is denied, the page says so and this gives undefined. */
export async function read<T>(query: (database: Database) => Promise<T>): Promise<T | undefined> {
  try {
    return await query((await import("./database")).database);
  } catch (error) {
    reportFailure(error);
    return undefined;
  }
}

/** Writes all of `work` or none of it, and says which. `work` may await only the database. */
export async function write(work: (database: Database) => Promise<unknown>): Promise<boolean> {
  const saved = await read(async (database) => {
    // Dexie follows a transaction through many awaits only when its function is declared async.
    await database.transaction("rw", database.tables, async () => {
      await work(database);
    });
    return true;
  });
  if (!saved) return false;
  if (trouble) report(undefined);
  // Without this a browser may clear the site's data when it runs short of room.
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
  return true;
}

/** Gives `onResult` a query's result now and after every write from any tab, or undefined if storage is denied. */
export function watch<T>(
  query: (database: Database) => Promise<T>,
  onResult: (result: T | undefined) => void,
): () => void {
  function fail(error: unknown): void {
    reportFailure(error);
    onResult(undefined);
  }
  const watching = import("./database")
    .then(async ({ database, liveQuery }) => {
      // A live query keeps quiet about a database that would not open.
      await database.open();
      return liveQuery(() => query(database)).subscribe(onResult, fail);
    })
    .catch(fail);
  return () => void watching.then((subscription) => subscription?.unsubscribe());
}
