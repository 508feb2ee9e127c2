// Look-ups in one system's entries. Nothing here may import the catalogue, which reaches every system.
import { InputError } from "@grimoire/engine";
import type { Entry } from "./entry.ts";
import type { Profile } from "./profile.ts";
import { entryDocument } from "./search/documents.ts";
import { indexFor, LONGEST_QUERY } from "./search/indexes.ts";
import { rank } from "./search/ranking.ts";

export function entryIn<Spell>(entries: readonly Entry<Spell>[], slug: string): Entry<Spell> {
  const entry = entries.find((candidate) => candidate.slug === slug || candidate.id === slug);
  if (entry) return entry;
  const message = `no entry has the slug "${slug}". A slug is like "${entries[0]?.slug}", and search() takes a name`;
  throw new InputError([{ field: "slug", message }]);
}

export async function searchIn<Spell>(
  entries: readonly Entry<Spell>[],
  profile: Profile<Spell>,
  query: string,
): Promise<Entry<Spell>[]> {
  if (typeof query !== "string") throw new InputError([{ field: "query", message: 'must be text, such as "fire"' }]);
  if (!query.trim()) return [...entries];
  const index = await indexFor(entries, () => entries.map((entry) => entryDocument(entry, profile)));
  return rank([index], query.slice(0, LONGEST_QUERY), false).map(({ document }) => entryIn(entries, document.shown.id));
}
