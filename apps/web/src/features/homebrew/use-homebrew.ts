import type { Entry } from "@grimoire/content";
import { createContext, use, useSyncExternalStore } from "react";
import { currentShelf, loadShelf, onShelfChange, type Shelf } from "./packs";

const NONE: Entry[] = [];
const entriesOf = new WeakMap<Shelf, Entry[]>();

function currentEntries(): Entry[] {
  const shelf = currentShelf();
  const entries = entriesOf.get(shelf) ?? shelf.packs.flatMap(({ on, spells }) => (on ? spells : []));
  entriesOf.set(shelf, entries);
  return entries.length > 0 ? entries : NONE;
}

/** The entries of the packs that are on. It does not suspend, so there are none until storage has been read. */
export function useHomebrew(): Entry[] {
  return useSyncExternalStore(onShelfChange, currentEntries, () => NONE);
}

/** The homebrew that came in a link. Within it, `useShelf` gives that and not the reader's own. */
export const SentShelf = createContext<Shelf | undefined>(undefined);

/** Every pack, on or off. It suspends until storage has been read. */
export function useShelf(): Shelf {
  use(loadShelf());
  const own = useSyncExternalStore(onShelfChange, currentShelf, currentShelf);
  return use(SentShelf) ?? own;
}
