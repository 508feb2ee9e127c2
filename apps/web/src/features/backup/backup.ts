import { history } from "@/features/casters/rows";
import { type Seat, withChanges } from "@/features/casters/seat";
import { isCaster, isStep } from "@/features/casters/shapes";
import { synced } from "@/features/casters/store";
import { currentShelf, loadShelf } from "@/features/homebrew/packs";
import type { Row } from "@/features/storage/database";
import { FORMAT } from "@/features/storage/format";
import { read } from "@/features/storage/storage";
import { download } from "@/ui/download";
import { writeBackup } from "./file";

type Whole = Row & { steps: unknown[] };

/** Casters with all their history, and with the changes that storage has not taken. */
async function gather(wanted: (id: string) => boolean): Promise<Whole[]> {
  const unsaved = (await synced()).unsaved().filter(({ origin }) => wanted(origin.id));
  const rows = await read((database) =>
    database.transaction("r", database.casters, database.steps, async () => {
      const casters = (await database.casters.toArray()).filter(({ id }) => wanted(id));
      return Promise.all(casters.map(async (row) => ({ ...row, steps: await history(database, row.id).toArray() })));
    }),
  );
  const saved: Whole[] = rows ?? [];
  const behind = saved.filter((row) => isCaster(row) && unsaved.some(({ origin }) => origin.id === row.id));
  const seats = behind.map((row) => ({ ...row, steps: row.steps.filter(isStep) }) as Seat);
  return [...saved.filter((row) => !behind.includes(row)), ...withChanges(seats, unsaved)];
}

function save(name: string, text: string): void {
  download(`grimoire-${name}-${new Date().toLocaleDateString("sv")}.json`, "application/json", text);
}

/** Saves every caster and homebrew pack to a file, and counts them. */
export async function backUp(): Promise<{ casters: number; packs: number }> {
  const casters = await gather(() => true);
  await loadShelf();
  const shelf = currentShelf();
  const packs = [...shelf.packs.map((pack) => ({ ...pack, format: FORMAT })), ...shelf.damaged];
  save("backup", writeBackup(casters, packs));
  return { casters: casters.length, packs: packs.length };
}

/** Saves a backup of one caster alone. */
export async function exportCaster(id: string): Promise<void> {
  save("caster", writeBackup(await gather((other) => other === id), []));
}
