import { writeFilter } from "@grimoire/content/browse";
import { type ComponentProps, type ReactNode, useSyncExternalStore } from "react";
import type { Address } from "./address";
import { Facets } from "./facets";

// From this width lists.css gives the filters a column of their own.
const wide = window.matchMedia("(width >= 64rem)");

function onResize(listener: () => void): () => void {
  wide.addEventListener("change", listener);
  return () => wide.removeEventListener("change", listener);
}

interface Props extends ComponentProps<typeof Facets> {
  open: boolean;
  tally: string;
  onChange(change: Partial<Address>): void;
}

/** The facets, which on a phone are not even counted until they are opened. */
export function Filters({ open, tally, onChange, ...facets }: Props): ReactNode {
  const beside = useSyncExternalStore(onResize, () => wide.matches);
  if (!open && !beside) return <aside id="filters" hidden />;
  const words = facets.clauses.filter((clause) => clause.kind === "words" && !clause.not);
  return (
    <aside id="filters" aria-label="Filters" className="list-facets">
      <p className="flex min-h-11 items-center justify-between gap-3">
        <span className="eyebrow">Filters{!beside && ` · ${tally}`}</span>
        {words.length < facets.clauses.length && (
          <button type="button" className="link p-2 text-sm" onClick={() => onChange({ q: writeFilter(words) })}>
            Clear filters
          </button>
        )}
      </p>
      <Facets {...facets} />
    </aside>
  );
}
