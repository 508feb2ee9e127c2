import { InputError } from "@grimoire/engine";
import { SYSTEM_IDS, type SystemId } from "@grimoire/engine/systems";
import { loadRulebook, loadSpellbook } from "../catalogue.ts";
import type { Entry } from "../entry.ts";
import { loadProfile } from "../systems/index.ts";
import { type Document, entryDocument, type Findable, rulebookDocuments } from "./documents.ts";
import { indexFor, LONGEST_QUERY } from "./indexes.ts";
import { type Index, type Match, rank } from "./ranking.ts";
import { marksIn, nameKey } from "./words.ts";

/** What to search for, and where. */
export interface SearchQuery {
  /** With none, every entry is found, in the catalogue's order. */
  q?: string | undefined;
  system?: SystemId | undefined;
  /** How many items to return: 20 unless given. */
  limit?: number | undefined;
  /** Also finds rules, their topics and glossary terms. */
  rules?: boolean | undefined;
  /** Finds what holds any word of the query, and not only what holds them all. */
  anyWord?: boolean | undefined;
  /** More entries to look through. They are indexed once for each array, so pass the same one again. */
  homebrew?: readonly Entry[] | undefined;
}

/** One search result. Pass an entry's `id` to `findEntry` for all of it. */
export interface Hit extends Findable {
  /** The words that matched, for `marksIn`. */
  matches: string[];
  /** The other name that matched, such as a form's, when its own did not. */
  alias?: string;
  /** The wording around the first match, when the start of the summary shows none. */
  excerpt?: string;
}

function entryIndex(entries: readonly Entry[]): Promise<Index> {
  return indexFor(entries, async () => {
    const documents: Document[] = [];
    for (const system of new Set(entries.map((entry) => entry.system))) {
      const profile = await loadProfile(system);
      for (const entry of entries) if (entry.system === system) documents.push(entryDocument(entry, profile));
    }
    return documents;
  });
}

async function matchesFor({ q = "", system, rules, anyWord = false, homebrew }: SearchQuery): Promise<Match[]> {
  const systems = system ? [system] : SYSTEM_IDS;
  const searched = await Promise.all([
    ...systems.map(async (id) => entryIndex((await loadSpellbook(id)).entries)),
    ...(homebrew?.length ? [entryIndex(homebrew)] : []),
    ...(rules ? systems : []).map(async (id) => {
      const rulebook = await loadRulebook(id);
      return indexFor(rulebook, () => rulebookDocuments(rulebook));
    }),
  ]);
  const found = q.trim()
    ? rank(searched, q.slice(0, LONGEST_QUERY), anyWord)
    : searched.flatMap(({ documents }) => documents.map((document) => ({ document, score: 0, matches: [] })));
  return found.filter(({ document }) => systems.includes(document.shown.system));
}

// About two lines of a result on a phone.
const IN_VIEW = 80;

function excerptOf(text: string, start: number): string {
  const from = start < 30 ? 0 : text.indexOf(" ", start - 30) + 1;
  const to = text.indexOf(" ", start + 130);
  return `${from > 0 ? "…" : ""}${text.slice(Math.min(from, start), to < 0 ? undefined : to)}${to < 0 ? "" : "…"}`;
}

function hitOf({ document: { shown, names, keys, text }, matches }: Match, key: string): Hit {
  const words = new Set(matches);
  const hit: Hit = { ...shown, matches: [...words] };
  const firstMark = (wording: string): number | undefined => marksIn(wording, words)[0]?.[0];
  const named = names[keys.indexOf(key)];

  if (shown.kind === "rule") {
    if (named) return { ...hit, slug: named, label: named };
  } else {
    if (named === shown.name || (!named && firstMark(shown.name) !== undefined)) return hit;
    const alias = named ?? names.find((name) => firstMark(name) !== undefined);
    if (alias) return { ...hit, alias };
  }
  for (const wording of [shown.summary, text]) {
    const start = firstMark(wording);
    if (start === undefined) continue;
    return wording === shown.summary && start < IN_VIEW ? hit : { ...hit, excerpt: excerptOf(wording, start) };
  }
  return hit;
}

/** Finds entries by name, purpose or wording, through typos, accents and other spellings. An exact name comes first. */
export async function search(query: SearchQuery = {}): Promise<{ total: number; items: Hit[] }> {
  if (typeof query !== "object") throw new InputError([{ field: "query", message: 'must be like { q: "fire" }' }]);
  const found = await matchesFor(query);
  const key = nameKey(query.q?.slice(0, LONGEST_QUERY) ?? "");
  return { total: found.length, items: found.slice(0, query.limit ?? 20).map((match) => hitOf(match, key)) };
}

/** The same search, as the id of everything found and every word that matched. A list needs no more. */
export async function searchIds(query: Omit<SearchQuery, "limit">): Promise<{ ids: string[]; matches: string[] }> {
  const found = await matchesFor(query);
  return {
    ids: found.map(({ document }) => document.shown.id),
    matches: [...new Set(found.flatMap(({ matches }) => matches))],
  };
}
