import { createContext, type ReactNode, use, useState } from "react";
import { formatIn, type Unit } from "./axes";
import { Copied, useCopy } from "./copy";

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
  const { latest, copy, dismiss } = useCopy();
  const linkOf = use(ChartLink);
  const headings = [corner, ...columns.map(({ label }) => label)];
  const exporter = (): Promise<typeof import("./chart-export")> => import("./chart-export");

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
          <button type="button" className={button} onClick={() => copy("Link", linkOf())} onBlur={dismiss}>
            Copy link
          </button>
        )}
        <Copied of={latest} />
      </div>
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
