import { useSyncExternalStore } from "react";

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** What follows `#` in the address. */
export function useHash(): string {
  return useSyncExternalStore(onHashChange, () => location.hash.slice(1));
}
