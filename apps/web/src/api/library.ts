import { type Entry, search } from "@grimoire/content";
import { exportList, LONGEST_FILTER, loadListing, searchIds } from "@grimoire/content/browse";
import * as z from "zod/mini";
import { systemId } from "./resolve";
import { checked, query, router } from "./trpc";
import { writeUp, writeUpAll } from "./writeups";

const scope = z.object({ system: z.optional(systemId) });
const words = z.extend(scope, { q: z.string().check(z.maxLength(LONGEST_FILTER)) });

let homebrew: readonly Entry[] = [];

/**
 * Search and lists with the reader's homebrew. It is handed the homebrew once, since sending it with each keystroke
 * would cost more than the search. So only the reader's own worker serves this router, and the server never does.
 */
export const libraryRouter = router({
  // The importer has already validated these.
  shelve: query.input(checked(z.object({ entries: z.array(z.custom<Entry>()) }))).query(({ input }) => {
    homebrew = input.entries;
    return homebrew.length;
  }),

  search: query
    .input(checked(z.extend(words, { limit: z.int().check(z.gte(0), z.lte(100)), anyWord: z.optional(z.boolean()) })))
    .query(({ input }) => search({ ...input, rules: true, homebrew })),

  ids: query.input(checked(words)).query(({ input }) => searchIds({ ...input, homebrew })),

  listing: query.input(checked(scope)).query(({ input }) => loadListing({ ...input, homebrew })),

  writeup: query.input(checked(z.object({ entry: z.custom<Entry>() }))).query(({ input }) => writeUp(input.entry)),

  writeups: query
    .input(checked(z.object({ ids: z.array(z.string()) })))
    .query(({ input }) => writeUpAll(input.ids, homebrew)),

  export: query
    .input(checked(z.extend(scope, { ids: z.array(z.string()), format: z.enum(["csv", "json"]) })))
    .query(({ input: { ids, format, system } }) => exportList(ids, format, { system, homebrew })),
});

export type LibraryRouter = typeof libraryRouter;
