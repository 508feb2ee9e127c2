import type { Refusal } from "../../core/procedure.ts";

/** A refusal if a rule is broken, and otherwise none, to spread into a list. */
export function refuseIf(broken: unknown, rule: string, reason: string): Refusal[] {
  return broken ? [{ reason, rule }] : [];
}
