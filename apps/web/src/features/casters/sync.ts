import type { SystemId } from "@grimoire/engine/systems";
import type { Database, Row } from "@/features/storage/database";
import { read, watch, write } from "@/features/storage/storage";
import { checkSheet } from "./check";
import { textOf } from "./merge";
import { eraseCaster, readSeat, saveChange } from "./rows";
import { type Change, type Seat, withChanges } from "./seat";
import { areChanges, casterFlaw, isCaster, nameIn } from "./shapes";

/** A row that is kept untouched. It has a `seat` when only the rules object to it. */
export interface Unreadable {
  id: string;
  name: string;
  reason: string;
  seat?: Seat;
}

export interface Sync {
  /** Adds a system's casters to those that are read, and waits for them. */
  load(system: SystemId): Promise<void>;
  save(change: Change): void;
  /** The changes that the database may not have yet. */
  unsaved(): Change[];
  /** Removes a caster and their history for good. */
  erase(id: string): Promise<void>;
}

// A changed number is saved once its odds are drawn. The journal holds it if the tab closes first.
const EDIT_SAVED_AFTER_MS = 150;
const JOURNAL = "grimoire:unsaved:";

/** The changes that closing tabs left behind, by key. */
function journals(): [string, Change[]][] {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(JOURNAL))
      .map(([key, text]): [string, Change[]] => [key, JSON.parse(text)])
      .filter(([, changes]) => areChanges(changes));
  } catch {
    return [];
  }
}

/** Keeps this tab and the database in step. `onRead` gets every caster, with this tab's unsaved changes made. */
export function startSync(tab: string, onRead: (seats: Seat[], unreadable: Unreadable[]) => void): Sync {
  const wanted = new Set<SystemId>();
  const left = journals();
  let waiting = left.flatMap(([, changes]) => changes);
  let known = new Map<string, { text: string; found: Seat | Unreadable }>();
  let turn: Promise<void> | undefined;
  let next: Promise<void> | undefined;

  async function readRow(database: Database, row: Row): Promise<[string, string, Seat | Unreadable]> {
    const text = textOf(row);
    const last = known.get(row.id);
    if (last?.text === text) return [row.id, text, last.found];
    if (isCaster(row)) return [row.id, text, await readSeat(database, row)];
    return [row.id, text, { id: row.id, name: nameIn(row), reason: casterFlaw(row) as string }];
  }

  async function checked(found: Seat | Unreadable): Promise<Seat | Unreadable> {
    const last = known.get(found.id)?.found;
    if ("reason" in found || found === last) return found;
    const result = await checkSheet(found);
    if (typeof result !== "string") return { ...found, ...result };
    // A caster in play stays on the screen, where the fault shows and can be undone.
    return last && !("reason" in last) ? found : { id: found.id, name: nameIn(found), reason: result, seat: found };
  }

  async function exchange(): Promise<void> {
    const batch = waiting;
    const saved =
      batch.length > 0 &&
      (await write(async (database) => {
        for (const change of batch) await saveChange(database, change);
      }));
    if (saved) {
      waiting = waiting.filter((change) => !batch.includes(change));
      if (waiting.length === 0) keepJournal();
    }
    const rows = await read((database) =>
      database.transaction("r", database.casters, database.steps, async () => {
        const all = await database.casters.toArray();
        const inUse = all.filter((row) => !isCaster(row) || wanted.has(row.system));
        return Promise.all(inUse.map((row) => readRow(database, row)));
      }),
    );
    if (rows) {
      known = new Map(
        await Promise.all(rows.map(async ([id, text, found]) => [id, { text, found: await checked(found) }] as const)),
      );
    }
    const found = [...known.values()].map((each) => each.found);
    const seats = found.filter((each): each is Seat => !("reason" in each));
    onRead(
      withChanges(seats, waiting),
      found.filter((each) => "reason" in each),
    );
  }

  /** One exchange runs at a time, and all who ask meanwhile share the next. */
  function soon(): Promise<void> {
    function begin(): Promise<void> {
      next = undefined;
      turn = exchange();
      return turn;
    }
    next ??= Promise.resolve(turn).then(begin, begin);
    return next;
  }

  watch((database) => database.casters.toArray(), soon);

  // A closing tab cannot wait for IndexedDB, but can write to localStorage at once. The next tab finishes the job.
  function keepJournal(): void {
    try {
      if (waiting.length > 0) localStorage.setItem(JOURNAL + tab, JSON.stringify(waiting));
      else for (const key of [JOURNAL + tab, ...left.splice(0).map(([key]) => key)]) localStorage.removeItem(key);
    } catch {
      // Storage is denied or full, as the page has been saying.
    }
  }
  // A phone may end a hidden tab with no further warning.
  for (const event of ["pagehide", "visibilitychange"]) addEventListener(event, keepJournal);

  return {
    load(system) {
      wanted.add(system);
      return soon();
    },
    save(change) {
      waiting = [...waiting, change];
      if (change.action.kind === "step" && !change.action.run) setTimeout(soon, EDIT_SAVED_AFTER_MS);
      else void soon();
    },
    unsaved: () => waiting,
    async erase(id) {
      waiting = waiting.filter(({ origin }) => origin.id !== id);
      // A change that is already on its way would otherwise bring them back.
      await soon();
      await write((database) => eraseCaster(database, id));
      await soon();
    },
  };
}
