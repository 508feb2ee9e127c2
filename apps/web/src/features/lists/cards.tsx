import { memo, type ReactNode } from "react";
import { Marked } from "@/features/search/marked";
import { formatAmount, formatChance } from "@/ui/format";
import { OddsBar } from "@/ui/odds-strip";
import { costText, Kind, Name, Reasons, type RowProps, type RowsProps } from "./row-parts";

function Pairs({ of }: { of: [label: string, text: string | undefined][] }): ReactNode {
  return (
    <dl className="flex flex-wrap gap-x-5 gap-y-1.5 leading-tight">
      {of.map(([label, text]) => (
        <div key={label} className="min-w-0">
          <dt className="text-[0.8rem] text-soft">{label}</dt>
          <dd className="font-semibold">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

const Card = memo(function Card({ row, columns, mixed, odds, matches }: RowProps) {
  const outlook = odds?.outlooks[row.id];
  const own = columns.filter(({ system }) => system === row.system);
  return (
    <li id={row.id} data-row data-system={row.system} className="panel flex flex-col gap-3">
      <div>
        <Kind row={row} mixed={mixed} />
        <h2 className="text-2xl">
          <Name row={row} matches={matches} />
        </h2>
        <p className="reading mt-1 text-[1.05rem] leading-snug text-soft">
          <Marked text={row.summary} matches={matches} />
        </p>
      </div>
      <Pairs of={own.map(({ key, label }) => [label, row.quantities[key]?.text])} />
      <div className="mt-auto grid min-h-16 grid-cols-1 content-end gap-2">
        {odds && outlook && (
          <>
            <Reasons of={outlook.refusals} />
            <OddsBar bands={outlook.bands} className="h-3.5" />
            <Pairs
              of={[
                ["My chance", formatChance(outlook.chance)],
                [odds.labels.cost, costText(outlook)],
                [odds.labels.risk, formatChance(outlook.risk)],
                ...(outlook.effect === null
                  ? []
                  : [[odds.labels.effect, formatAmount(outlook.effect)] as [string, string]]),
              ]}
            />
          </>
        )}
      </div>
    </li>
  );
});

/** Each card shows all of its own system's quantities, so `columns` may hold every system's. */
export function EntryCards({ rows, columns, system, odds, matches }: RowsProps): ReactNode {
  return (
    <ul className="mt-2 grid grid-cols-[repeat(auto-fill,minmax(min(19rem,100%),1fr))] gap-4">
      {rows.map((row, at) => (
        <Card key={at} {...{ row, columns, matches }} mixed={!system} odds={odds[row.system]} />
      ))}
    </ul>
  );
}
