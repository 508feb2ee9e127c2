import type { Pack } from "@grimoire/content/homebrew";
import { checkSheet } from "@/features/casters/check";
import { textOf } from "@/features/casters/merge";
import type { Caster, Seat } from "@/features/casters/seat";
import { isCaster } from "@/features/casters/shapes";
import { newId } from "@/features/casters/store";
import { currentShelf, loadShelf } from "@/features/homebrew/packs";
import type { Database, Row } from "@/features/storage/database";
import { read, write } from "@/features/storage/storage";
import { INFO } from "@/systems/registry";
import { plural } from "@/ui/format";
import { LARGEST_BACKUP, readBackup } from "./file";

export type Keeping = "both" | "mine" | "file";

/** One caster or pack in a file, and how it stands to what this browser has. */
export type Item = ({ kind: "caster"; row: Seat } | { kind: "pack"; row: Row }) & {
  name: string;
  detail: string;
  standing: "new" | "same" | "differs";
  keep: Keeping;
};

export interface Preview {
  items: Item[];
  problems: string[];
}

const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

// Leaves out the id and the name, which keeping both changes, so that restoring twice adds nothing.
function likeness({ sheet, switches, created, changed, seen, deleted }: Caster): string {
  return textOf([{ ...sheet, caster: { ...sheet.caster, name: "" } }, switches, created, changed, seen, deleted]);
}

function casterItem(row: Seat, here: readonly Row[]): Item {
  const mine = here.find(({ id }) => id === row.id);
  const same = here.some((other) => isCaster(other) && likeness(other) === likeness(row));
  const detail = [
    INFO[row.system].name,
    plural(row.done, "step"),
    `played ${day.format(row.changed)}`,
    row.deleted && "deleted",
    !same && isCaster(mine) && `yours (${mine.sheet.caster.name}) was played ${day.format(mine.changed)}`,
  ];
  const standing = same ? "same" : mine ? "differs" : "new";
  return {
    kind: "caster",
    row,
    name: row.sheet.caster.name,
    detail: detail.filter(Boolean).join(" · "),
    standing,
    keep: "both",
  };
}

function packItem(row: Row, pack: Pack): Item {
  const { packs, damaged } = currentShelf();
  const mine = [...packs, ...damaged].find(({ id }) => id === row.id);
  const standing = !mine ? "new" : textOf({ ...mine, on: true }) === textOf({ ...pack, on: true }) ? "same" : "differs";
  const detail = `${INFO[pack.system].name} homebrew · ${plural(pack.spells.length, INFO[pack.system].noun)}`;
  return { kind: "pack", row, name: pack.name, detail, standing, keep: "mine" };
}

/** What restoring a file would do. It changes nothing. */
export async function preview(file: Blob): Promise<Preview> {
  if (file.size > LARGEST_BACKUP) throw new Error("This file cannot be restored: it is larger than 400 MB.");
  const { casters, packs, problems } = readBackup(await file.text());
  const here = await read((database) => database.casters.toArray());
  const items: Item[] = [];
  for (const caster of casters) {
    const checked = await checkSheet(caster);
    if (typeof checked === "string") problems.push(`${caster.sheet.caster.name} cannot be read: ${checked}.`);
    else items.push(casterItem(caster, here ?? []));
  }
  await loadShelf();
  for (const row of packs) {
    const pack = await (await import("@grimoire/content/homebrew")).restorePack(row);
    if (pack) items.push(packItem(row, pack));
    else problems.push(`The homebrew pack “${row.id}” cannot be read.`);
  }
  return { items, problems };
}

export function isTaken({ standing, keep }: Item): boolean {
  return standing === "new" || (standing === "differs" && keep !== "mine");
}

/** No caster is written over. One who gives way to the file's goes among the deleted, and can be brought back. */
async function restoreCaster(database: Database, { steps, ...caster }: Seat, keep: Keeping): Promise<void> {
  const mine = await database.casters.get(caster.id);
  const id = mine ? newId() : caster.id;
  if (isCaster(mine) && keep === "file") await database.casters.put({ ...mine, deleted: true } as Caster);
  const twin =
    isCaster(mine) && keep === "both" && !mine.deleted && mine.sheet.caster.name === caster.sheet.caster.name;
  const name = twin ? `${caster.sheet.caster.name.slice(0, 48)} (restored)` : caster.sheet.caster.name;
  const restored: Caster = { ...caster, id, sheet: { ...caster.sheet, caster: { ...caster.sheet.caster, name } } };
  await database.casters.add(restored);
  await database.steps.bulkPut(steps.map((step) => ({ ...step, caster: id })));
}

/** Restores all that was chosen, or none of it, and counts it. */
export async function restore(items: readonly Item[]): Promise<number> {
  const taken = items.filter(isTaken);
  const saved = await write(async (database) => {
    for (const item of taken) {
      if (item.kind === "caster") await restoreCaster(database, item.row, item.keep);
      // Another tab may have added the pack since the preview.
      else if (item.keep === "file" || !(await database.packs.get(item.row.id))) await database.packs.put(item.row);
    }
  });
  if (!saved) throw new Error("Nothing was restored, because this browser is not saving.");
  return taken.length;
}
