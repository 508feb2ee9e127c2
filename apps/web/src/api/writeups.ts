import { type Entry, findEntry, type Labelled, loadProfile } from "@grimoire/content";

export type Related = Pick<Entry, "id" | "system" | "slug" | "basis" | "name">;

/** An entry as labelled text, in one shape for every system, to compare, print or copy. */
export interface Writeup {
  entry: Entry;
  /** What sort of entry it is, such as its school. */
  kind: string;
  stats: Labelled[];
  passages: Labelled[];
  related: Related[];
}

// A homebrew entry keeps any columns of its own under `extra`.
function notesOf({ extra, doubt }: Entry & { extra?: Record<string, string> }): Labelled[] {
  return Object.entries({ ...extra, "In doubt": doubt }).flatMap(([label, text]) => (text ? { label, text } : []));
}

export async function writeUp(entry: Entry): Promise<Writeup> {
  const profile = await loadProfile(entry.system);
  const related = (await Promise.all(entry.related.map(findEntry))).flatMap((found) => found ?? []);
  return {
    entry,
    kind: profile.facets[0]?.of(entry).join(" · ") ?? "",
    stats: profile.stats(entry),
    passages: [...profile.passages(entry), ...notesOf(entry)],
    related: related.map(({ id, system, slug, basis, name }) => ({ id, system, slug, basis, name })),
  };
}

/** The entries with these ids, in that order, and the ids that name nothing. */
export async function writeUpAll(
  ids: readonly string[],
  homebrew: readonly Entry[],
): Promise<{ writeups: Writeup[]; missing: string[] }> {
  const own = new Map(homebrew.map((entry) => [entry.id, entry]));
  const entries = await Promise.all(ids.map((id) => own.get(id) ?? findEntry(id)));
  return {
    writeups: await Promise.all(entries.flatMap((entry) => (entry ? writeUp(entry) : []))),
    missing: ids.filter((_, index) => !entries[index]),
  };
}
