import { sift, writeFilter } from "@grimoire/content/browse";
import type { SystemId } from "@grimoire/engine/systems";
import { memo, type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { INFO, SYSTEMS } from "@/systems/registry";
import { plural } from "@/ui/format";
import type { Address } from "./address";
import { EntryCards } from "./cards";
import { asksCastable, CASTABLE, withCastable } from "./castable";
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
import type { OnStance } from "./facets";
import { Filters } from "./filters";
import { Empty, OutOfReach, Unread } from "./notices";
import { EntryTable } from "./table";
import { Exports, SortAndView } from "./toolbar";
import type { Answer, Shelf } from "./use-answer";
import { usePlace } from "./use-place";

interface Props extends Shelf, Answer {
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

export const Results = memo(function Results(props: Props) {
  const { library, listing, address, clauses, found, filtersOpen, onChange, onStance, ...scope } = props;
  const searching = found.words !== "";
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
  const { drawn, drawMore } = usePlace(rows, `${address.q}\n${sort}`, settled, address.typed);
  const inTable = useMemo(() => tableColumns(columns, sort), [columns, sort]);
  const onSort = useCallback((by: string) => onChange({ sort: by }), [onChange]);
  const shown = { rows: rows.slice(0, drawn), system, odds, matches };
  const noun = system ? INFO[system].noun : "spell";

  return (
    <>
      <Filters
        open={filtersOpen}
        tally={plural(rows.length, noun)}
        count={sifted.count}
        {...{ facets, clauses, onStance, onChange }}
      />
      <div data-answers={address.q} data-sorted={sort} aria-busy={!oddsKnown}>
        <Unread of={unread} />
        <Casters system={system} odds={odds} library={library} onOdds={onOdds} />
        <div className="list-bar">
          <p role="status" className="font-semibold">
            {rows.length < listing.rows.length && `${rows.length} of `}
            {plural(listing.rows.length, scope.system ? noun : "spell")}
          </p>
          {rows.length > 0 && <Exports rows={rows} system={system} library={library} />}
          <SortAndView sort={sort} view={view} columns={columns} searching={searching} onChange={onChange} />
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
            sort={sort || (searching ? "" : "name")}
            onSort={onSort}
          />
        )}
        {drawMore && rows.length > drawn && <More left={rows.length - drawn} onNear={drawMore} />}
      </div>
    </>
  );
});
