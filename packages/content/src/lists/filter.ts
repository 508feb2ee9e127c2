import type { SystemId } from "@grimoire/engine/systems";
import { nameKey, wordsOf } from "../search/words.ts";
import type { Column, Listing } from "./listing.ts";

/** Anything past this many characters of a filter is left unread. */
export const LONGEST_FILTER = 1000;

export interface Pick {
  key: string;
  value: string;
}

export type Comparison = "<" | "<=" | "=" | ">=" | ">";

type Meaning =
  | { kind: "facet"; picks: Pick[] }
  | { kind: "quantity"; key: string; comparison: Comparison; bounds: Partial<Record<SystemId, number>> }
  | { kind: "words"; words: string }
  | { kind: "unread"; reason: string };

/** One piece of a typed filter: `school:warding`, `cost<=4`, `-ritual` or a word to search for. */
export type Clause = Meaning & { text: string; not: boolean };

const QUOTED = '["“”][^"“”]*["“”]?';
// Spaces may stand in `cost <= 4`, but not after a colon: "Summon: Fire" is a name.
const SPACED = '(?<=[a-z]) ?(?:[<>]=?|[=≤≥]) ?(?=-?\\d|["“])';
const PIECE = new RegExp(`(?:${SPACED}|${QUOTED}|[^\\s"“”])+`, "gi");
const KEYED = /^([\p{L}]*)\s*(<=|>=|[:<>=≤≥])\s*(.*)$/su;
const SIGNS: Record<string, Comparison> = { ":": "=", "≤": "<=", "≥": ">=" };

/** A facet's value as it is typed: "Ley Weaving" is `ley-weaving`. */
function typedValue(value: string): string {
  return wordsOf(value).join("-");
}

function unread(reason: string): Meaning {
  return { kind: "unread", reason };
}

function someOf(options: string[]): string {
  const distinct = [...new Set(options)];
  return distinct.slice(0, 12).join(", ") + (distinct.length > 12 ? " and more" : "");
}

function picksIn({ facets }: Listing, key?: string): Pick[] {
  return facets.flatMap((facet) =>
    key === undefined || facet.key === key ? facet.values.map((value) => ({ key: facet.key, value })) : [],
  );
}

function readFacet(key: string, typed: string, listing: Listing): Meaning {
  const offered = picksIn(listing, key);
  const picks = typed.split(/,(?=.)/).map((part) => {
    const wanted = nameKey(part);
    if (!wanted) return [];
    const exact = offered.filter(({ value }) => nameKey(value) === wanted);
    // A number is never the start of another: circle 1 is not circle 10.
    if (exact.length > 0 || /^\d+$/.test(wanted)) return exact;
    return offered.filter(({ value }) => nameKey(value).startsWith(wanted));
  });
  if (picks.every((found) => found.length > 0)) return { kind: "facet", picks: picks.flat() };
  return unread(`${key} can be ${someOf(offered.map(({ value }) => typedValue(value)))}`);
}

// A bound is a number, or wording from the column, whose figure differs from system to system.
function readQuantity(
  columns: Column[],
  key: string,
  comparison: Comparison,
  typed: string,
  { rows }: Listing,
): Meaning {
  const number = typed.replace(/^[−–]/, "-");
  const wording = nameKey(typed);
  const bounds: Partial<Record<SystemId, number>> = {};
  for (const { system } of columns) {
    const bound = /^[+-]?(\d{1,15}(\.\d*)?|\.\d+)$/.test(number)
      ? Number(number)
      : rows.find((row) => row.system === system && wording && nameKey(row.quantities[key]?.text ?? "") === wording)
          ?.quantities[key]?.value;
    if (system && typeof bound === "number") bounds[system] = bound;
  }
  if (Object.keys(bounds).length > 0) return { kind: "quantity", key, comparison, bounds };
  return unread(`${key} is compared with a number, as in ${key}<=4, or with a figure as its column words it`);
}

function readKeyed(key: string, sign: string, typed: string, listing: Listing): Meaning {
  const comparison = SIGNS[sign] ?? (sign as Comparison);
  const columns = listing.quantities.filter((column) => column.key === key);
  const isFacet = listing.facets.some((facet) => facet.key === key);
  const facet = isFacet && comparison === "=" ? readFacet(key, typed, listing) : undefined;
  if (facet?.kind === "facet") return facet;
  const quantity = columns.length > 0 ? readQuantity(columns, key, comparison, typed, listing) : undefined;
  if (quantity?.kind === "quantity") return quantity;
  const keys = [...new Set([...listing.facets, ...listing.quantities].map((column) => column.key))];
  const hint = isFacet ? `${key} is not a quantity; write ${key}:…` : `the filters here are ${keys.join(", ")}`;
  return facet ?? quantity ?? unread(hint);
}

function readPiece(piece: string, not: boolean, listing: Listing): Meaning {
  const [, key = "", sign, typed = ""] = KEYED.exec(piece) ?? [];
  const known = [...listing.facets, ...listing.quantities].some((column) => column.key === key.toLowerCase());
  if (sign && (known || typed || sign !== ":")) {
    return readKeyed(key.toLowerCase(), sign, typed.replace(/["“”]/g, ""), listing);
  }
  const word = nameKey(piece);
  if (!word) return unread("it has no letters or digits");
  // `-ritual` and `-concentration` need no key, since a facet knows the word.
  const picks = not ? picksIn(listing).filter(({ key, value }) => nameKey(value === "Yes" ? key : value) === word) : [];
  return picks.length > 0 ? { kind: "facet", picks } : { kind: "words", words: piece };
}

/** Reads a typed filter. It never throws: a piece that makes no sense is kept as `unread`, with the reason. */
export function readFilter(filter: string, listing: Listing): Clause[] {
  const clauses = (filter.slice(0, LONGEST_FILTER).match(PIECE) ?? []).flatMap((found): Clause[] => {
    const text = found.trim();
    // A lone dash or ampersand is part of a name, or an exclusion that is still being typed.
    if (/^[-−–&/]$/.test(text)) return [];
    const not = /^[-−–]/.test(text);
    return [{ text, not, ...readPiece(not ? text.slice(1) : text, not, listing) }];
  });
  if (filter.length <= LONGEST_FILTER) return clauses;
  const reason = `a filter has at most ${LONGEST_FILTER} characters`;
  return [...clauses, { kind: "unread", text: filter.slice(LONGEST_FILTER), not: false, reason }];
}

/** The words that a filter searches for. */
export function searchWords(clauses: readonly Clause[]): string {
  return clauses.flatMap((clause) => (clause.kind === "words" && !clause.not ? clause.words : [])).join(" ");
}

/** Whether a filter asks for a facet's value, rules it out, or says nothing of it. */
export type Stance = "include" | "exclude" | undefined;

function holds(clause: Clause, { key, value }: Pick): clause is Clause & { kind: "facet" } {
  return clause.kind === "facet" && clause.picks.some((pick) => pick.key === key && pick.value === value);
}

/** What a filter says of one value of a facet. */
export function stanceOn(clauses: readonly Clause[], pick: Pick): Stance {
  const naming = clauses.filter((clause) => holds(clause, pick));
  if (naming.length === 0) return undefined;
  return naming.some(({ not }) => not) ? "exclude" : "include";
}

function typedPick({ key, value }: Pick, not: boolean): string {
  return `${not ? "-" : ""}${key}:${typedValue(value)}`;
}

/** The typed filter that these clauses make. A quote left open is closed, so that more can follow. */
export function writeFilter(clauses: readonly { text: string }[]): string {
  return clauses.map(({ text }) => (text.split(/["“”]/).length % 2 === 0 ? `${text}"` : text)).join(" ");
}

/** The typed filter after a facet's value is included, excluded or let be. The rest stays as it was typed. */
export function withStance(clauses: readonly Clause[], pick: Pick, stance: Stance): string {
  const kept = clauses.flatMap((clause): { text: string }[] => {
    if (!holds(clause, pick)) return [clause];
    const others = clause.picks.filter(({ key, value }) => key !== pick.key || value !== pick.value);
    return [...new Set(others.map((other) => typedPick(other, clause.not)))].map((text) => ({ text }));
  });
  const added = stance ? [{ text: typedPick(pick, stance === "exclude") }] : [];
  return writeFilter([...kept, ...added]);
}
