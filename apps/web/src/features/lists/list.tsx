import { readFilter, searchWords, withStance } from "@grimoire/content/browse";
import type { SystemId } from "@grimoire/engine/systems";
import { useSuspenseQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useCallback, useDeferredValue, useState } from "react";
import { useLibrary } from "@/features/search/library";
import { readAddress, useAddress } from "./address";
import { offerCastable } from "./castable";
import type { OnStance } from "./facets";
import { FilterField } from "./filter-field";
import { Results } from "./results";
import { type Found, find, type Shelf, useAnswer } from "./use-answer";

function Frame({ first, ...shelf }: Shelf & { first: Found }): ReactNode {
  const { system, library, listing } = shelf;
  const [address, change] = useAddress();
  const answer = useAnswer(address, shelf, first);
  const [filtersOpen, setFiltersOpen] = useState(false);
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
      <Results {...shelf} {...answer} {...{ filtersOpen, onStance }} onChange={change} />
    </div>
  );
}

/** Waits for the listing and for the search that the page opens on. Typing redraws only what is within. */
export default function List({ system }: { system: SystemId | undefined }): ReactNode {
  const library = useDeferredValue(useLibrary());
  const [{ q }] = useState(readAddress(useSearchParams().toString()));
  const { data: listing } = useSuspenseQuery({
    queryKey: ["listing", system, library.edition],
    queryFn: async () => offerCastable(await library.ask((api) => api.listing.query({ system }))),
    gcTime: 30 * 60_000,
  });
  const words = searchWords(readFilter(q, listing));
  const { data: first } = useSuspenseQuery({
    queryKey: ["found", system, library.edition, words],
    queryFn: () => find(library, system, words),
  });
  return <Frame {...{ system, library, listing, first }} />;
}
