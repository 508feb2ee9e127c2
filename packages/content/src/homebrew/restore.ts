import { SYSTEM_IDS } from "@grimoire/engine/systems";
import * as z from "zod";
import { loadLayout } from "./layouts.ts";
import { IMPORT_LIMITS } from "./limits.ts";
import { entryIn, type Pack, partsOfId, type Written } from "./pack.ts";
import { ownFields } from "./read-spell.ts";

const outline = z.object({
  id: z.string().max(100),
  name: z.string().min(1).max(120),
  system: z.enum(SYSTEM_IDS),
  spells: z.array(z.looseObject({ id: z.string(), basis: z.literal("homebrew") })).max(IMPORT_LIMITS.rows),
  tables: z.record(z.string(), z.unknown()),
});

/** A saved pack, checked again and with any missing defaults filled in, or nothing if it is damaged. */
export async function restorePack(saved: unknown): Promise<Pack | undefined> {
  const { data } = outline.safeParse(saved, { jitless: true });
  if (!data) return undefined;
  const layout = await loadLayout(data.system);
  const pack: Pack = { ...data, spells: [], tables: {} };
  for (const entry of data.spells) {
    const key = partsOfId(entry.id)?.key;
    const [spell, own] = [layout.spell, ownFields].map((schema) => schema.safeParse(entry, { jitless: true }).data);
    if (!key || !spell || !own) return undefined;
    pack.spells.push(entryIn(pack, key, { ...spell, ...own } as Written));
  }
  for (const [name, results] of Object.entries(data.tables)) {
    const table = layout.tables?.rows.safeParse(results, { jitless: true }).data;
    if (!table) return undefined;
    pack.tables[name] = table;
  }
  return pack;
}
