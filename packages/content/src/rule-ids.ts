import type { Rule } from "./library.ts";

/** `{AF-R6}` marks the place in the rules reference where a rule is stated. */
export const RULE_MARK = /\s?\{([A-Z]{2}-[A-Z]?\d+)\}/g;

/** `[text](#AF-R6)` links to that place. */
export const RULE_LINK = /\]\(#([A-Z]{2}-[A-Z]?\d+)\)/g;

const BASIS_BY_LETTER: Record<string, Rule["basis"]> = {
  P: "published",
  R: "ruling",
  S: "stand-in",
  H: "switch",
  E: "example",
};

/** A rule's id says where it comes from: AF-12 is in the chapter, and AF-R12 is a ruling. */
export function basisOfRule(id: string): Rule["basis"] {
  return BASIS_BY_LETTER[id.charAt(3)] ?? "chapter";
}
