import { InputError } from "@grimoire/engine";

/** What an import refuses to go past. */
export const IMPORT_LIMITS = {
  /** For a file, and for whatever a workbook, a link or YAML aliases unpack to. */
  bytes: 20 * 1024 * 1024,
  rows: 20_000,
  columns: 200,
  cells: 2_000_000,
  /** Characters in one cell, which is the most that Excel holds. */
  cell: 32_767,
} as const;

/** Stops with a sentence that says what is wrong and how to put it right. */
export function refuse(message: string): never {
  throw new InputError([{ field: "", message }]);
}

export function checkSize(bytes: number, subject = "The file is"): void {
  if (bytes > IMPORT_LIMITS.bytes) refuse(`${subject} over the limit of 20 MB.`);
}

export function checkRows(rows: number): void {
  if (rows > IMPORT_LIMITS.rows) refuse("The file is over the limit of 20,000 rows. Split it into several packs.");
}

export function checkColumns(columns: number): void {
  if (columns > IMPORT_LIMITS.columns) refuse(`The file is over the limit of ${IMPORT_LIMITS.columns} columns.`);
}

/** Refuses text with too many cells by counting their separators, before a parser has built each one. */
export function checkCells(text: string, separator: string): void {
  let cells = 0;
  for (let at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) {
    if (++cells > IMPORT_LIMITS.cells) refuse("The file is over the limit of 2,000,000 cells.");
  }
}
