import type { Clause, FacetColumn, Listing } from "@grimoire/content/browse";
import type { ListOdds } from "./columns";

/** The one facet that depends on the reader. It is offered at once, and rows gain it as their odds arrive. */
export const CASTABLE: FacetColumn = { key: "castable", label: "My caster can cast this", values: ["Yes", "No"] };

export function offerCastable(listing: Listing): Listing {
  const after = listing.facets.findIndex(({ key }) => key === "system") + 1;
  return { ...listing, facets: listing.facets.toSpliced(after, 0, CASTABLE) };
}

export function withCastable(listing: Listing, odds: ListOdds): Listing {
  const rows = listing.rows.map((row) => {
    const refusals = odds[row.system]?.outlooks[row.id]?.refusals;
    return refusals ? { ...row, facets: { ...row.facets, [CASTABLE.key]: [refusals.length > 0 ? "No" : "Yes"] } } : row;
  });
  return { ...listing, rows };
}

export function asksCastable(clause: Clause): boolean {
  return clause.kind === "facet" && clause.picks.some(({ key }) => key === CASTABLE.key);
}
