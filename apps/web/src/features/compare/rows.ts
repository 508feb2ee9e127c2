import type { Labelled } from "@grimoire/content";

export interface Row {
  label: string;
  /** One for each entry, and undefined where an entry has no such line. */
  cells: (string | undefined)[];
  differs: boolean;
}

/** Lines up several entries' labelled text by label. Lines of one entry that share a label share a cell. */
export function rowsOf(columns: readonly (readonly Labelled[])[]): Row[] {
  const labels = new Set(columns.flatMap((lines) => lines.map(({ label }) => label)));
  return [...labels].map((label) => {
    const cells = columns.map(
      (lines) => lines.flatMap((line) => (line.label === label ? line.text : [])).join("\n") || undefined,
    );
    return { label, cells, differs: new Set(cells).size > 1 };
  });
}
