import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { SystemId } from "@grimoire/engine/systems";
import * as z from "zod";
import type { Rule, Rulebook, Term, Topic } from "../library.ts";
import { basisOfRule, RULE_LINK, RULE_MARK } from "../rule-ids.ts";
import { filesIn } from "./spellbook.ts";
import { type Fault, readYaml, validate } from "./yaml-file.ts";

const glossarySchema = z.array(
  z.strictObject({
    term: z.string().min(1),
    aliases: z.array(z.string().min(1)).default([]),
    definition: z.string().min(1),
    rule: z.string().optional(),
  }),
);

/** Reads one system's rules and glossary, and checks that each rule is marked once and each link leads to one. */
export function readRulebook(system: SystemId, folder: string, faults: Fault[]): Rulebook {
  const topics: Topic[] = [];
  const rules = new Map<string, Rule>();
  const links: Fault[] = [];

  for (const file of filesIn(join(folder, "rules"), ".md")) {
    const [heading = "", ...lines] = readFileSync(file, "utf8").split(/\r?\n/);
    if (!heading.startsWith("# ")) faults.push({ file, line: 1, field: "title", message: 'must begin with "# "' });
    const slug = basename(file, ".md").replace(/^\d+-/, "");
    topics.push({ slug, title: heading.slice(2), markdown: lines.join("\n").trim() });

    lines.forEach((text, index) => {
      const at = { file, line: index + 2 };
      for (const [, id = ""] of text.matchAll(RULE_MARK)) {
        if (rules.has(id)) faults.push({ ...at, field: id, message: "is marked twice" });
        rules.set(id, { id, basis: basisOfRule(id), topic: slug, text: plainText(paragraphAt(lines, index)) });
      }
      for (const [, id = ""] of text.matchAll(RULE_LINK)) links.push({ ...at, field: id, message: "links to no rule" });
    });
  }
  faults.push(...links.filter(({ field }) => !rules.has(field)));
  return { system, topics, rules: [...rules.values()], glossary: readGlossary(folder, rules, faults) };
}

// A list item or table row stands alone; any other line belongs with its neighbours.
function paragraphAt(lines: string[], index: number): string {
  const opens = (at: number): boolean => /^\s*([-|#]|\d+\.\s)/.test(lines[at] ?? "");
  let first = index;
  let last = index;
  while (!opens(first) && lines[first - 1]?.trim()) first--;
  while (lines[last + 1]?.trim() && !opens(last + 1)) last++;
  return lines.slice(first, last + 1).join(" ");
}

function plainText(markdown: string): string {
  return markdown
    .replace(RULE_MARK, "")
    .replace(/\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replace(/^\s*([-|>]|#+|\d+\.)\s|\|\s*$|[*`]/g, "")
    .replace(/\s*\|\s*/g, " · ")
    .replace(/\s+/g, " ")
    .trim();
}

function readGlossary(folder: string, rules: Map<string, Rule>, faults: Fault[]): Term[] {
  const path = join(folder, "glossary.yaml");
  const file = existsSync(path) ? readYaml(path, faults) : undefined;
  if (!file) return [];
  return (validate(file, glossarySchema, faults) ?? []).map((term, index) => {
    if (term.rule && !rules.has(term.rule)) faults.push(file.fault([index, "rule"], `there is no rule ${term.rule}`));
    return { slug: term.term.toLowerCase().replace(/[^a-z0-9]+/g, "-"), ...term };
  });
}
