import { quoted, textOf } from "./cells.ts";
import type { SystemLayout } from "./layouts.ts";
import { checkColumns, refuse } from "./limits.ts";
import type { Sheet } from "./sheet.ts";

/** Where one of a file's columns goes. */
export interface Match {
  header: string;
  /** A column's path, "extra" to keep it beside the spell, or "skip" to leave it out. */
  to: string;
  /** The first thing in it. */
  sample: string;
}

function fieldFor(name: string, layout: SystemLayout): string {
  if (name === "extra" || name === "skip") return name;
  return layout.columnFor(name)?.path ?? refuse(`There is no field called ${quoted(name)}.`);
}

/** Suggests a field for each header, apart from those in `chosen`. No field is given two columns that overlap. */
export function matchColumns(
  sheet: Sheet,
  layout: SystemLayout,
  chosen: Record<string, string> = {},
): { matches: Match[]; notes: string[] } {
  const samples = new Map<string, string>();
  for (const { cells } of sheet.rows) {
    for (const [header, cell] of cells) if (!samples.get(header)) samples.set(header, textOf(cell).slice(0, 80));
    checkColumns(samples.size);
  }
  const matches = [...samples].map(([header, sample]) => ({
    header,
    sample,
    to: Object.hasOwn(chosen, header)
      ? fieldFor(chosen[header] as string, layout)
      : (layout.columnFor(header)?.path ?? "extra"),
  }));

  // A choice outranks a column's own label, which outranks any other name for it.
  const rank = ({ header }: Match): number =>
    Object.hasOwn(chosen, header) ? 0 : layout.columnFor(header)?.label.toLowerCase() === header.toLowerCase() ? 1 : 2;
  const taken = new Map<string, string[]>();
  const notes: string[] = [];
  for (const match of matches.toSorted((a, b) => rank(a) - rank(b))) {
    const column = layout.allColumns.find(({ path }) => path === match.to);
    if (!column) continue;
    const earlier = taken.get(match.to) ?? [];
    const rival = earlier.find((header) =>
      sheet.rows.some(({ cells }) => cells.has(header) && cells.has(match.header)),
    );
    if (rival === undefined) {
      taken.set(match.to, [...earlier, match.header]);
    } else {
      notes.push(
        `${quoted(rival)} and ${quoted(match.header)} could both be ${column.label}. The first is used, and the second is kept beside it.`,
      );
      match.to = "extra";
    }
  }
  return { matches, notes };
}
