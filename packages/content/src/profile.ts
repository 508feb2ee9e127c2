import type * as z from "zod/mini";
import type { Entry } from "./entry.ts";

/** Something to filter by. An entry may have several of its values, or none. */
export interface Facet<Spell> {
  /** The lower-case word typed in a filter, as in `school:warding`. */
  key: string;
  label: string;
  /** Values in the order to offer them, where that is not alphabetical. */
  order?: readonly string[];
  of(entry: Entry<Spell>): readonly string[];
}

/** Something to sort and compare by. */
export interface Quantity<Spell> {
  /** The lower-case word typed in a filter, as in `cost<=4`. */
  key: string;
  label: string;
  /** `value` is on one scale for every entry, and null where there is no figure, as with "Varies". */
  of(entry: Entry<Spell>): { value: number | null; text: string };
}

/** One line of a stat block, or one passage. */
export interface Labelled {
  label: string;
  text: string;
}

/** How one system's entries appear to lists, search, comparison, print and export. */
export interface Profile<Spell = unknown, Tables = unknown> {
  /** The folder under `content/<system>/` that holds the entries. */
  folder: "spells" | "workings";
  /** The first is the entry's kind, shown beside its name. */
  facets: readonly Facet<Spell>[];
  /** The first three are a list's columns. */
  quantities: readonly Quantity<Spell>[];
  /** The whole stat block, in order. */
  stats(entry: Entry<Spell>): Labelled[];
  /** All the rest of its wording, in order. */
  passages(entry: Entry<Spell>): Labelled[];
  /** Other names that find it, such as those of its forms. */
  aliases?(entry: Entry<Spell>): string[];
  /** Validates `content/<system>/tables/*.yaml`, as one object keyed by file name. */
  tables?: z.ZodMiniType<Tables>;
}

/** Text with a capital first letter. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
