import type { Refusal } from "./procedure.ts";

/** One refusal or none, to spread into a procedure's list. */
export function refuseIf(broken: unknown, rule: string, reason: string): Refusal[] {
  return broken ? [{ reason, rule }] : [];
}
