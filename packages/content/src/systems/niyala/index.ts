import type { Spell } from "@grimoire/engine/niyala";
import type { Entry } from "../../entry.ts";
import { spellbook } from "../../generated/niyala-spells.ts";
import { entryIn, searchIn } from "../../look-up.ts";
import { profile } from "./profile.ts";

/** Every Niyala spell, in order of name. They are stand-ins, and not the game's own. */
export const spells: readonly Entry<Spell>[] = spellbook.entries as Entry<Spell>[];

/** The spell with a slug such as `control-fire`, or with that id. It throws an `InputError` if there is none. */
export function getSpell(slug: string): Entry<Spell> {
  return entryIn(spells, slug);
}

/** Niyala spells by name, purpose or wording, best first, and through typos. */
export function search(query: string): Promise<Entry<Spell>[]> {
  return searchIn(spells, profile, query);
}
