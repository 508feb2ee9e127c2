import { SYSTEM_IDS, type SystemId } from "@grimoire/engine/systems";
import { loadSpellbook } from "../catalogue.ts";
import type { Entry } from "../entry.ts";
import type { Profile } from "../profile.ts";
import { loadProfile } from "../systems/index.ts";
import { byName } from "./sort.ts";

interface Figure {
  value: number | null;
  text: string;
}

/** One entry, as a list needs it. */
export interface Row extends Pick<Entry, "id" | "name" | "system" | "slug" | "summary" | "basis"> {
  /** Its school or the like. */
  kind: string;
  facets: Record<string, readonly string[]>;
  quantities: Record<string, Figure>;
}

/** A facet or a quantity, as a list names it. */
export interface Column {
  key: string;
  label: string;
  /** The system that it belongs to, unless it serves them all. */
  system?: SystemId;
}

/** A facet, with the values to offer. */
export interface FacetColumn extends Column {
  values: string[];
}

/** All that filtering and sorting need, as plain JSON. Rows come in order of name. */
export interface Listing {
  facets: FacetColumn[];
  quantities: Column[];
  rows: Row[];
}

export interface Scope {
  system?: SystemId | undefined;
  homebrew?: readonly Entry[] | undefined;
}

/** Each system in scope, with its built-in entries and then its homebrew. */
export function loadShelves({
  system,
  homebrew = [],
}: Scope): Promise<{ system: SystemId; profile: Profile; entries: Entry[] }[]> {
  return Promise.all(
    (system ? [system] : SYSTEM_IDS).map(async (id) => {
      const [profile, { entries }] = await Promise.all([loadProfile(id), loadSpellbook(id)]);
      return { system: id, profile, entries: [...entries, ...homebrew.filter((entry) => entry.system === id)] };
    }),
  );
}

function rowOf(entry: Entry, { facets, quantities }: Profile): Row {
  const { id, name, system, slug, summary, basis } = entry;
  return {
    ...{ id, name, system, slug, summary, basis },
    kind: facets[0]?.of(entry).join(", ") ?? "",
    facets: { system: [system], basis: [basis], ...Object.fromEntries(facets.map(({ key, of }) => [key, of(entry)])) },
    quantities: Object.fromEntries(quantities.map(({ key, of }) => [key, of(entry)])),
  };
}

// A value that no entry has yet stays on offer if the game names it, so that asking for it is no mistake.
function valuesOf(rows: Row[], key: string, order: readonly string[] = []): string[] {
  return [...new Set([...order, ...[...new Set(rows.flatMap(({ facets }) => facets[key] ?? []))].sort(byName)])];
}

/** Loads the rows and columns of a list. */
export async function loadListing(scope: Scope = {}): Promise<Listing> {
  const shelves = (await loadShelves(scope)).map((shelf) => ({
    ...shelf,
    rows: shelf.entries.map((entry) => rowOf(entry, shelf.profile)),
  }));
  const rows = shelves.flatMap((shelf) => shelf.rows).sort((a, b) => byName(a.name, b.name));
  return {
    facets: [
      { key: "system", label: "System", values: shelves.map(({ system }) => system) },
      ...shelves.flatMap(({ system, profile, rows: own }) =>
        profile.facets.map(({ key, label, order }) => ({ key, label, system, values: valuesOf(own, key, order) })),
      ),
      {
        key: "basis",
        label: "Basis",
        values: valuesOf(rows, "basis", ["chapter", "published", "stand-in", "homebrew"]),
      },
    ],
    quantities: shelves.flatMap(({ system, profile }) =>
      profile.quantities.map(({ key, label }) => ({ key, label, system })),
    ),
    rows,
  };
}
