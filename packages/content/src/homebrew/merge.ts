import { dequal } from "dequal";
import { type Imported, identityOf } from "./import.ts";
import type { SystemLayout } from "./layouts.ts";
import { checkRows } from "./limits.ts";
import { entryIn, type HomebrewEntry, keyMaker, type Pack, partsOfId, slugOf } from "./pack.ts";
import { differences } from "./write-spell.ts";

/** What an import does to one spell. */
export interface Change {
  entry: HomebrewEntry;
  status: "new" | "changed" | "same";
  /** The labels of the fields that changed. */
  fields: string[];
}

/**
 * A pack with an import in it. A spell that the pack has, by id or else by name, is updated and keeps its id.
 * Spells that the import does not mention stay.
 */
export function mergeInto<Held extends Pack>(
  pack: Held,
  { spells, tables }: Pick<Imported, "spells" | "tables">,
  layout: SystemLayout,
): { pack: Held; changes: Change[] } {
  const entries = new Map(pack.spells.map((entry) => [entry.id, entry]));
  const unclaimed = new Set(pack.spells);
  const claim = (entry: HomebrewEntry | undefined): HomebrewEntry | undefined =>
    entry && unclaimed.delete(entry) ? entry : undefined;
  const byIdentity = new Map(pack.spells.map((entry) => [identityOf(layout, entry), entry]));
  // Ids are settled first, so that a new spell cannot take the place of one that was renamed.
  const byId = spells.map(({ id }) => claim(entries.get(id ?? "")));
  const newKey = keyMaker(pack);

  const changes = spells.map(({ id, spell }, at): Change => {
    const old = byId[at] ?? claim(byIdentity.get(identityOf(layout, spell)));
    const key =
      partsOfId(old?.id)?.key ??
      newKey(partsOfId(id)?.key.slice(0, 80).replace(/-$/, "") ?? slugOf(spell.name, "spell"));
    const entry = entryIn(pack, key, spell);
    entries.set(entry.id, entry);
    if (!old) return { entry, status: "new", fields: [] };
    return dequal(old, entry)
      ? { entry, status: "same", fields: [] }
      : { entry, status: "changed", fields: differences(layout, old, entry) };
  });
  checkRows(entries.size);
  return { pack: { ...pack, spells: [...entries.values()], tables: { ...pack.tables, ...tables } }, changes };
}
