import { folded, quoted, textOf } from "./cells.ts";
import type { SystemLayout } from "./layouts.ts";
import { checkColumns, checkRows, refuse } from "./limits.ts";

export interface Row {
  /** Where to find it, such as "row 7" or "fire.yaml, spell 2". */
  place: string;
  /** By header. A cell is text, or any value of JSON or YAML. */
  cells: Map<string, unknown>;
  /** Why it could not be split into cells. */
  broken?: string;
}

/** Every format is read into this, so that all are matched and checked alike. */
export interface Sheet {
  rows: Row[];
  /** What an exported file says of its pack. */
  about: { system?: string | undefined; id?: string | undefined; name?: string | undefined };
  /** What was passed over, and why. */
  notes: string[];
}

const HEADER_DEPTH = 50;

/** The row that names the most columns, since a title may stand above it. */
export function findHeader(grid: unknown[][], layout: SystemLayout): { at: number; known: number } {
  const top = grid.slice(0, HEADER_DEPTH).map((cells) => cells.map(textOf).filter(Boolean));
  const counts = top.map((cells) => new Set(cells.flatMap((cell) => layout.columnFor(cell.slice(0, 200)) ?? [])).size);
  const known = Math.max(0, ...counts);
  if (known > 1) return { at: counts.indexOf(known), known };
  // With headers that we do not know, the first full row is offered for matching by hand.
  const widest = Math.max(0, ...top.map((cells) => cells.length));
  return { at: top.findIndex((cells) => cells.length > widest / 2), known };
}

function headersOf(cells: unknown[]): string[] {
  const counts = new Map<string, number>();
  return cells.map((cell, at) => {
    const header = textOf(cell).replace(/\s+/g, " ").slice(0, 100) || `Column ${at + 1}`;
    const count = (counts.get(header) ?? 0) + 1;
    counts.set(header, count);
    return count > 1 ? `${header} (${count})` : header;
  });
}

function withoutTail(cells: unknown[]): unknown[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell !== null && textOf(cell) !== "") + 1);
}

/** Reads the rows under a grid's header. `broken` holds the rows that could not be split, by index. */
export function sheetOfGrid(grid: unknown[][], layout: SystemLayout, broken = new Map<number, string>()): Sheet {
  const { at } = findHeader(grid, layout);
  const header = grid[at] ?? refuse("There is nothing to import: no header row was found.");
  const named = withoutTail(header);
  const headers = headersOf(header);
  const signature = named.map((cell) => folded(textOf(cell))).join();
  const sheet: Sheet = { rows: [], about: {}, notes: [] };
  checkColumns(named.length);

  for (let index = at + 1; index < grid.length; index++) {
    const place = `row ${index + 1}`;
    const cells = withoutTail(grid[index] ?? []);
    checkColumns(cells.length);
    const texts = cells.map(textOf);
    const fault =
      broken.get(index) ?? (cells.length > header.length ? overfull(cells.length, header.length) : undefined);
    const [first = ""] = texts;
    if ((first.startsWith("#") && cells.length < 3) || /^(grand |sub)?totals?:?$/i.test(first)) {
      sheet.notes.push(`Row ${index + 1} was passed over as a comment or a total: ${quoted(first)}.`);
    } else if (fault) {
      sheet.rows.push({ place, cells: new Map(), broken: fault });
    } else if (!texts.every((text) => /^[-:]*$/.test(text)) && texts.map(folded).join() !== signature) {
      const filled = headers
        .slice(0, Math.max(named.length, cells.length))
        .map((name, column) => [name, cells[column]] as const);
      sheet.rows.push({
        place,
        cells: new Map(filled.filter(([, cell], column) => textOf(header[column]) || textOf(cell))),
      });
    }
    checkRows(sheet.rows.length);
  }
  return sheet;
}

function overfull(cells: number, headers: number): string {
  return `has ${cells} cells under ${headers} headers; put quotes around any text that holds the separator`;
}

/** Several files or worksheets as one. Each row's place says which it came from. */
export function joined(parts: [name: string, sheet: Sheet][]): Sheet {
  const [only, other] = parts;
  if (only && !other) return only[1];
  const rows = parts.flatMap(([name, sheet]) => sheet.rows.map((row) => ({ ...row, place: `${name}, ${row.place}` })));
  checkRows(rows.length);
  const notes = parts.flatMap(([name, sheet]) => sheet.notes.map((note) => `${name}: ${note}`));
  return { rows, notes, about: Object.assign({}, ...parts.map(([, { about }]) => about)) };
}
