export { findEntry, loadRulebook, loadSpellbook } from "./catalogue.ts";
export type { Basis, Entry } from "./entry.ts";
export type { Rule, Rulebook, Spellbook, Term, Topic } from "./library.ts";
export type { Facet, Labelled, Profile, Quantity } from "./profile.ts";
export { basisOfRule, RULE_MARK } from "./rule-ids.ts";
export { type Hit, type SearchQuery, search } from "./search.ts";
export { loadProfile } from "./systems/index.ts";
