import { createContext, type ReactNode, use, useState } from "react";
import { formatIn, type Unit } from "./axes";

/** Gives the link to the view that a chart stands in. Charts offer a link only under one of these. */
export const ChartLink = createContext<(() => string | Promise<string>) | undefined>(undefined);

interface Props {
  title: string;
  columns: readonly { label: string; unit: Unit }[];
  corner: string;
  rows: readonly { id: string | number; head: string | number; values: readonly (number | null)[] }[];
}

/** A chart's other forms: a table, CSV, SVG and a link. */
export function ChartFooter({ title, corner, columns, rows }: Props): ReactNode {
  const [tabled, setTabled] = useState(false);
  const [copied, setCopied] = useState<{ link: string; done: boolean }>();
  const linkOf = use(ChartLink);
  const headings = [corner, ...columns.map(({ label }) => label)];
  const exporter = (): Promise<typeof import("./chart-export")> => import("./chart-export");

  async function copy(link: string): Promise<void> {
    // The clipboard is missing over plain HTTP and can be denied, and then the link is shown to copy by hand.
    const done = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    setCopied({ link, done: Boolean(done) });
  }

  const button =
    "min-h-9 cursor-pointer px-2 text-sm text-soft underline decoration-rule underline-offset-4 hover:text-accent";
  return (
    <div className="print:hidden">
      <div className="-mx-2 flex flex-wrap items-center">
        <button type="button" className={button} aria-expanded={tabled} onClick={() => setTabled(!tabled)}>
          Show as a table
        </button>
        <button
          type="button"
          className={button}
          onClick={async () =>
            (await exporter()).saveCsv(title, [headings, ...rows.map(({ head, values }) => [head, ...values])])
          }
        >
          CSV
        </button>
        <button
          type="button"
          className={button}
          onClick={async ({ currentTarget }) =>
            (await exporter()).saveSvg(title, currentTarget.closest("figure") as HTMLElement)
          }
        >
          SVG
        </button>
        {linkOf && (
          <button
            type="button"
            className={button}
            onClick={async () => copy(await linkOf())}
            onBlur={() => copied?.done && setCopied(undefined)}
          >
            Copy link
          </button>
        )}
        <span role="status" className="text-sm text-boon">
          {copied?.done && "Copied"}
        </span>
      </div>
      {copied && !copied.done && (
        <input
          readOnly
          aria-label="Link to copy"
          className="input"
          value={copied.link}
          onFocus={({ target }) => target.select()}
        />
      )}
      {tabled && (
        <table className="sheet-table" aria-label={title}>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ id, head, values }) => (
              <tr key={id}>
                <th scope="row">{head}</th>
                {columns.map(({ label, unit }, index) => (
                  <td key={label}>{formatIn(unit, values[index])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
