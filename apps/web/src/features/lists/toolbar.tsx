import type { Column, Row } from "@grimoire/content/browse";
import type { SystemId } from "@grimoire/engine/systems";
import { useMutation } from "@tanstack/react-query";
import { memo, type ReactNode } from "react";
import { idsPath } from "@/features/reference/ids";
import type { Library } from "@/features/search/library";
import { download } from "@/ui/download";
import { Glyph } from "@/ui/icons";
import { Link } from "@/ui/link";
import { Failure } from "@/ui/notices";
import type { Address } from "./address";
import { keyOf, ODDS_SORTS, reversed, sortAfter } from "./columns";

const VIEWS = [
  { view: "", label: "Table", icon: "M4 6h16M4 12h16M4 18h16" },
  { view: "cards", label: "Cards", icon: "M4 4h7v7H4ZM13 4h7v7h-7ZM4 13h7v7H4ZM13 13h7v7h-7Z" },
];

interface SortProps {
  sort: string;
  view: string;
  columns: Column[];
  searching: boolean;
  onChange(change: Partial<Address>): void;
}

export const SortAndView = memo(function SortAndView({ sort, view, columns, searching, onChange }: SortProps) {
  const inUse = sort || (searching ? "" : "name");
  const descending = inUse.startsWith("-");
  const options = [
    ...(searching ? [{ key: "", label: "Best match" }] : []),
    { key: "name", label: "Name" },
    ...ODDS_SORTS,
    ...columns,
  ];
  return (
    <div className="flex items-center gap-1 max-sm:w-full sm:ml-auto">
      <label className="flex min-w-0 grow items-center gap-2">
        <span className="shrink-0 text-sm font-semibold text-soft">Sort by</span>
        <select
          className="input"
          value={keyOf(inUse)}
          onChange={({ target }) => onChange({ sort: target.value && sortAfter("", target.value) })}
        >
          {options.map(({ key, label }) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <button
        type="button"
        className="btn btn-quiet"
        aria-label={`Reverse the order, now ${descending ? "highest" : "lowest"} first`}
        disabled={!inUse}
        onClick={() => onChange({ sort: reversed(inUse) })}
      >
        <Glyph path={descending ? "M12 4v16m-6-6 6 6 6-6" : "M12 20V4m-6 6 6-6 6 6"} />
      </button>
      {VIEWS.map((option) => (
        <button
          key={option.view}
          type="button"
          className="btn btn-quiet aria-pressed:bg-wash aria-pressed:text-accent"
          aria-label={option.label}
          aria-pressed={view === option.view}
          onClick={() => onChange({ view: option.view })}
        >
          <Glyph path={option.icon} />
        </button>
      ))}
    </div>
  );
});

// The print page is given its entries in its address, and static hosts refuse one much longer than this.
const LONGEST_ADDRESS = 8000;
const SHORTEST_ID = 10;

const TYPES = { csv: "text/csv", json: "application/json" };

/** Takes the whole list away, in its order: as a file, or to paper. */
export function Exports({
  rows,
  system,
  library,
}: {
  rows: Row[];
  system: SystemId | undefined;
  library: Library;
}): ReactNode {
  const ids = (): string[] => rows.map(({ id }) => id);
  const print = rows.length * SHORTEST_ID <= LONGEST_ADDRESS ? idsPath("/print", ids()) : undefined;
  const { mutate: save, error } = useMutation({
    networkMode: "always",
    async mutationFn(format: keyof typeof TYPES) {
      const text = await library.ask((api) => api.export.query({ ids: ids(), format, system }));
      download(`${system ?? "grimoire"}-list.${format}`, TYPES[format], text);
    },
  });
  return (
    <div className="flex flex-wrap items-center text-sm *:p-2 max-sm:-mr-2 max-sm:ml-auto">
      {(["csv", "json"] as const).map((format) => (
        <button
          key={format}
          type="button"
          className="link"
          aria-label={`Export as ${format.toUpperCase()}`}
          onClick={() => save(format)}
        >
          {format.toUpperCase()}
        </button>
      ))}
      {print && print.length <= LONGEST_ADDRESS ? (
        <Link href={print} className="link">
          Print
        </Link>
      ) : (
        <span className="text-soft">Filter to print</span>
      )}
      <Failure of={error} />
    </div>
  );
}
