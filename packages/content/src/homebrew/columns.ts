import type * as z from "zod/mini";
import { type Fields, folded, isFields, measureIn, numberIn, quoted, saysNothing } from "./cells.ts";
import { refuse } from "./limits.ts";

/** How a field is written in a cell, and read back. */
export interface Notation {
  /** The control that edits it. */
  input: "line" | "prose" | "flag" | "choice";
  options?: readonly string[];
  /** For a list, how each item is written. */
  item?: Notation;
  /** `was` is the field's earlier value, for keeping what its wording cannot say. */
  read(text: string, was?: unknown): unknown;
  write(value: never, spell: never): string;
}

/** One column of a spreadsheet, which is also one field of the editor. */
export interface Column extends Notation {
  /** Where its value goes in a spell, such as `exhaustion.weak`. */
  path: string;
  label: string;
  aliases?: readonly string[];
  required?: boolean;
  /** Its cell in the template. */
  example?: string;
  hint?: string;
  /** The heading that a rarely used field is folded under. */
  section?: string;
  /** True for a shorthand that is read but never written. */
  shorthand?: boolean;
  /** Other fields that its wording settles, by path: "10 minutes" makes a ritual. */
  implies?(text: string): Fields;
  /** Other fields that its wording hints at, for a file that leaves them empty. */
  suggests?(text: string): Fields;
  /** Something that the author should know about how it was read. */
  remark?(value: never): string | undefined;
}

/** How one system's spells are laid out as rows. */
export interface Layout {
  spell: z.ZodMiniType;
  columns: readonly Column[];
  /** The column that a Markdown file's body fills. */
  body: string;
  /** A field that tells apart two spells of one name. */
  qualifier?: string;
  /** A list in the spell that takes a row for each item. Its columns' paths begin with this. */
  repeats?: string;
  /** Fills in what follows from a row's other fields. */
  complete?(row: Fields): void;
  /** Tables that a pack may replace. Each result takes a row, and the first column names its table. */
  tables?: { columns: readonly Column[]; rows: z.ZodMiniType<object[]> };
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}

export const line: Notation = { input: "line", read: oneLine, write: String };
export const prose: Notation = { input: "prose", read: (text) => text, write: String };

const YES = /^(y|yes|true|1|x|✓|✔|on)$/i;
const NO = /^(n|no|false|0|off)$/i;

export const flag: Notation = {
  input: "flag",
  read(text) {
    if (saysNothing(text)) return undefined;
    return YES.test(text) || (NO.test(text) ? false : refuse(`must be yes or no, not ${quoted(text)}`));
  },
  write: (value: boolean) => (value ? "yes" : "no"),
};

/** A number, with or without its unit. Other wording is kept, for the spell's schema to allow or refuse. */
export function figure(unit = /^$/): Notation {
  return {
    input: "line",
    read: (text) => (saysNothing(text) ? undefined : (numberIn(text) ?? measureIn(text, [[unit, 1]]) ?? oneLine(text))),
    write: String,
  };
}

export function asksForFigure(value: unknown): string | undefined {
  return typeof value === "string" ? `${quoted(value)} is kept as wording, so a cast asks for the figure` : undefined;
}

/** One of some values, by its label, its own name, or a beginning that only it has. */
export function choice(labels: Record<string, string>, as: (key: string) => unknown = String): Notation {
  const known = Object.entries(labels).map(([key, label]) => ({ key, names: [folded(key), folded(label)] }));
  const options = Object.values(labels);
  return {
    input: "choice",
    options,
    read(text) {
      const asked = folded(text);
      const exact = known.find(({ names }) => names.includes(asked));
      if (exact) return as(exact.key);
      if (saysNothing(text)) return undefined;
      const [near, other] = known.filter(
        ({ names }) => asked.length > 2 && names.some((name) => name.startsWith(asked)),
      );
      return near && !other ? as(near.key) : refuse(`${quoted(text)} is not one of: ${options.join(", ")}`);
    },
    write: (value: string) => labels[value] ?? String(value),
  };
}

/** Labels for values that are their own. */
export function labelled(values: readonly string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, value]));
}

const SEPARATORS = { ", ": /[,;|\n]/, "; ": /[;\n]/, "\n": /\n/ };

/** Several values in one cell. An item whose wording is unchanged keeps its earlier value. */
export function list(item: Notation, joiner: keyof typeof SEPARATORS = ", "): Notation {
  return {
    input: joiner === "\n" ? "prose" : "line",
    item,
    read(text, was) {
      if (saysNothing(text)) return [];
      const earlier = new Map(
        (Array.isArray(was) ? was : []).map((old) => [item.write(old as never, {} as never), old]),
      );
      const parts = text.split(SEPARATORS[joiner]).map((part) => part.trim());
      return parts.filter(Boolean).map((part) => earlier.get(part) ?? item.read(part));
    },
    write: (values: never[], spell) => values.map((value) => item.write(value, spell)).join(joiner),
  };
}

/** Wording that is kept as `text`, beside the figures that can be read out of it. */
export function worded(figures: (text: string) => Fields): Notation {
  return {
    input: "line",
    read: (text) => (saysNothing(text) ? undefined : { text: oneLine(text), ...figures(oneLine(text).slice(0, 200)) }),
    write: (value: unknown) => String((isFields(value) ? value.text : value) ?? ""),
  };
}

export function nameColumn(example: string): Column {
  const aliases = ["spell", "spell name", "working", "working name", "title"];
  return { ...line, path: "name", label: "Name", aliases, required: true, example };
}

export function summaryColumn(example: string): Column {
  const aliases = ["short description", "blurb", "brief"];
  return { ...prose, path: "summary", label: "Summary", aliases, example, hint: "One sentence, for lists and search." };
}

export const keywordsColumn: Column = {
  ...list(line),
  path: "keywords",
  label: "Keywords",
  aliases: ["tags"],
  section: "Search",
  hint: "Purposes that should find it, such as heal, escape.",
};
