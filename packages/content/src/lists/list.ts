import { InputError } from "@grimoire/engine";
import { searchIds } from "../search/search.ts";
import { readFilter, searchWords } from "./filter.ts";
import { loadListing, type Row, type Scope } from "./listing.ts";
import { sift } from "./sift.ts";
import { sortBy } from "./sort.ts";

/** Which entries to list, and in what order. */
export interface ListQuery extends Scope {
  /** A typed filter, such as `school:warding cost<=4 -ritual`. */
  filter?: string | undefined;
  /** A quantity's key, with `-` before it for highest first. */
  sort?: string | undefined;
}

/** The entries that pass a typed filter, and any pieces of it that could not be read. */
export async function list({
  filter = "",
  sort,
  ...scope
}: ListQuery = {}): Promise<{ rows: Row[]; unread: { text: string; reason: string }[] }> {
  const listing = await loadListing(scope);
  const key = sort?.replace(/^-/, "");
  const keys = new Set(listing.quantities.map((column) => column.key));
  if (key && !keys.has(key)) {
    throw new InputError([{ field: "sort", message: `must be one of: ${[...keys].join(", ")}` }]);
  }

  const clauses = readFilter(filter, listing);
  const q = searchWords(clauses);
  const { rows } = sift(listing, clauses, q ? (await searchIds({ ...scope, q })).ids : []);
  return {
    rows: key ? sortBy(rows, ({ quantities }) => quantities[key]?.value, key !== sort) : rows,
    unread: clauses.flatMap((clause) => (clause.kind === "unread" ? { text: clause.text, reason: clause.reason } : [])),
  };
}
