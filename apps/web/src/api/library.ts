import { type Entry, exportList, LONGEST_FILTER, loadListing, search, searchIds } from "@grimoire/content";
import * as z from "zod";
import { systemId } from "./resolve";
import { checked, query, router } from "./trpc";
import { writeUp, writeUpAll } from "./writeups";

const scope = z.object({ system: systemId.optional() });
const words = scope.extend({ q: z.string().max(LONGEST_FILTER) });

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
    .input(checked(words.extend({ limit: z.int().min(0).max(100), anyWord: z.boolean().optional() })))
    .query(({ input }) => search({ ...input, rules: true, homebrew })),

  ids: query.input(checked(words)).query(({ input }) => searchIds({ ...input, homebrew })),

  listing: query.input(checked(scope)).query(({ input }) => loadListing({ ...input, homebrew })),

  writeup: query.input(checked(z.object({ entry: z.custom<Entry>() }))).query(({ input }) => writeUp(input.entry)),

  writeups: query
    .input(checked(z.object({ ids: z.array(z.string()) })))
    .query(({ input }) => writeUpAll(input.ids, homebrew)),

  export: query
    .input(checked(scope.extend({ ids: z.array(z.string()), format: z.enum(["csv", "json"]) })))
    .query(({ input: { ids, format, system } }) => exportList(ids, format, { system, homebrew })),
});

export type LibraryRouter = typeof libraryRouter;
