import { byName, type Column, type FacetColumn, type Listing, type Row, sift, sortBy } from "@grimoire/content/browse";
import type { Outlook, System } from "@grimoire/engine";
import type { SystemId } from "@grimoire/engine/systems";
import { CASTABLE } from "./castable";

/** How many rows are built ahead, and how many more are drawn at a time. */
export const PAGE = 24;

export interface SystemOdds {
  labels: System["outlookLabels"];
  outlooks: Record<string, Outlook>;
}

/** The odds that have been worked out so far. */
export type ListOdds = Partial<Record<SystemId, SystemOdds>>;

export const ODDS_SORTS = [
  { key: "my-chance", label: "My chance", figure: "chance", usual: "-my-chance" },
  { key: "my-cost", label: "My expected cost", figure: "cost", usual: "my-cost" },
  { key: "my-risk", label: "My risk", figure: "risk", usual: "my-risk" },
  { key: "my-effect", label: "My expected effect", figure: "effect", usual: "-my-effect" },
] as const;

/** One system's quantities. A list of several has none, since their scales differ. */
export function columnsOf({ quantities }: Listing, system: SystemId | undefined): Column[] {
  return quantities.filter((column) => column.system === system);
}

/** The facets to offer: those of every system and of the one in view, with only the values that some entry has. */
export function facetsOf(listing: Listing, page: SystemId | undefined, inView: SystemId | undefined): FacetColumn[] {
  const { count } = sift(listing, []);
  return listing.facets
    .filter(({ key, system }) => (system ? system === inView : !(page && key === "system")))
    .map((facet) => ({
      ...facet,
      values: [...count(facet)].flatMap(([value, entries]) => (entries || facet.key === CASTABLE.key ? value : [])),
    }))
    .filter(({ values }) => values.length > 0);
}

/** A sort is a key, with `-` before it for highest first. */
export function keyOf(sort: string): string {
  return sort.replace(/^-/, "");
}

export function reversed(sort: string): string {
  return sort.startsWith("-") ? keyOf(sort) : `-${sort}`;
}

/** The sort after a key is picked: best first, or the other way round if it was already in use. */
export function sortAfter(sort: string, key: string): string {
  return keyOf(sort) === key ? reversed(sort) : (ODDS_SORTS.find((odds) => odds.key === key)?.usual ?? key);
}

export function sorted(rows: Row[], sort: string, odds: ListOdds): Row[] {
  const key = keyOf(sort);
  const descending = key !== sort;
  if (!key) return rows;
  if (key === "name") return rows.toSorted((a, b) => byName(a.name, b.name) * (descending ? -1 : 1));
  const figure = ODDS_SORTS.find((candidate) => candidate.key === key)?.figure;
  if (!figure) return sortBy(rows, ({ quantities }) => quantities[key]?.value, descending);
  // Equal odds that were summed in another order differ in their last bits, and should still tie.
  const rounded = (value: number | null | undefined): number | null =>
    typeof value === "number" ? Number(value.toPrecision(12)) : null;
  return sortBy(rows, ({ id, system }) => rounded(odds[system]?.outlooks[id]?.[figure]), descending);
}

/** A table has room for three quantities, and the one sorted by is always among them. */
export function tableColumns(columns: Column[], sort: string): Column[] {
  const later = columns.slice(3).filter(({ key }) => key === keyOf(sort));
  return [...columns.slice(0, 3 - later.length), ...later];
}
