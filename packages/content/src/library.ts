import type { SystemId } from "@grimoire/engine/systems";
import type { Basis, Entry } from "./entry.ts";

/** One numbered rule, as plain text. Its id is its anchor in the rules reference. */
export interface Rule {
  id: string;
  basis: Basis | "switch" | "example";
  topic: string;
  text: string;
}

/** One section of a system's rules reference. */
export interface Topic {
  slug: string;
  title: string;
  markdown: string;
}

/** One entry of a glossary. */
export interface Term {
  slug: string;
  term: string;
  aliases: string[];
  definition: string;
  /** The rule that says most about it. */
  rule?: string | undefined;
}

/** Every system's terms, for wording that must be marked up without waiting for a rulebook. */
export type Glossaries = Record<SystemId, Term[]>;

/** A system's spells, and the tables that casting them needs. */
export interface Spellbook<Spell = unknown, Tables = unknown> {
  system: SystemId;
  entries: Entry<Spell>[];
  tables: Tables;
}

/** A system's rules reference and glossary. */
export interface Rulebook {
  system: SystemId;
  topics: Topic[];
  rules: Rule[];
  glossary: Term[];
}
