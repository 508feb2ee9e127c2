import { findEntry, loadSpellbook, search } from "@grimoire/content";
import { LONGEST_QUERY } from "@grimoire/content/browse";
import { TRPCError } from "@trpc/server";
import * as z from "zod/mini";
import { systemId } from "./resolve";
import { checked, query, router } from "./trpc";

export const searchInput = z.object({
  q: z.optional(z.string().check(z.maxLength(LONGEST_QUERY))),
  system: z.optional(systemId),
  limit: z.optional(z.int().check(z.gte(1), z.lte(1000))),
  rules: z.optional(z.boolean()),
});

export const spellsRouter = router({
  /** Entries by name, purpose or wording. With `rules`, also rules and glossary terms. */
  search: query.input(checked(searchInput)).query(({ input }) => search(input)),

  get: query.input(checked(z.object({ id: z.string().check(z.maxLength(200)) }))).query(async ({ input: { id } }) => {
    const entry = await findEntry(id);
    if (entry) return entry;
    throw new TRPCError({ code: "NOT_FOUND", message: `id: there is no "${id}"; ids look like aetherfall/force` });
  }),

  /** Every entry of one system, with its tables. */
  book: query.input(checked(z.object({ system: systemId }))).query(({ input }) => loadSpellbook(input.system)),
});
