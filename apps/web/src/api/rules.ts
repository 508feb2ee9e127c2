import { loadRulebook } from "@grimoire/content";
import { TRPCError } from "@trpc/server";
import * as z from "zod/mini";
import { systemId } from "./resolve";
import { checked, query, router } from "./trpc";

export const rulesRouter = router({
  /** One system's rules reference, numbered rules and glossary. */
  book: query.input(checked(z.object({ system: systemId }))).query(({ input }) => loadRulebook(input.system)),

  get: query
    .input(checked(z.object({ system: systemId, id: z.string().check(z.maxLength(20)) })))
    .query(async ({ input: { system, id } }) => {
      const { rules } = await loadRulebook(system);
      const rule = rules.find((each) => each.id === id.toUpperCase());
      if (rule) return rule;
      throw new TRPCError({
        code: "NOT_FOUND",
        message: `id: there is no rule "${id}"; ids look like ${rules[0]?.id}`,
      });
    }),
});
