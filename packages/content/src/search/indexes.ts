import type { Document } from "./documents.ts";
import { buildIndex, type Index } from "./ranking.ts";

/** Anything past this many characters of a query is left unread. */
export const LONGEST_QUERY = 200;

const indexes = new WeakMap<object, Promise<Index>>();

/** Indexes a source's documents the first time that it is searched. */
export function indexFor(source: object, documents: () => Document[] | Promise<Document[]>): Promise<Index> {
  const index = indexes.get(source) ?? Promise.resolve(documents()).then(buildIndex);
  indexes.set(source, index);
  // A chunk that failed to load may come next time.
  index.catch(() => indexes.delete(source));
  return index;
}
