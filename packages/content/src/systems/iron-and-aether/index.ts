import type { Spell, Tables } from "@grimoire/engine/iron-and-aether";
import type { Entry } from "../../entry.ts";
import { spellbook } from "../../generated/iron-and-aether-spells.ts";
import { entryIn, searchIn } from "../../look-up.ts";
import { profile } from "./profile.ts";

/** Every Iron & Aether spell, in order of name. */
export const spells: readonly Entry<Spell>[] = spellbook.entries as Entry<Spell>[];

/** The misfire table. Pass it to a procedure as `tables`, or a misfire is left for the GM to look up. */
export const tables = spellbook.tables as Tables;

/** The spell with a slug such as `fireball`, or with that id. It throws an `InputError` if there is none. */
export function getSpell(slug: string): Entry<Spell> {
  return entryIn(spells, slug);
}

/** Iron & Aether spells by name, purpose or wording, best first, and through typos. */
export function search(query: string): Promise<Entry<Spell>[]> {
  return searchIn(spells, profile, query);
}
