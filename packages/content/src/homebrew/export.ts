import { type Fields, valueAt } from "./cells.ts";
import { loadLayout, type SystemLayout } from "./layouts.ts";
import { type Pack, type Written, writtenOf } from "./pack.ts";
import { wordingOf } from "./read-spell.ts";
import { sparseDraftsOf } from "./write-spell.ts";

export const FORMATS = {
  xlsx: { label: "Excel", type: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet" },
  csv: { label: "CSV", type: "text/csv" },
  tsv: { label: "TSV", type: "text/tab-separated-values" },
  yaml: { label: "YAML", type: "application/yaml" },
  json: { label: "JSON", type: "application/json" },
  md: { label: "Markdown", type: "text/markdown" },
} as const;
export type Format = keyof typeof FORMATS;

function gridOf(pack: Pack, layout: SystemLayout): string[][] {
  const rows: Record<string, string>[] = [];
  const extras = new Set<string>();
  for (const entry of pack.spells) {
    for (const { cells, exact, extra = {} } of sparseDraftsOf(layout, writtenOf(entry))) {
      const details = Object.keys(exact).length > 0 ? JSON.stringify(exact) : "";
      const row: Record<string, string> = { ...cells, "grimoire.id": entry.id, "grimoire.details": details };
      for (const [header, text] of Object.entries(extra)) {
        extras.add(header);
        row[`extra.${header}`] = text;
      }
      rows.push(row);
    }
  }
  for (const [table, results] of Object.entries(pack.tables)) {
    for (const result of results) {
      const view = { mishap: { ...result, table } };
      const cells = layout.tables?.columns.map((column) => [
        column.path,
        wordingOf(column, valueAt(view, column.path), view),
      ]);
      rows.push({ ...Object.fromEntries(cells ?? []), "grimoire.id": `${pack.system}/${pack.id}--table` });
    }
  }
  for (const row of rows) row["grimoire.pack"] = pack.name;

  const usual = new Set(layout.columns.filter(({ section, shorthand }) => !section && !shorthand));
  const used = layout.allColumns.filter((column) => usual.has(column) || rows.some((row) => row[column.path]));
  const kept = [...extras].map((header) => ({
    path: `extra.${header}`,
    label: layout.columnFor(header) || /^Extra: /.test(header) ? `Extra: ${header}` : header,
  }));
  const ours = ({ path }: { path: string }): number => Number(path.startsWith("grimoire."));
  const columns = [...used, ...kept].sort((a, b) => ours(a) - ours(b));
  return [columns.map(({ label }) => label), ...rows.map((row) => columns.map(({ path }) => row[path] ?? ""))];
}

async function writeGrid(grid: string[][], format: Format): Promise<Uint8Array | string> {
  if (format === "xlsx") return (await import("./formats/workbook.ts")).writeWorkbook(grid);
  return (await import("./formats/delimited.ts")).writeDelimited(grid, format === "tsv" ? "\t" : ",");
}

/** A pack without what importing it will supply again. */
function bare({ id, name, system, spells, tables }: Pack): Fields & { spells: Fields[] } {
  const written = spells.map((entry) => ({ id: entry.id, ...writtenOf(entry) }));
  return { id, name, system, spells: written, ...(Object.keys(tables).length > 0 && { tables }) };
}

/** A pack as a file. Importing it gives the same pack. */
export async function exportPack(pack: Pack, format: Format): Promise<Uint8Array | string> {
  const { id, name, system, spells, tables } = pack;
  if (format === "json") return `${JSON.stringify({ id, name, system, spells, tables }, null, 2)}\n`;
  if (format === "yaml") return (await import("./formats/structured.ts")).writeYaml(bare(pack));
  const layout = await loadLayout(system);
  if (format !== "md") return writeGrid(gridOf(pack, layout), format);
  const { spells: written, ...about } = bare(pack);
  return (await import("./formats/markdown.ts")).writeMarkdown(about, written, layout);
}

export async function spellYaml(spell: Written): Promise<string> {
  return (await import("./formats/structured.ts")).writeYaml(spell);
}

/** A pack as text for a link. `readLink` gives it back. */
export async function linkText(pack: Pack): Promise<string> {
  return (await import("./formats/packed.ts")).packText(JSON.stringify(bare(pack)));
}

/** A spreadsheet with a system's usual columns and one example spell. */
export function template({ columns }: SystemLayout, format: "xlsx" | "csv"): Promise<Uint8Array | string> {
  const usual = columns.filter(({ section, shorthand }) => !section && !shorthand);
  return writeGrid([usual.map(({ label }) => label), usual.map(({ example = "" }) => example)], format);
}
