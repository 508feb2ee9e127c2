export { findEntry, loadRulebook, loadSpellbook } from "./catalogue.ts";
export type { Basis, Entry } from "./entry.ts";
export { glossaries } from "./generated/glossaries.ts";
export type { Rule, Rulebook, Spellbook, Term, Topic } from "./library.ts";
export { exportList } from "./lists/export-list.ts";
export {
  type Clause,
  LONGEST_FILTER,
  readFilter,
  type Stance,
  searchWords,
  stanceOn,
  withStance,
  writeFilter,
} from "./lists/filter.ts";
export { type ListQuery, list } from "./lists/list.ts";
export { type Column, type FacetColumn, type Listing, loadListing, type Row } from "./lists/listing.ts";
export { type Sifted, sift } from "./lists/sift.ts";
export { byName, sortBy } from "./lists/sort.ts";
export type { Facet, Labelled, Profile, Quantity } from "./profile.ts";
export { basisOfRule, RULE_MARK } from "./rule-ids.ts";
export { type Hit, LONGEST_QUERY, type SearchQuery, search, searchIds } from "./search/search.ts";
export { marksIn } from "./search/words.ts";
export { loadProfile } from "./systems/index.ts";
