import { engineRouter } from "./engine";
import { rulesRouter } from "./rules";
import { spellsRouter } from "./spells";
import { createCallerFactory, router } from "./trpc";

export const appRouter = router({
  spells: spellsRouter,
  rules: rulesRouter,
  engine: engineRouter,
});

export type AppRouter = typeof appRouter;

export const createCaller = createCallerFactory(appRouter);

/** The router in process, for pages built ahead. */
export const caller = createCaller({});
