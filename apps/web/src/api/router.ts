import { engineRouter } from "./engine";
import { spellsRouter } from "./spells";
import { createCallerFactory, router } from "./trpc";

export const appRouter = router({
  spells: spellsRouter,
  engine: engineRouter,
});

export type AppRouter = typeof appRouter;

/** The router in process, for pages built ahead. */
export const caller = createCallerFactory(appRouter)({});
