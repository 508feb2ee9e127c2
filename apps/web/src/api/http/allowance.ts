import { createContext, Script } from "node:vm";
import { InputError } from "@grimoire/engine";
import type { Context } from "../trpc";
import { HTTP_LIMITS } from "./limits";

// A script's timeout is the one way to stop synchronous code in Node. It is a stopwatch here, and no kind of sandbox.
const scope = createContext({ rules: (): unknown => undefined });
const RUN = new Script("rules()");

const SPENT = `this needs more than the ${HTTP_LIMITS.milliseconds} ms that a request may take. Ask for less, or run @grimoire/engine yourself`;

/** One request's share of the server. */
export function allowance(milliseconds: number = HTTP_LIMITS.milliseconds): Context {
  let left = milliseconds;
  return {
    work: HTTP_LIMITS.work,
    timed(rules) {
      if (left <= 0) throw new InputError([{ field: "input", message: SPENT }]);
      const start = performance.now();
      scope.rules = rules;
      try {
        return RUN.runInContext(scope, { timeout: Math.ceil(left) });
      } catch (error) {
        if ((error as { code?: string }).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
        left = 0;
        throw new InputError([{ field: "input", message: SPENT }]);
      } finally {
        left -= performance.now() - start;
      }
    },
  };
}
