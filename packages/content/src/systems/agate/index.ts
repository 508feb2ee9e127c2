import type { BacklashTables, Working } from "@grimoire/engine/agate";
import type { Entry } from "../../entry.ts";
import { spellbook } from "../../generated/agate-spells.ts";
import { entryIn, searchIn } from "../../look-up.ts";
import { profile } from "./profile.ts";

/** Every Agate Working, in order of name. They are stand-ins, and not the game's own. */
export const spells: readonly Entry<Working>[] = spellbook.entries as Entry<Working>[];

/** Each School's Backlash table. Pass them to a procedure as `tables`, or a Backlash names no mishap. */
export const tables = spellbook.tables as BacklashTables;

/** The Working with a slug such as `cinder-lash`, or with that id. It throws an `InputError` if there is none. */
export function getSpell(slug: string): Entry<Working> {
  return entryIn(spells, slug);
}

/** Agate Workings by name, purpose or wording, best first, and through typos. */
export function search(query: string): Promise<Entry<Working>[]> {
  return searchIn(spells, profile, query);
}
