/**
 * The catalogue and search across every system, each loaded when it is first asked for. For one game's spells with
 * their own types, import its subpath, such as `@grimoire/content/aetherfall`.
 *
 * @module
 */
export { findEntry, loadRulebook, loadSpellbook } from "./catalogue.ts";
export type { Basis, Entry } from "./entry.ts";
export type { Rule, Rulebook, Spellbook, Term, Topic } from "./library.ts";
export { type ListQuery, list } from "./lists/list.ts";
export type { Facet, Labelled, Profile, Quantity } from "./profile.ts";
export { type Hit, type SearchQuery, search } from "./search/search.ts";
export { loadProfile } from "./systems/index.ts";
