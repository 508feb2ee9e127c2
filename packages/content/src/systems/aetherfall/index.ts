import type { Spell } from "@grimoire/engine/aetherfall";
import type { Entry } from "../../entry.ts";
import { spellbook } from "../../generated/aetherfall-spells.ts";
import { entryIn, searchIn } from "../../look-up.ts";
import { profile } from "./profile.ts";

/** Every Aetherfall spell, in order of name. */
export const spells: readonly Entry<Spell>[] = spellbook.entries as Entry<Spell>[];

/** The spell with a slug such as `force`, or with that id. It throws an `InputError` if there is none. */
export function getSpell(slug: string): Entry<Spell> {
  return entryIn(spells, slug);
}

/** Aetherfall spells by name, purpose or wording, best first, and through typos. */
export function search(query: string): Promise<Entry<Spell>[]> {
  return searchIn(spells, profile, query);
}
