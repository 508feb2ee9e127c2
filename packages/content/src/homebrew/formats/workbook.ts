import { zipSync } from "fflate";
import { readXlsx, writeXlsx } from "hucre/xlsx";
import type { SystemLayout } from "../layouts.ts";
import { IMPORT_LIMITS, refuse } from "../limits.ts";
import { findHeader, joined, type Sheet, sheetOfGrid } from "../sheet.ts";
import { orRefuse, unzipped } from "./packed.ts";

type Worksheet = Awaited<ReturnType<typeof readXlsx>>["sheets"][number];

// A cell merged down a column, such as one School beside its spells, belongs to each of those rows.
function unmerged({ rows, merges = [] }: Worksheet): unknown[][] {
  for (const { startRow, endRow, startCol } of merges.slice(0, IMPORT_LIMITS.rows)) {
    for (const row of rows.slice(startRow + 1, Math.min(endRow, startRow + 1000) + 1)) {
      if (startCol < row.length) row[startCol] = rows[startRow]?.[startCol] ?? null;
    }
  }
  return rows;
}

/** Reads every visible worksheet that has a header of spells, or else the first with anything in it. */
export async function readWorkbook(bytes: Uint8Array, layout: SystemLayout): Promise<Sheet> {
  const { sheets } = await orRefuse(
    `The workbook cannot be read: it is damaged, is not .xlsx, or has cells far past the limit of 20,000 rows and ${IMPORT_LIMITS.columns} columns.`,
    async () => readXlsx(zipSync(await unzipped(bytes), { level: 0 })),
  );
  const filled = sheets.filter(({ rows }) => rows.some((row) => row.some((cell) => cell !== null)));
  const visible = filled.filter(({ hidden, veryHidden }) => !hidden && !veryHidden);
  const headed = visible.filter(({ rows }) => findHeader(rows, layout).known > 1);
  const read = headed.length > 0 ? headed : visible.slice(0, 1);
  if (read.length === 0) refuse("There is nothing to import: the workbook is empty.");
  const sheet = joined(read.map((each) => [each.name, sheetOfGrid(unmerged(each), layout)]));
  for (const { name } of filled.filter((each) => !read.includes(each))) {
    sheet.notes.push(`The worksheet "${name}" was passed over, as it is hidden or has no header of spells.`);
  }
  return sheet;
}

function cellOf(text: string): string | number | null {
  if (text.length > IMPORT_LIMITS.cell)
    refuse("A spell has more text than one cell of a workbook holds. Export as YAML or JSON.");
  if (/^(0|[1-9]\d{0,8})$/.test(text)) return Number(text);
  // In a workbook, _x0041_ is an escape for "A" unless its underscore is itself escaped.
  return text.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_") || null;
}

/** Text is stored as text, so no cell can become a formula. */
export function writeWorkbook(grid: string[][]): Promise<Uint8Array> {
  const columns = grid[0]?.map(() => ({ width: 22 })) ?? [];
  return writeXlsx({
    sheets: [{ name: "Spells", rows: grid.map((row) => row.map(cellOf)), columns, freezePane: { rows: 1 } }],
  });
}
