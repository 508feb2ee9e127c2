import { InputError } from "@grimoire/engine";
import * as z from "zod";
import { droppedFields } from "../dropped-fields.ts";
import { type Fields, isFields, quoted, setAt, textOf, tidy, valueAt } from "./cells.ts";
import type { Column } from "./columns.ts";
import type { SystemLayout } from "./layouts.ts";
import { IMPORT_LIMITS, refuse } from "./limits.ts";
import type { Written } from "./pack.ts";

/** One row, by column path. */
export interface Draft {
  cells: Fields;
  /** Earlier values. Each stands for as long as its cell still has its wording. */
  exact?: Fields;
  extra?: Record<string, string>;
}

/** Something to say about one field of one of a spell's rows. */
export interface Finding {
  row: number;
  /** The column's path, or nothing if it is about the row as a whole. */
  path: string;
  field: string;
  message: string;
}

export const ownFields = z.object({
  summary: z.string().max(2000, "must be at most 2000 characters").default(""),
  keywords: z.array(z.string().min(1).max(40, "must each be at most 40 characters")).max(30).default([]),
  extra: z.record(z.string().max(120), z.string().max(8000, "must be at most 8000 characters")).default({}),
});

const SHEET_ERROR = /^#(REF!|N\/A|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|ERROR!)$/;

/** A field's wording. A value too malformed to have any has none. */
export function wordingOf(column: Column, value: unknown, spell: unknown): string {
  try {
    return value === undefined || value === null ? "" : tidy(column.write(value as never, spell as never));
  } catch {
    return "";
  }
}

// Nested values of YAML and JSON are taken as they stand, but bare wording is read as a cell's would be.
function wordingIn(cell: unknown): string | undefined {
  if (cell instanceof Date)
    refuse(`holds the date ${textOf(cell)}, which a spreadsheet makes of text such as 1-3; format the cell as text`);
  if (Array.isArray(cell)) return undefined;
  if (!isFields(cell)) return textOf(cell);
  const keys = Object.keys(cell);
  return keys.length === 1 && keys[0]?.toLowerCase() === "text" && textOf(Object.values(cell)[0])
    ? textOf(Object.values(cell)[0])
    : undefined;
}

function readCell(column: Column, cell: unknown, was: unknown): { value: unknown; text: string } {
  const text = wordingIn(cell);
  if (text === undefined) return { value: Array.isArray(cell) ? readItems(column, cell) : cell, text: "" };
  if (text.length > IMPORT_LIMITS.cell) refuse(`must be at most ${IMPORT_LIMITS.cell} characters`);
  if (SHEET_ERROR.test(text)) refuse(`holds the spreadsheet error ${text}`);
  // A number in JSON or in a workbook's cell is never ambiguous, whatever its digits look like.
  const unmistakable = typeof cell === "number" && /\.\d{3}$/.test(text) ? `${text}0` : text;
  if (was !== undefined && wordingOf(column, was, undefined) === text) return { value: was, text };
  return { value: text ? column.read(unmistakable, was) : undefined, text };
}

function readItems({ item, read }: Column, items: unknown[]): unknown {
  const given = items.filter((each) => textOf(each) !== "");
  if (item) return given.map((each) => (typeof each === "object" ? each : item.read(textOf(each))));
  return given.length > 0 ? read(given.map(textOf).join("\n")) : undefined;
}

/** Reads a row's cells into nested fields. With `suggest`, wording may fill fields that are left empty. */
export function readRow(
  columns: readonly Column[],
  draft: Draft,
  fault: (column: Column, message: string) => void,
  suggest = false,
): Fields {
  const fields: Fields = { extra: draft.extra };
  const implied: Fields = {};
  const suggested: Fields = {};
  for (const column of columns) {
    try {
      const { value, text } = readCell(column, draft.cells[column.path], draft.exact?.[column.path]);
      if (value !== undefined) setAt(fields, column.path, value);
      if (text) Object.assign(implied, column.implies?.(text));
      if (text && suggest) Object.assign(suggested, column.suggests?.(text));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault(column, error.message);
    }
  }
  for (const [path, value] of Object.entries(implied)) setAt(fields, path, value);
  for (const [path, value] of Object.entries(suggested))
    if (value && !textOf(draft.cells[path])) setAt(fields, path, value);
  return fields;
}

export function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "is missing";
  if (issue.code === "invalid_value") return `${quoted(textOf(issue.input))} is not one of: ${issue.values.join(", ")}`;
  return undefined;
}

function findingAt(layout: SystemLayout, at: readonly PropertyKey[], message: string): Finding {
  const repeated = at[0] === layout.repeats && typeof at[1] === "number";
  const path = (repeated ? at.toSpliced(1, 1) : at).join(".");
  const column =
    layout.columns.findLast((each) => `${path}.`.startsWith(`${each.path}.`)) ??
    layout.columns.find((each) => each.path.startsWith(`${path}.`));
  const inside =
    column && path.startsWith(`${column.path}.`)
      ? `${path
          .slice(column.path.length + 1)
          .replace(/\b\d+\b/g, (index) => `item ${Number(index) + 1}`)
          .replaceAll(".", " ")} `
      : "";
  return {
    row: repeated ? (at[1] as number) : 0,
    path: column?.path ?? "",
    field: column?.label ?? path.replace(/^extra\./, ""),
    message: inside + message,
  };
}

export interface Reading {
  spell?: Written;
  faults: Finding[];
  remarks: Finding[];
}

/** Reads and checks one spell, from its one row or from a row for each form. */
export function readSpell(layout: SystemLayout, drafts: readonly Draft[], suggest = false): Reading {
  const faults: Finding[] = [];
  const { repeats } = layout;
  const rows = drafts.map((draft, row) => {
    const fields = readRow(
      layout.columns,
      draft,
      ({ path, label }, message) => faults.push({ row, path, field: label, message }),
      suggest,
    );
    fields.name ??= drafts[0]?.cells.name;
    layout.complete?.(fields);
    for (const { path, label, required } of layout.columns) {
      const needed = required && (row === 0 || path.startsWith(`${repeats}.`));
      const named = faults.some((fault) => fault.row === row && `${path}.`.startsWith(`${fault.path}.`));
      if (needed && !named && valueAt(fields, path) === undefined)
        faults.push({ row, path, field: label, message: "is missing" });
    }
    return fields;
  });
  if (faults.length > 0) return { faults, remarks: [] };

  // A later row of a spell adds only what the rows before it left empty.
  const fields: Fields = Object.assign({}, ...rows.toReversed(), {
    id: "new",
    extra: Object.assign({}, ...rows.toReversed().map(({ extra }) => extra)),
  });
  if (repeats) fields[repeats] = rows.map((row) => row[repeats]);
  const results = [layout.spell, ownFields].map((schema) =>
    schema.safeParse(fields, { jitless: true, error: plainMessage }),
  );
  for (const { path, message } of results.flatMap(({ error }) => error?.issues ?? []))
    faults.push(findingAt(layout, path, message));
  if (faults.length > 0) return { faults: faults.slice(0, 20), remarks: [] };

  const { id: _id, ...spell } = JSON.parse(JSON.stringify(Object.assign({}, ...results.map(({ data }) => data))));
  for (const path of droppedFields(fields, { id: "", ...spell }))
    faults.push(findingAt(layout, path, "is not a known field"));
  return faults.length > 0
    ? { faults: faults.slice(0, 20), remarks: [] }
    : { spell, faults, remarks: remarksOn(layout, spell) };
}

/** A spell as seen from each of its rows: itself, or itself with one form in place of the list. */
export function rowViews({ repeats }: SystemLayout, spell: Fields): Fields[] {
  return repeats ? (spell[repeats] as unknown[]).map((item) => ({ ...spell, [repeats]: item })) : [spell];
}

function remarksOn(layout: SystemLayout, spell: Written): Finding[] {
  return rowViews(layout, spell).flatMap((view, row) =>
    layout.columns.flatMap(({ path, label, remark }) => {
      const value = remark && valueAt(view, path);
      const message = value === undefined ? undefined : remark?.(value as never);
      return message ? [{ row, path, field: label, message }] : [];
    }),
  );
}
