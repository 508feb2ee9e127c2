import { SYSTEM_IDS, type SystemId } from "@grimoire/engine/systems";
import MiniSearch from "minisearch";
import { loadSpellbook } from "./catalogue.ts";
import type { Entry } from "./entry.ts";

export interface SearchQuery {
  q?: string | undefined;
  system?: SystemId | undefined;
  limit?: number | undefined;
}

export type Hit = Pick<Entry, "id" | "name" | "system" | "slug" | "summary" | "basis">;

/** Finds entries by name, purpose or summary. */
export async function search({ q = "", system, limit = 20 }: SearchQuery): Promise<{ total: number; items: Hit[] }> {
  const books = await Promise.all((system ? [system] : SYSTEM_IDS).map(loadSpellbook));
  const entries = books.flatMap((book) => book.entries);
  const index = new MiniSearch<Entry>({ fields: ["name", "keywords", "summary"] });
  index.addAll(entries);
  const found = q.trim()
    ? index
        .search(q, { prefix: true, fuzzy: 0.2, boost: { name: 8 } })
        .flatMap(({ id }) => entries.filter((entry) => entry.id === id))
    : entries;
  const items = found
    .slice(0, limit)
    .map(({ id, name, system, slug, summary, basis }) => ({ id, name, system, slug, summary, basis }));
  return { total: found.length, items };
}
