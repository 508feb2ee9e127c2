import { SYSTEM_IDS, type SystemId, systemId } from "@grimoire/engine/systems";
import type { Entry } from "./entry.ts";
import { BOOKS } from "./generated/books.ts";
import type { Rulebook, Spellbook } from "./library.ts";

/** One system's entries and tables. Loading it loads no other system. */
export async function loadSpellbook(system: SystemId): Promise<Spellbook> {
  return (await BOOKS[systemId(system)].spells()).spellbook;
}

/** One system's rules reference and glossary. */
export async function loadRulebook(system: SystemId): Promise<Rulebook> {
  return (await BOOKS[systemId(system)].rules()).rulebook;
}

/** The entry with an id such as `aetherfall/force`, if there is one. */
export async function findEntry(id: string): Promise<Entry | undefined> {
  const system = SYSTEM_IDS.find((candidate) => id.startsWith(`${candidate}/`));
  return system && (await loadSpellbook(system)).entries.find((entry) => entry.id === id);
}
