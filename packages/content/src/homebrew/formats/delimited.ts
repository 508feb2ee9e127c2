import { parse } from "csv-parse/browser/esm/sync";
import Papa from "papaparse";
import type { SystemLayout } from "../layouts.ts";
import { checkCells, checkRows, IMPORT_LIMITS, refuse } from "../limits.ts";
import { findHeader, type Sheet, sheetOfGrid } from "../sheet.ts";

const DELIMITERS = ["\t", ",", ";", "|"];
// A spreadsheet would run a cell that begins with one of these. An apostrophe in front makes it text.
const FORMULA = /^'*[=+\-@]/;
// Empty rows among the spells are not counted as rows, up to this many in all.
const MOST_LINES = 2 * IMPORT_LIMITS.rows + 100;

function split(text: string, delimiter: string): { grid: string[][]; broken: Map<number, string> } {
  const grid: string[][] = [];
  const broken = new Map<number, string>();
  let filled = 0;
  parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    trim: delimiter !== "\t",
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
    on_skip(error) {
      const unclosed = error?.code === "CSV_QUOTE_NOT_CLOSED";
      broken.set(
        grid.length,
        unclosed
          ? "opens a quote that never closes, so the rows after it cannot be read"
          : 'has text after a closing quote; write a quote inside text as ""',
      );
      grid.push([]);
      checkRows(broken.size);
    },
    on_record(cells: string[]) {
      grid.push(cells.map((cell) => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell)));
      if (cells.some(Boolean)) checkRows(++filled - 100);
      if (grid.length > MOST_LINES) checkRows(grid.length);
      return null;
    },
  });
  return { grid, broken };
}

/** The separator under which the top of some text names the most columns, or failing that has the most cells. */
export function bestDelimiter(text: string, layout: SystemLayout): { delimiter: string; known: number } {
  const top = text
    .slice(0, 20_000)
    .split(/\r\n?|\n/, 50)
    .join("\n");
  const tried = DELIMITERS.map((delimiter) => {
    const { grid } = split(top, delimiter);
    const { at, known } = findHeader(grid, layout);
    return { delimiter, known, width: grid[at]?.length ?? 0 };
  });
  return tried.sort((a, b) => b.known - a.known || b.width - a.width)[0] ?? refuse("There is nothing to import.");
}

export function readDelimited(text: string, layout: SystemLayout): Sheet {
  const { delimiter } = bestDelimiter(text, layout);
  // A file that Excel saves may end with a million empty rows.
  let end = text.length;
  while (end > 0 && `${delimiter}\r\n`.includes(text.charAt(end - 1))) end--;
  const filled = text.slice(0, end);
  checkCells(filled, delimiter);
  const { grid, broken } = split(filled, delimiter);
  return sheetOfGrid(grid, layout, broken);
}

export function writeDelimited(grid: string[][], delimiter: string): string {
  // Excel reads a file as UTF-8 only if it begins with a byte-order mark.
  return `\ufeff${Papa.unparse(grid, { delimiter, escapeFormulae: FORMULA, quotes: (cell: string) => cell.includes("\t") })}\r\n`;
}
