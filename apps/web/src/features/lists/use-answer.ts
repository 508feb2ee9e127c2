import { type Clause, type Listing, readFilter, searchWords } from "@grimoire/content/browse";
import type { SystemId } from "@grimoire/engine/systems";
import { useEffect, useMemo, useState } from "react";
import type { Library } from "@/features/search/library";
import type { Address } from "./address";

/** What a search for `words` found. */
export interface Found {
  words: string;
  edition: number;
  ids: string[];
  matches: string[];
}

/** An address with all that it takes to draw it. */
export interface Answer {
  address: Address;
  clauses: Clause[];
  found: Found;
}

const NOTHING: Found = { words: "", edition: 0, ids: [], matches: [] };

export async function find({ ask, edition }: Library, system: SystemId | undefined, words: string): Promise<Found> {
  return words ? { words, edition, ...(await ask(({ ids }) => ids.query({ system, q: words }))) } : NOTHING;
}

export interface Shelf {
  system: SystemId | undefined;
  library: Library;
  listing: Listing;
}

/**
 * The latest address whose search has come back. The box shows each letter at once, and the last results stand until
 * the next are ready. Suspending would do the same, but would render the list twice for every letter.
 */
export function useAnswer(address: Address, { system, library, listing }: Shelf, first: Found): Answer {
  const clauses = useMemo(() => readFilter(address.q, listing), [address.q, listing]);
  const words = searchWords(clauses);
  const [latest, setLatest] = useState(first);
  const found = words ? latest : NOTHING;
  const ready = !words || (latest.words === words && latest.edition === library.edition);

  useEffect(() => {
    if (ready) return;
    let wanted = true;
    find(library, system, words).then(
      (result) => wanted && setLatest(result),
      (error) =>
        wanted &&
        setLatest(() => {
          throw error;
        }),
    );
    return () => {
      wanted = false;
    };
  }, [ready, library, system, words]);

  const [answer, setAnswer] = useState({ address, clauses, found });
  if (ready && (answer.address !== address || answer.clauses !== clauses || answer.found !== found)) {
    setAnswer({ address, clauses, found });
  }
  return answer;
}
