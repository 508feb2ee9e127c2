import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import type { Writeup } from "@/api/writeups";
import { Kind } from "@/features/lists/row-parts";
import { usePins } from "@/features/pins/use-pins";
import { EntryOutlook } from "@/features/reference/entry-outlook";
import { idsPath, MOST_COMPARED, readIds } from "@/features/reference/ids";
import { sourceLine } from "@/features/reference/source-line";
import { Missing, Opening, useWriteups } from "@/features/reference/use-writeups";
import { Wording } from "@/features/reference/wording";
import { entryPath } from "@/systems/paths";
import { Icon } from "@/ui/icons";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/notices";
import { rowsOf } from "./rows";

function compare(ids: readonly string[]): void {
  window.history.replaceState(null, "", idsPath("/compare", ids).replace("/compare", ""));
}

function Table({ writeups }: { writeups: Writeup[] }): ReactNode {
  const row = (label: string, cell: (writeup: Writeup, column: number) => ReactNode, look = ""): ReactNode => (
    <tr key={label} className={look}>
      <th scope="row" className="eyebrow sm:pt-2.5">
        {label}
      </th>
      {writeups.map((writeup, column) => {
        const content = cell(writeup, column);
        const { id, system, name } = writeup.entry;
        return (
          <td key={id} data-system={system} data-label={name} className={content ? "sm:pr-5" : "max-sm:hidden"}>
            {content ?? "–"}
          </td>
        );
      })}
    </tr>
  );
  return (
    <table className="sheet-table stacks sm:table-fixed">
      <thead>
        <tr>
          <td className="sm:w-30" />
          {writeups.map(({ entry }) => (
            <th key={entry.id} scope="col" data-system={entry.system} className="font-serif text-2xl text-accent">
              {entry.name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row("Game", ({ entry, kind }) => (
          <Kind row={{ ...entry, kind }} mixed />
        ))}
        {row("Summary", ({ entry }) => entry.summary)}
        {row("Your odds", ({ entry }) => (
          <EntryOutlook entry={entry} />
        ))}
        {rowsOf(writeups.map(({ stats }) => stats)).map(({ label, cells, differs }) =>
          row(label, (_, column) => cells[column], differs ? "sm:font-semibold" : "text-soft"),
        )}
        {rowsOf(writeups.map(({ passages }) => passages)).map(({ label, cells }) =>
          row(label, ({ entry }, column) => cells[column] && <Wording system={entry.system}>{cells[column]}</Wording>),
        )}
        {row("Source", ({ entry }) => sourceLine(entry), "text-sm text-soft")}
      </tbody>
    </table>
  );
}

export default function Compare(): ReactNode {
  const asked = readIds(useSearchParams());
  const { data, error } = useWriteups(asked.slice(0, MOST_COMPARED));
  const pinned = useWriteups(usePins().ids).data?.writeups ?? [];
  if (!data) return <Opening error={error} />;
  const ids = data.writeups.map(({ entry }) => entry.id);
  const spare = pinned.filter(({ entry }) => !ids.includes(entry.id));
  return (
    <div className="stack">
      <Missing ids={data.missing} />
      {asked.length > MOST_COMPARED && (
        <Notice kind="caution">
          The address names {asked.length} entries, and only the first {MOST_COMPARED} are compared.
        </Notice>
      )}
      <div className="flex flex-wrap items-center gap-2 print:hidden">
        {data.writeups.map(({ entry }) => (
          <span key={entry.id} data-system={entry.system} className="chip cursor-auto gap-0 py-0 pr-0">
            <Link href={entryPath(entry)} className="py-2 font-semibold text-accent hover:underline">
              {entry.name}
            </Link>
            <button
              type="button"
              className="btn btn-quiet rounded-full"
              aria-label={`Remove ${entry.name}`}
              onClick={() => compare(ids.filter((id) => id !== entry.id))}
            >
              <Icon name="close" className="size-4" />
            </button>
          </span>
        ))}
        {ids.length < MOST_COMPARED && spare.length > 0 && (
          <select
            aria-label="Add a pinned entry"
            className="input w-52"
            value=""
            onChange={({ target }) => compare([...ids, target.value])}
          >
            <option value="">Add a pinned entry</option>
            {spare.map(({ entry }) => (
              <option key={entry.id} value={entry.id}>
                {entry.name}
              </option>
            ))}
          </select>
        )}
      </div>
      {ids.length < 2 && spare.length === 0 && (
        <p className="reading">
          Open entries from the{" "}
          <Link href="/spells" className="link">
            list of spells
          </Link>
          , pin them, and add them here.
        </p>
      )}
      {ids.length > 0 && <Table writeups={data.writeups} />}
    </div>
  );
}
