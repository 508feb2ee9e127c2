import type { Refusal } from "@grimoire/engine";
import { memo, type ReactNode } from "react";
import { Marked } from "@/features/search/marked";
import { formatAmount, formatChance } from "@/ui/format";
import { OddsBar } from "@/ui/odds-strip";
import { keyOf, sortAfter } from "./columns";
import { costText, Kind, Name, Reasons, type RowProps, type RowsProps } from "./row-parts";

interface Sorting {
  sort?: string;
  onSort?: ((sort: string) => void) | undefined;
}

const Heading = memo(function Heading({ by, sort = "", onSort, children }: Sorting & { by: string; children: string }) {
  const order = keyOf(sort) === by ? (sort === by ? "ascending" : "descending") : undefined;
  return (
    <th scope="col" aria-sort={order} data-column={by}>
      {onSort ? (
        <button type="button" onClick={() => onSort(sortAfter(sort, by))}>
          {children}
        </button>
      ) : (
        children
      )}
    </th>
  );
});

/** A popover needs no script, and does not move the rows as their odds arrive. */
function WhyNot({ row, of }: Pick<RowProps, "row"> & { of: readonly Refusal[] }): ReactNode {
  const id = `why-not/${row.id}`;
  return (
    <>
      <button type="button" className="list-why" popoverTarget={id} aria-label={`Can't cast ${row.name}: why?`}>
        Can't cast
      </button>
      <div id={id} popover="auto" className="panel list-why-not">
        <Reasons of={of} />
      </div>
    </>
  );
}

interface Extras {
  effect: boolean;
  /** Whether each row spells out why it cannot be cast, with no need to ask. */
  explain?: boolean | undefined;
}

const Line = memo(function Line({ row, columns, mixed, odds, matches, effect, explain }: RowProps & Extras) {
  const outlook = odds?.outlooks[row.id];
  return (
    <tr id={row.id} data-row data-system={mixed ? row.system : undefined}>
      <th scope="row">
        <Name row={row} matches={matches} /> <Kind row={row} mixed={mixed} />
        <p className="list-summary">
          <Marked text={row.summary} matches={matches} />
        </p>
        {explain && outlook && <Reasons of={outlook.refusals} />}
      </th>
      {columns.map(({ key, label }) => (
        <td key={key} data-label={label}>
          {row.quantities[key]?.text}
        </td>
      ))}
      <td data-odds="chance">
        {outlook && (
          <>
            <b>{formatChance(outlook.chance)}</b>
            <OddsBar bands={outlook.bands} className="mt-1 h-2" />
            {!explain && outlook.refusals.length > 0 && <WhyNot row={row} of={outlook.refusals} />}
          </>
        )}
      </td>
      <td data-odds="cost" data-label={odds?.labels.cost}>
        {outlook && costText(outlook)}
      </td>
      <td data-odds="risk" data-label={odds?.labels.risk}>
        {outlook && formatChance(outlook.risk)}
      </td>
      {effect && (
        <td data-odds="effect" data-label={odds?.labels.effect}>
          {outlook && (outlook.effect === null ? "—" : formatAmount(outlook.effect))}
        </td>
      )}
    </tr>
  );
});

export function EntryTable({
  rows,
  columns,
  system,
  odds,
  matches,
  explain,
  ...sorting
}: RowsProps & Sorting & Pick<Extras, "explain">): ReactNode {
  const effect = keyOf(sorting.sort ?? "") === "my-effect";
  const headings = [
    { key: "name", label: "Name" },
    ...columns,
    { key: "my-chance", label: "My chance" },
    { key: "my-cost", label: "My cost" },
    { key: "my-risk", label: "My risk" },
    ...(effect ? [{ key: "my-effect", label: "My effect" }] : []),
  ];
  return (
    <table className="list-table">
      <thead>
        <tr>
          {headings.map(({ key, label }) => (
            <Heading key={key} by={key} {...sorting}>
              {label}
            </Heading>
          ))}
        </tr>
      </thead>
      <tbody>
        {/* Keyed by place: rewording a row costs far less than building another. */}
        {rows.map((row, at) => (
          <Line key={at} {...{ row, columns, matches, effect, explain }} mixed={!system} odds={odds[row.system]} />
        ))}
      </tbody>
    </table>
  );
}
