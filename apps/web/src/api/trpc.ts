import { InputError, parse } from "@grimoire/engine";
import { initTRPC, TRPCError } from "@trpc/server";
import type * as z from "zod/mini";

/** What a host allows one request. A browser's worker has no limit on time. */
export interface Context {
  /** Rolls and choices to walk before odds are sampled. */
  work?: number;
  /** Runs rules, and stops them when the request's time is spent. */
  timed?<T>(rules: () => T): T;
}

const t = initTRPC.context<Context>().create({
  allowOutsideOfServer: true,
  // Keeps stack traces out of every response.
  isDev: false,
  errorFormatter: ({ shape, error }) => ({
    ...shape,
    data: { ...shape.data, problems: error.cause instanceof InputError ? error.cause.problems : [] },
  }),
});

export const { router, createCallerFactory } = t;

/** A query whose bad input, wherever the engine finds it, is the caller's fault and not the server's. */
export const query = t.procedure.use(async ({ ctx, next }) => {
  const result = await next({ ctx: { timed: ctx.timed ?? (<T>(rules: () => T): T => rules()) } });
  if (!result.ok && result.error.cause instanceof InputError) {
    throw new TRPCError({ code: "BAD_REQUEST", message: result.error.cause.message, cause: result.error.cause });
  }
  return result;
});

interface Checked<Schema extends z.ZodMiniType> {
  _input: z.input<Schema>;
  _output: z.output<Schema>;
  parse(value: unknown): z.output<Schema>;
}

/** Validates with the engine's `parse`, whose errors name the field in a sentence and not in a JSON dump. */
export function checked<Schema extends z.ZodMiniType>(schema: Schema): Checked<Schema> {
  return { parse: (value: unknown) => parse(schema, value ?? {}) } as Checked<Schema>;
}
