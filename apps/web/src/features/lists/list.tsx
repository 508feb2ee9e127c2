import { type Listing, readFilter, searchWords, sift, withStance, writeFilter } from "@grimoire/content/browse";
import type { SystemId } from "@grimoire/engine/systems";
import { useSuspenseQuery } from "@tanstack/react-query";
import { memo, type ReactNode, useCallback, useDeferredValue, useEffect, useMemo, useRef, useState } from "react";
import { type Library, useLibrary } from "@/features/search/library";
import { INFO, SYSTEMS } from "@/systems/registry";
import { plural } from "@/ui/format";
import { type Address, useAddress } from "./address";
import { EntryCards } from "./cards";
import { asksCastable, CASTABLE, offerCastable, withCastable } from "./castable";
import { Casters } from "./casters";
import {
  columnsOf,
  facetsOf,
  keyOf,
  type ListOdds,
  ODDS_SORTS,
  type SystemOdds,
  sorted,
  tableColumns,
} from "./columns";
import { Facets, type OnStance } from "./facets";
import { FilterField } from "./filter-field";
import { Empty, OutOfReach, Unread } from "./notices";
import { EntryTable } from "./table";
import { Exports, SortAndView } from "./toolbar";
import { usePlace } from "./use-place";

interface Props {
  system: SystemId | undefined;
  library: Library;
  listing: Listing;
  address: Address;
  filtersOpen: boolean;
  onChange(change: Partial<Address>): void;
  onStance: OnStance;
}

function More({ left, onNear }: { left: number; onNear(): void }): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver(([seen]) => seen?.isIntersecting && onNear(), { rootMargin: "500px" });
    if (button.current) watcher.observe(button.current);
    return () => watcher.disconnect();
  }, [onNear]);
  return (
    <button ref={button} type="button" className="btn mt-4 w-full [overflow-anchor:none]" onClick={onNear}>
      Show more ({left} left)
    </button>
  );
}

const Results = memo(function Results({ library, listing, address, filtersOpen, onChange, onStance, ...scope }: Props) {
  const clauses = useMemo(() => readFilter(address.q, listing), [address.q, listing]);
  const q = searchWords(clauses);
  const { data: found } = useSuspenseQuery({
    queryKey: ["found", scope.system, library.edition, q],
    queryFn: () => library.ask(({ ids }) => ids.query({ system: scope.system, q })),
    initialData: q ? undefined : { ids: [], matches: [] },
    structuralSharing: false,
  });
  const [odds, setOdds] = useState<ListOdds>({});
  const onOdds = useCallback((id: SystemId, own: SystemOdds) => setOdds((all) => ({ ...all, [id]: own })), []);
  const judged = useMemo(() => withCastable(listing, odds), [listing, odds]);
  const sifted = useMemo(() => sift(judged, clauses, found.ids), [judged, clauses, found]);
  const matches = useMemo(() => new Set(found.matches), [found]);

  // The list of everything, narrowed to one system, gains that system's facets and columns.
  const named = SYSTEMS.filter(({ id }) =>
    clauses.some((clause) => clause.kind === "facet" && !clause.not && clause.picks.some(({ value }) => value === id)),
  );
  const system = scope.system ?? (named.length === 1 ? named[0]?.id : undefined);
  const columns = useMemo(() => columnsOf(listing, system), [listing, system]);
  const facets = useMemo(() => facetsOf(listing, scope.system, system), [listing, scope.system, system]);

  const keys = ["name", ...[...ODDS_SORTS, ...columns].map(({ key }) => key)];
  const sort = keys.includes(keyOf(address.sort)) ? address.sort : "";
  const view = address.view === "cards" ? address.view : "";
  const unread = [
    ...clauses.flatMap((clause) => (clause.kind === "unread" ? clause : [])),
    ...(sort === address.sort
      ? []
      : [{ text: `sort=${address.sort}`, reason: `this list sorts by ${keys.join(", ")}` }]),
    ...([view, "table"].includes(address.view)
      ? []
      : [{ text: `view=${address.view}`, reason: "the views are table and cards" }]),
    ...address.strays.map((text) => ({ text, reason: "a list's address has q, sort and view" })),
  ];

  const rows = useMemo(() => sorted(sifted.rows, sort, odds), [sifted, sort, odds]);
  const oddsKnown = (system ? [INFO[system]] : SYSTEMS).every(({ id }) => odds[id]);
  const byCaster = clauses.some(asksCastable);
  const settled = oddsKnown || !(byCaster || keyOf(sort).startsWith("my-"));
  const hidesRefused = byCaster && !rows.some(({ facets }) => facets[CASTABLE.key]?.includes("No"));
  const { drawn, drawMore } = usePlace(rows, `${address.q}\n${sort}`, settled);
  const inTable = useMemo(() => tableColumns(columns, sort), [columns, sort]);
  const shown = { rows: rows.slice(0, drawn), system, odds, matches };
  const noun = system ? INFO[system].noun : "spell";
  const filters = clauses.filter((clause) => clause.kind !== "words" || clause.not);

  return (
    <>
      <aside id="filters" aria-label="Filters" className={`list-facets ${filtersOpen ? "" : "max-lg:hidden"}`}>
        <p className="flex min-h-11 items-center justify-between gap-3">
          <span className="eyebrow">
            Filters <span className="lg:hidden">· {plural(rows.length, noun)}</span>
          </span>
          {filters.length > 0 && (
            <button
              type="button"
              className="link p-2 text-sm"
              onClick={() => onChange({ q: writeFilter(clauses.filter((clause) => !filters.includes(clause))) })}
            >
              Clear filters
            </button>
          )}
        </p>
        <Facets facets={facets} clauses={clauses} count={sifted.count} onStance={onStance} />
      </aside>
      <div data-answers={address.q} data-sorted={sort} aria-busy={!oddsKnown}>
        <Unread of={unread} />
        <Casters system={system} odds={odds} library={library} onOdds={onOdds} />
        <div className="list-bar">
          <p role="status" className="font-semibold">
            {rows.length < listing.rows.length && `${rows.length} of `}
            {plural(listing.rows.length, scope.system ? noun : "spell")}
          </p>
          {rows.length > 0 && <Exports rows={rows} system={system} library={library} />}
          <SortAndView sort={sort} view={view} columns={columns} searching={q !== ""} onChange={onChange} />
        </div>
        {hidesRefused && oddsKnown && (
          <OutOfReach
            count={sifted.count(CASTABLE).get("No") ?? 0}
            noun={noun}
            onShow={() =>
              onChange({
                q: writeFilter([...clauses.filter((clause) => !asksCastable(clause)), { text: "castable:no" }]),
              })
            }
          />
        )}
        {byCaster && !oddsKnown ? (
          <p className="py-8 text-soft">Working out what your caster can cast…</p>
        ) : rows.length === 0 ? (
          <Empty drops={sifted.drops} noun={noun} onFilter={(filter) => onChange({ q: filter })} />
        ) : view === "cards" ? (
          <EntryCards {...shown} columns={listing.quantities} />
        ) : (
          <EntryTable
            {...shown}
            columns={inTable}
            explain={byCaster}
            sort={sort || (q ? "" : "name")}
            onSort={(by) => onChange({ sort: by })}
          />
        )}
        {rows.length > drawn && <More left={rows.length - drawn} onNear={drawMore} />}
      </div>
    </>
  );
});

export default function List({ system }: { system: SystemId | undefined }): ReactNode {
  const library = useDeferredValue(useLibrary());
  const [address, change] = useAddress();
  const [filtersOpen, setFiltersOpen] = useState(false);
  const { data: listing } = useSuspenseQuery({
    queryKey: ["listing", system, library.edition],
    queryFn: async () => offerCastable(await library.ask((api) => api.listing.query({ system }))),
    gcTime: 30 * 60_000,
  });

  // The box shows each letter at once, and the last results stand until the next are ready.
  const answered = useDeferredValue(address);
  const onStance = useCallback<OnStance>(
    (key, value, stance) => change(({ q }) => ({ q: withStance(readFilter(q, listing), { key, value }, stance) })),
    [change, listing],
  );
  // Searching for nothing builds the index, so that the first letter finds it ready.
  const warm = (): void => void library.ask(({ ids }) => ids.query({ system, q: "" })).catch(() => {});

  return (
    <div className="list-frame">
      <div className="flex gap-2">
        <FilterField
          system={system}
          value={address.q}
          onFocus={warm}
          onChange={({ target }) => change({ q: target.value }, true)}
        />
        <button
          type="button"
          className="btn px-3 aria-expanded:bg-wash lg:hidden"
          aria-expanded={filtersOpen}
          aria-controls="filters"
          onClick={() => setFiltersOpen(!filtersOpen)}
        >
          Filters
        </button>
      </div>
      <Results {...{ system, library, listing, filtersOpen, onStance }} address={answered} onChange={change} />
    </div>
  );
}
