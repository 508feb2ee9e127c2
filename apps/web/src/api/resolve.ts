import { loadSpellbook } from "@grimoire/content";
import { InputError } from "@grimoire/engine";
import { SYSTEM_IDS, type SystemId } from "@grimoire/engine/systems";
import * as z from "zod/mini";

export const systemId = z.enum(SYSTEM_IDS, { error: `must be one of: ${SYSTEM_IDS.join(", ")}` });

/** One of a system's procedures, views or series, by name. */
export function named<T>(field: string, known: Record<string, T>, name: string): T {
  if (Object.hasOwn(known, name)) return known[name] as T;
  throw new InputError([{ field, message: `must be one of: ${Object.keys(known).join(", ")}` }]);
}

/** The engine takes values, so this swaps entry ids in `spell` and `spells` for entries, and supplies the tables. */
export async function resolve(system: SystemId, input: Record<string, unknown>): Promise<Record<string, unknown>> {
  const { entries, tables } = await loadSpellbook(system);

  function entryFor(field: string, spell: unknown): unknown {
    if (typeof spell !== "string") return spell;
    const entry = entries.find(({ id, slug }) => id === spell || slug === spell);
    if (entry) return entry;
    const message = `there is no "${spell.slice(0, 80)}"; give an id such as ${entries[0]?.id}, or a whole spell`;
    throw new InputError([{ field, message }]);
  }

  // A caller may replace some of the tables and keep the rest.
  const resolved: Record<string, unknown> = {
    ...input,
    tables: { ...(tables as object), ...(input.tables as object) },
  };
  if ("spell" in input) resolved.spell = entryFor("spell", input.spell);
  if (Array.isArray(input.spells)) resolved.spells = input.spells.map((spell, at) => entryFor(`spells.${at}`, spell));
  return resolved;
}
