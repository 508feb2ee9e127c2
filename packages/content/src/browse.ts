/**
 * The parts of a reference's screens: the filter language, facets, sorting, export, highlighting and glossaries.
 *
 * @module
 */
export { glossaries } from "./generated/glossaries.ts";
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
export { type Column, type FacetColumn, type Listing, loadListing, type Row } from "./lists/listing.ts";
export { type Sifted, sift } from "./lists/sift.ts";
export { byName, sortBy } from "./lists/sort.ts";
export { basisOfRule, RULE_MARK } from "./rule-ids.ts";
export { LONGEST_QUERY } from "./search/indexes.ts";
export { searchIds } from "./search/search.ts";
export { marksIn } from "./search/words.ts";
