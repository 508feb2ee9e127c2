import type { Pack } from "@grimoire/content/homebrew";
import type { SystemId } from "@grimoire/engine/systems";
import { newListeners } from "@/client/listeners";
import type { Row } from "@/features/storage/database";
import { FORMAT } from "@/features/storage/format";
import { watch, write } from "@/features/storage/storage";

export interface HeldPack extends Pack {
  on: boolean;
}

export interface Shelf {
  packs: HeldPack[];
  /** Saved rows that are not sound packs. They are kept, so that they can still be exported. */
  damaged: Row[];
}

// Each write gives a row a new stamp, so that a pack is checked again only when it has changed.
type SavedRow = Row & { stamp?: number; on?: unknown };

const listeners = newListeners();
/** Changes that storage refused, which last until the tab closes. A deleted pack is undefined. */
const unsaved = new Map<string, HeldPack | undefined>();
let saved = new Map<string, { row: SavedRow; pack: HeldPack | undefined }>();
let shelf: Shelf = { packs: [], damaged: [] };
let loading: Promise<void> | undefined;
let readings = 0;

function publish(): void {
  const held = new Map([...[...saved].map(([id, { pack }]) => [id, pack] as const), ...unsaved]);
  const packs = [...held.values()].flatMap((pack) => pack ?? []).sort((a, b) => a.name.localeCompare(b.name));
  const damaged = [...saved.values()].flatMap(({ row, pack }) => (pack || unsaved.has(row.id) ? [] : [row]));
  shelf = { packs, damaged };
  listeners.notify();
}

async function checked(row: SavedRow): Promise<{ row: SavedRow; pack: HeldPack | undefined }> {
  const known = saved.get(row.id);
  if (known && row.stamp !== undefined && known.row.stamp === row.stamp) return known;
  const pack = await (await import("@grimoire/content/homebrew")).restorePack(row);
  return { row, pack: pack && { ...pack, on: row.on !== false } };
}

/** Starts reading the packs, and settles when they are first known. */
export function loadShelf(): Promise<void> {
  loading ??= new Promise((resolve) => {
    listeners.subscribe(resolve);
    watch(
      (database) => database.packs.toArray(),
      async (rows = []) => {
        const reading = ++readings;
        // If the checker cannot be fetched, the rest of the site must still open.
        const results = await Promise.all(rows.map(checked)).catch(() => [...saved.values()]);
        if (reading !== readings) return;
        saved = new Map(results.map((result) => [result.row.id, result]));
        publish();
      },
    );
  });
  return loading;
}

export function currentShelf(): Shelf {
  return shelf;
}

export function onShelfChange(listener: () => void): () => void {
  const stop = listeners.subscribe(listener);
  loadShelf();
  return stop;
}

/** Adds, changes or deletes one pack. `change` is given the pack as it is now, so another tab's work is kept. */
export async function changePack(
  id: string,
  change: (pack: HeldPack | undefined) => HeldPack | undefined,
): Promise<void> {
  await loadShelf();
  // Trying it first lets a refused change throw here, where it cannot be taken for a failure of storage.
  let pack = change(currentShelf().packs.find((each) => each.id === id));
  const stamp = Math.random();
  const written = await write(async ({ packs }) => {
    const row: SavedRow | undefined = await packs.get(id);
    if (!unsaved.has(id) && row?.stamp !== saved.get(id)?.row.stamp) pack = change(row as HeldPack | undefined);
    await (pack ? packs.put({ ...pack, format: FORMAT, stamp } as Row) : packs.delete(id));
  });
  if (written) {
    unsaved.delete(id);
    if (pack) saved.set(id, { row: { id, stamp }, pack });
    else saved.delete(id);
  } else {
    unsaved.set(id, pack);
  }
  publish();
}

/** The tables that the packs which are on replace. Where two replace one table, the later by name wins. */
export function replacedTables(system: SystemId, from: Shelf = shelf): Pack["tables"] | undefined {
  const packs = from.packs.filter((pack) => pack.on && pack.system === system);
  const tables = packs.flatMap((pack) => Object.entries(pack.tables));
  return tables.length > 0 ? Object.fromEntries(tables) : undefined;
}
