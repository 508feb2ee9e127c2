import { SYSTEM_IDS, type SystemId, systemId } from "@grimoire/engine/systems";
import type { Entry } from "./entry.ts";
import type { Rulebook, Spellbook } from "./library.ts";

const SPELLBOOKS: Record<SystemId, () => Promise<{ spellbook: Spellbook }>> = {
  aetherfall: () => import("./generated/aetherfall-spells.ts"),
  "iron-and-aether": () => import("./generated/iron-and-aether-spells.ts"),
  agate: () => import("./generated/agate-spells.ts"),
  niyala: () => import("./generated/niyala-spells.ts"),
  earthdawn: () => import("./generated/earthdawn-spells.ts"),
};

const RULEBOOKS: Record<SystemId, () => Promise<{ rulebook: Rulebook }>> = {
  aetherfall: () => import("./generated/aetherfall-rules.ts"),
  "iron-and-aether": () => import("./generated/iron-and-aether-rules.ts"),
  agate: () => import("./generated/agate-rules.ts"),
  niyala: () => import("./generated/niyala-rules.ts"),
  earthdawn: () => import("./generated/earthdawn-rules.ts"),
};

/** One system's entries and tables. Loading it loads no other system. */
export async function loadSpellbook(system: SystemId): Promise<Spellbook> {
  return (await SPELLBOOKS[systemId(system)]()).spellbook;
}

/** One system's rules reference and glossary. */
export async function loadRulebook(system: SystemId): Promise<Rulebook> {
  return (await RULEBOOKS[systemId(system)]()).rulebook;
}

/** The entry with an id such as `aetherfall/force`, if there is one. */
export async function findEntry(id: string): Promise<Entry | undefined> {
  const system = SYSTEM_IDS.find((candidate) => id.startsWith(`${candidate}/`));
  return system && (await loadSpellbook(system)).entries.find((entry) => entry.id === id);
}
