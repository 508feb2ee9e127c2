import { CORE_SCHEMA, dump, loadAll, mergeTag, YAMLException } from "js-yaml";
import { type Fields, folded, isFields, textOf } from "../cells.ts";
import type { SystemLayout } from "../layouts.ts";
import { checkCells, checkColumns, checkRows, checkSize, refuse } from "../limits.ts";
import { partsOfId } from "../pack.ts";
import type { Row, Sheet } from "../sheet.ts";

const schema = CORE_SCHEMA.withTags(mergeTag);
const DEEPEST = 100;
// What a pack or the catalogue gives an entry, and the next pack will give it again.
const PROVENANCE = ["id", "system", "slug", "basis", "source", "licence", "related"];

// An alias shares its value, so each is measured once however often it is repeated.
function expandedSize(value: unknown, sizes: Map<object, number>, depth = 0): number {
  if (typeof value !== "object" || value === null) return String(value).length + 1;
  if (depth > DEEPEST) return Number.POSITIVE_INFINITY;
  if (!sizes.has(value)) {
    sizes.set(value, Number.POSITIVE_INFINITY);
    const keys = Array.isArray(value) ? 0 : Object.keys(value).join("").length;
    sizes.set(
      value,
      Object.values(value).reduce((size: number, inner) => size + expandedSize(inner, sizes, depth + 1), keys + 1),
    );
  }
  return sizes.get(value) as number;
}

function checkExpansion(documents: unknown[]): void {
  checkSize(expandedSize(documents, new Map()), "With its aliases expanded, the YAML is");
}

/** The documents in YAML or JSON, which is YAML too. `firstLine` is where the text begins in its file. */
export function parseYaml(text: string, firstLine = 1): unknown[] {
  for (const separator of [",", "\n"]) checkCells(text, separator);
  try {
    return loadAll(text, { schema, maxTotalMergeKeys: 1_000_000 }).filter(
      (document) => document !== null && document !== "",
    );
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return refuse(`Line ${(error.mark?.line ?? 0) + firstLine} cannot be read: ${error.reason.slice(0, 200)}.`);
  }
}

export function writeYaml(value: unknown): string {
  return dump(JSON.parse(JSON.stringify(value)), { lineWidth: 116 });
}

function fieldNamed(fields: Fields, ...names: string[]): unknown {
  return Object.entries(fields).find(([key]) => names.includes(folded(key)))?.[1];
}

/** Lays a nested spell out as cells, descending into each field as far as there are columns for its parts. */
function flatten(fields: Fields, layout: SystemLayout, cells: Map<string, unknown>, prefix = ""): void {
  for (const [key, value] of Object.entries(fields)) {
    const path = prefix + textOf(key).slice(0, 100);
    const lower = path.toLowerCase();
    const nested =
      isFields(value) &&
      (lower === "extra" || layout.allColumns.some((column) => column.path.toLowerCase().startsWith(`${lower}.`)));
    const column = lower.startsWith("extra.") ? undefined : layout.columnFor(path);
    if (nested) {
      // Agate's lines have a column of their own for their wording, beside those of their parts.
      const { text, ...parts } = value;
      const own = column && !column.shorthand && column.path.toLowerCase() === lower;
      if (own) cells.set(column.label, { text });
      flatten(own ? parts : value, layout, cells, `${path}.`);
    } else {
      cells.set(column && !cells.has(column.label) ? column.label : path.replace(/^extra\./i, "Extra: "), value);
    }
    checkColumns(cells.size);
  }
}

/** The rows of one nested spell: one, or one for each of its forms. */
function rowsOfSpell(spell: unknown, layout: SystemLayout, place: string): Row[] {
  if (!isFields(spell)) return [{ place, cells: new Map(), broken: "must be a spell's fields, such as name: Spark" }];
  const ours = partsOfId(spell.id) !== undefined;
  const given = (key: string): boolean =>
    key === "$schema" || key === "system" || ((ours || "basis" in spell) && PROVENANCE.includes(key));
  const fields = Object.entries(spell).filter(([key]) => !given(key));
  const repeated = fields.find(([key, value]) => folded(key) === layout.repeats && Array.isArray(value));
  const shared = Object.fromEntries(fields.filter((field) => field !== repeated));
  const items = (repeated?.[1] as unknown[] | undefined) ?? [];
  checkRows(items.length);
  return (items.length > 0 ? items : [undefined]).map((item, at) => {
    const cells = new Map<string, unknown>();
    flatten(at === 0 ? shared : { name: fieldNamed(shared, "name") }, layout, cells);
    if (isFields(item)) flatten(item, layout, cells, `${layout.repeats}.`);
    if (ours) cells.set("Grimoire id", spell.id);
    return { place, cells };
  });
}

function rowsOfTables(tables: unknown, layout: SystemLayout): Row[] {
  return Object.entries(isFields(tables) ? tables : {}).flatMap(([table, results]) =>
    (Array.isArray(results) ? results : [results]).map((result, at) => {
      const cells = new Map<string, unknown>();
      flatten({ mishap: { ...(isFields(result) && result), table } }, layout, cells);
      return { place: `table ${table.slice(0, 40)}, result ${at + 1}`, cells };
    }),
  );
}

/** Spells that are keyed by name take their key as their name. */
function listed(spells: unknown): unknown[] {
  if (!isFields(spells)) return Array.isArray(spells) ? spells : [];
  return Object.entries(spells).map(([name, spell]) =>
    isFields(spell) && !fieldNamed(spell, "name") ? { name, ...spell } : spell,
  );
}

/** Reads documents that each hold a spell, a list of spells, spells by name, or a pack. */
export function sheetOfDocuments(documents: unknown[], layout: SystemLayout): Sheet {
  checkExpansion(documents);
  const sheet: Sheet = { rows: [], about: {}, notes: [] };
  let count = 0;
  for (const document of documents) {
    const fields = isFields(document) ? document : {};
    const held = fieldNamed(fields, "spells", "workings");
    const keyed =
      isFields(document) && Object.entries(fields).every(([key, value]) => isFields(value) && !layout.columnFor(key));
    const spells = held !== undefined ? listed(held) : keyed || Array.isArray(document) ? listed(document) : [document];
    checkRows(count + spells.length);
    if (typeof fields.system === "string") sheet.about.system = fields.system;
    if (held !== undefined)
      Object.assign(sheet.about, { id: textOf(fields.id), name: textOf(fieldNamed(fields, "name")) });
    const rows = spells.map((spell) => rowsOfSpell(spell, layout, `spell ${++count}`));
    for (const row of [...rows, held === undefined ? [] : rowsOfTables(fields.tables, layout)].flat())
      checkRows(sheet.rows.push(row));
  }
  return sheet;
}
