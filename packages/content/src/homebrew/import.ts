import { type Fields, folded, isFields, saysNothing, textOf } from "./cells.ts";
import type { SystemLayout } from "./layouts.ts";
import { refuse } from "./limits.ts";
import { type Match, matchColumns } from "./matches.ts";
import { partsOfId, type Written } from "./pack.ts";
import { type Draft, type Finding, plainMessage, readRow, readSpell } from "./read-spell.ts";
import type { Row, Sheet } from "./sheet.ts";

/** Something wrong with a row, or worth knowing about it. */
export interface RowNote {
  place: string;
  /** The spell's name, where it has one. */
  name: string;
  field: string;
  message: string;
}

/** What a file holds. Nothing has been saved. */
export interface Imported {
  about: Sheet["about"];
  matches: Match[];
  /** `id` is the one that an export gave it. */
  spells: { id: string | undefined; spell: Written }[];
  tables: Record<string, object[]>;
  /** Bad rows, which are left out. */
  faults: RowNote[];
  /** How good rows were read, where that may surprise. */
  remarks: RowNote[];
  notes: string[];
}

export interface ImportOptions {
  /** Where to send columns, by header, in place of the suggestions. */
  matches?: Record<string, string> | undefined;
  onProgress?(done: number, total: number): void;
}

interface Placed extends Draft {
  place: string;
  broken?: string | undefined;
}

export function describeNote({ place, name, field, message }: RowNote): string {
  return `${place}${name && ` (${name})`}: ${field && `${field}: `}${message}`;
}

function namesTable(cell: unknown): boolean {
  return typeof cell === "string" && folded(cell) !== "" && !saysNothing(textOf(cell));
}

function draftOf({ place, cells, broken }: Row, targets: Map<string, string>): Placed {
  const draft: Placed = { place, broken, cells: {} };
  const extra: [string, string][] = [];
  const inTable = [...cells].some(([header, cell]) => targets.get(header) === "mishap.table" && namesTable(cell));
  for (const [header, cell] of cells) {
    const target = targets.get(header) ?? "skip";
    // On a spell's row, a column such as "Minor" belongs to no table, and is kept like any unknown one.
    const to = !inTable && target.startsWith("mishap.") ? "extra" : target;
    if (to === "extra" && textOf(cell)) extra.push([header.replace(/^Extra: /, ""), textOf(cell)]);
    if (to !== "extra" && to !== "skip") draft.cells[to] = cell;
  }
  try {
    const exact: unknown = JSON.parse(textOf(draft.cells["grimoire.details"]) || "{}");
    if (isFields(exact)) draft.exact = exact;
  } catch {
    draft.broken = 'has a damaged "Grimoire details" cell; empty it to use the other cells as they stand';
  }
  return { ...draft, extra: Object.fromEntries(extra) };
}

/** Gathers the rows of each spell. A further form has its own name, under its spell's name or under none. */
function grouped(drafts: Placed[], { repeats }: SystemLayout): Placed[][] {
  const groups: Placed[][] = [];
  const byName = new Map<string, Placed[]>();
  let last: Placed[] | undefined;
  for (const draft of drafts) {
    const name = textOf(draft.cells.name).toLowerCase();
    const key = textOf(draft.cells["grimoire.id"]) || name;
    const group = repeats && textOf(draft.cells[`${repeats}.name`]) ? (name ? byName.get(key) : last) : undefined;
    last = group ?? [];
    last.push(draft);
    if (!group) groups.push(last);
    byName.set(key, last);
  }
  return groups;
}

function readTables(drafts: Placed[], { tables }: SystemLayout, faults: RowNote[]): Imported["tables"] {
  const results = new Map<string, { place: string; result: Fields }[]>();
  for (const { place, ...draft } of drafts) {
    const { mishap } = readRow(tables?.columns ?? [], draft, ({ label }, message) =>
      faults.push({ place, name: "", field: label, message }),
    );
    const { table, ...result } = (mishap ?? {}) as Fields;
    if (typeof table !== "string") continue;
    if (!results.has(table)) results.set(table, []);
    results.get(table)?.push({ place, result });
  }
  const read: Imported["tables"] = {};
  for (const [table, rows] of results) {
    rows.sort((a, b) => Number(a.result.from) - Number(b.result.from));
    const { data, error } =
      tables?.rows.safeParse(
        rows.map(({ result }) => result),
        { jitless: true, error: plainMessage },
      ) ?? {};
    if (data) read[table] = data;
    for (const { path, message } of error?.issues.slice(0, 20) ?? []) {
      const field = tables?.columns.find((column) => column.path === `mishap.${String(path[1])}`)?.label ?? "";
      faults.push({ place: rows[Number(path[0] ?? 0)]?.place ?? "", name: `${table} table`, field, message });
    }
  }
  return read;
}

/** What tells a spell from the others in its pack, when it has no id. */
export function identityOf({ qualifier }: SystemLayout, spell: Written): string {
  return `${spell.name.toLowerCase().replaceAll("’", "'")}\n${qualifier ? spell[qualifier] : ""}`;
}

/** What the rows of an exported spreadsheet say of their pack. */
export function aboutOf({ rows, about }: Sheet): Sheet["about"] {
  const first = (name: string): string | undefined => {
    for (const { cells } of rows.slice(0, 1000)) {
      for (const [header, cell] of cells)
        if (/^grimoire/i.test(header) && folded(header) === name && textOf(cell)) return textOf(cell);
    }
    return undefined;
  };
  const parts = partsOfId(first("grimoireid"));
  return {
    system: about.system ?? parts?.system,
    id: about.id || parts?.pack,
    name: about.name || first("grimoirepack"),
  };
}

/** Matches a sheet's columns and reads its rows. Good rows go through, and each bad one is named. */
export function importSheet(sheet: Sheet, layout: SystemLayout, options: ImportOptions = {}): Imported {
  const about = aboutOf(sheet);
  if (about.system && folded(about.system) !== folded(layout.system))
    refuse(`This file is for ${about.system.slice(0, 40)}, not ${layout.system}.`);
  if (sheet.rows.length === 0 && !about.id) refuse("There is nothing to import: no rows were found under a header.");
  const { matches, notes } = matchColumns(sheet, layout, options.matches);
  const targets = new Map(matches.map(({ header, to }) => [header, to]));
  const drafts = sheet.rows.map((row) => draftOf(row, targets));
  const inTable = ({ cells }: Draft): boolean => "mishap.table" in cells;
  const faults: RowNote[] = [];
  const imported: Imported = {
    about,
    matches,
    spells: [],
    tables: {},
    faults,
    remarks: [],
    notes: [...sheet.notes, ...notes],
  };
  const seen = new Map<string, string>();

  const groups = grouped(
    drafts.filter((draft) => !inTable(draft)),
    layout,
  );
  for (const [done, rows] of groups.entries()) {
    if (done % 250 === 0) options.onProgress?.(done, groups.length);
    const { place, broken, cells } = rows[0] as Placed;
    const name = textOf(cells.name).replace(/\s+/g, " ").slice(0, 60);
    const placed = ({ row, field, message }: Finding): RowNote => ({
      place: rows[row]?.place ?? place,
      name,
      field,
      message,
    });
    if (broken) {
      faults.push({ place, name, field: "", message: broken });
      continue;
    }

    const id = partsOfId(textOf(cells["grimoire.id"])) && textOf(cells["grimoire.id"]);
    const reading = readSpell(layout, rows, !id);
    faults.push(...reading.faults.map(placed));
    if (!reading.spell) continue;
    const identity = `${id}\n${identityOf(layout, reading.spell)}`;
    if (seen.has(identity)) {
      faults.push({ place, name, field: "Name", message: `is already used by ${seen.get(identity)}` });
      continue;
    }
    seen.set(identity, place);
    imported.spells.push({ id, spell: reading.spell });
    imported.remarks.push(...reading.remarks.map(placed));
  }
  const missing = layout.columns.filter(
    ({ path, required }) => required && !matches.some(({ to }) => `${path}.`.startsWith(`${to}.`)),
  );
  if (missing.length > 0 && groups.length > 0)
    imported.notes.push(
      `No column was found for ${missing.map(({ label }) => label).join(", ")}. Add it, or match another column to it.`,
    );
  imported.tables = readTables(drafts.filter(inTable), layout, faults);
  return imported;
}
