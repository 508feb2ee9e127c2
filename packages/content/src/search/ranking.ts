import type MiniSearch from "minisearch";
import type { SearchOptions } from "minisearch";
import type { Document } from "./documents.ts";
import { nameKey, spellingsOf, stemOf, swapsOf, wordsOf } from "./words.ts";

const WEIGHTS = { name: 10, aliases: 7, compounds: 7, keywords: 5, summary: 3, text: 1 };
type Field = keyof typeof WEIGHTS;

const NAMES: Field[] = ["name", "aliases", "compounds"];
const KIND_WEIGHTS = { entry: 1, term: 1, topic: 0.8, rule: 0.5 };
const SMALL_WORDS = new Set(["a", "an", "and", "for", "in", "of", "on", "or", "that", "the", "to", "with"]);
const MOST_WORDS = 12;
const LONGEST_WORD = 40;

interface Indexed extends Document {
  /** The `nameKey` of each name. */
  keys: string[];
}

export interface Index {
  documents: Indexed[];
  words: MiniSearch<number>;
}

export interface Match {
  document: Indexed;
  score: number;
  /** The document's own words that matched. */
  matches: string[];
}

export async function buildIndex(sources: Document[]): Promise<Index> {
  const { default: MiniSearch } = await import("minisearch");
  const documents = sources.map((source) => ({ ...source, keys: source.names.map(nameKey) }));
  const texts = documents.map(({ shown: { kind, summary }, names, keywords, text }): Record<Field, string> => {
    // A rule is found by its whole id, and the pieces of one are no words.
    const [name = "", ...aliases] = kind === "rule" ? names.map(nameKey) : names;
    const compounds = [name, ...aliases].flatMap(compoundsOf).join(" ");
    return { name, aliases: aliases.join(" "), compounds, keywords, summary, text };
  });
  const spellings = new Map<string, string[]>();
  const words = new MiniSearch<number>({
    fields: Object.keys(WEIGHTS),
    extractField: (at, field) => (field === "id" ? at : texts[at]?.[field as Field]),
    tokenize: wordsOf,
    processTerm: (word) => spellings.get(word) ?? spellings.set(word, spellingsOf(word)).get(word),
    searchOptions: { tokenize: (word) => [word], processTerm: (word) => word },
  });
  words.addAll([...documents.keys()]);
  return { documents, words };
}

// Neighbouring words are also indexed as one, so that "threadweaving" finds Thread Weaving.
function compoundsOf(name: string): string[] {
  const words = wordsOf(name);
  return words.slice(1).map((word, at) => words[at] + word);
}

type Matches = Map<Indexed, Match>;

/** MiniSearch's scores differ from index to index, so they only break ties. Where a word stands decides the rest. */
function lookUp(indexes: Index[], forms: string[], worth: number, options: SearchOptions, into: Matches): Matches {
  for (const { documents, words } of indexes) {
    for (const { id, match, score: tieBreak } of words.search({ queries: forms }, options)) {
      const document = documents[id] as Indexed;
      const found = into.get(document) ?? { document, score: 0, matches: [] };
      let best = 0;
      // "fire" begins "firewall" too, but has only matched the first word of Fire Wall.
      const terms = Object.entries(match);
      const plain = terms.filter(([, fields]) => fields.some((field) => field !== "compounds"));
      for (const [term, fields] of plain.length > 0 ? plain : terms) {
        const whole = forms.includes(term) ? 1 : 0.7;
        for (const field of fields) best = Math.max(best, WEIGHTS[field as Field] * whole);
        found.matches.push(term);
      }
      found.score = Math.max(found.score, worth * (best + tieBreak / (tieBreak + 10)));
      into.set(document, found);
    }
  }
  return into;
}

function matchWord(indexes: Index[], word: string): Matches {
  const found: Matches = new Map();
  const forms = spellingsOf(word);
  // One or two letters, or "the", begin a word in nearly every text, so they are only looked for in names.
  if (SMALL_WORDS.has(word)) return lookUp(indexes, forms, 1, { prefix: true, fields: NAMES }, found);
  if (word.length < 3) {
    lookUp(indexes, forms, 1, { prefix: true, fields: NAMES }, found);
    return word.length === 2 || /\d/.test(word) ? lookUp(indexes, forms, 1, {}, found) : found;
  }
  lookUp(indexes, forms, 1, { prefix: true }, found);
  const stem = stemOf(word);
  if (stem !== word) lookUp(indexes, spellingsOf(stem), 0.8, { prefix: stem.length > 3 }, found);
  // Only a word that is nowhere is taken for a typo, or "heal" would find all that deals damage.
  if (found.size > 0) return found;
  lookUp(indexes, swapsOf(word).flatMap(spellingsOf), 0.6, { prefix: word.length > 4 }, found);
  if (word.length > 3) lookUp(indexes, forms, 0.6, { fuzzy: 1 }, found);
  if (word.length > 5 && found.size === 0) lookUp(indexes, forms, 0.4, { fuzzy: 2 }, found);
  return found;
}

function nameBonus({ keys, shown }: Indexed, key: string): number {
  if (keys[0] === key) return 4000;
  if (keys.includes(key)) return 2000;
  return shown.kind !== "rule" && keys[0]?.startsWith(key) ? 2 : 0;
}

/** All that holds every word of the query, or with `anyWord` at least one, best first. */
export function rank(indexes: Index[], query: string, anyWord: boolean): Match[] {
  const typed = wordsOf(query).map((word) => word.slice(0, LONGEST_WORD));
  const telling = typed.filter((word) => !SMALL_WORDS.has(word));
  const perWord = [...new Set(telling.length > 0 ? telling : typed)]
    .slice(0, MOST_WORDS)
    .map((word) => matchWord(indexes, word));

  const found: Matches = new Map();
  for (const matches of perWord) {
    for (const { document, score, matches: words } of matches.values()) {
      if (!anyWord && !perWord.every((other) => other.has(document))) continue;
      const sofar = found.get(document) ?? { score: 0, matches: [] };
      found.set(document, { document, score: sofar.score + score, matches: [...sofar.matches, ...words] });
    }
  }
  const key = nameKey(query);
  // "fire ball" finds Fireball, and "AF-R6" its rule.
  if (typed.length > 1) lookUp(indexes, [key], typed.length, { fields: NAMES, prefix: true }, found);
  // A name of many words, typed with no spaces, is in no field.
  for (const document of indexes.flatMap(({ documents }) => documents.filter(({ keys }) => keys.includes(key)))) {
    if (key && !found.has(document)) found.set(document, { document, score: 0, matches: [] });
  }

  for (const match of found.values()) {
    const { shown } = match.document;
    // Of two names that hold the query, the shorter is nearer to it.
    match.score = match.score * KIND_WEIGHTS[shown.kind] + nameBonus(match.document, key) - shown.name.length / 200;
  }
  return [...found.values()].sort((a, b) => b.score - a.score);
}
