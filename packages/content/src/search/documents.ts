import type { SystemId } from "@grimoire/engine/systems";
import type { Entry } from "../entry.ts";
import type { Rule, Rulebook } from "../library.ts";
import type { Profile } from "../profile.ts";
import { RULE_MARK } from "../rule-ids.ts";

/** What a search says of anything that it finds. */
export interface Findable {
  /** An entry's own id, or `<system>/rules/<slug>` or `<system>/glossary/<slug>`. */
  id: string;
  name: string;
  system: SystemId;
  kind: "entry" | "term" | "topic" | "rule";
  /** An entry's or a term's slug, or the anchor of a rule or topic in the rules reference. */
  slug: string;
  /** An entry's school or the like, or a rule's id. */
  label: string;
  summary: string;
  basis?: Rule["basis"];
}

export interface Document {
  shown: Findable;
  /** Its name, then any others that find it. */
  names: string[];
  keywords: string;
  text: string;
}

export function entryDocument(entry: Entry, { facets, aliases, passages }: Profile): Document {
  const { id, name, system, slug, summary, basis } = entry;
  // "Concentration: Yes" is found by "concentration", and "No" by nothing.
  const traits = facets.flatMap(({ label, of }) =>
    of(entry).flatMap((value) => (value === "Yes" ? label : /^(No|None|Not .*)$/.test(value) ? [] : value)),
  );
  return {
    shown: { id, name, system, kind: "entry", slug, label: facets[0]?.of(entry).join(", ") ?? "", summary, basis },
    names: [name, ...(aliases?.(entry) ?? [])],
    keywords: [...entry.keywords, ...traits].join(", "),
    text: passages(entry)
      .map(({ text }) => text)
      .join(" "),
  };
}

export function rulebookDocuments({ system, glossary, topics, rules }: Rulebook): Document[] {
  function document(shown: Omit<Findable, "id" | "system">, names: string[], text = ""): Document {
    const id = `${system}/${shown.kind === "term" ? "glossary" : "rules"}/${shown.slug}`;
    return { shown: { id, system, ...shown }, names, keywords: "", text };
  }

  // Rules that share a paragraph are one result, which each of their ids finds.
  const paragraphs = new Map<string, [Rule, ...Rule[]]>();
  for (const rule of rules) paragraphs.set(rule.text, [...(paragraphs.get(rule.text) ?? []), rule] as [Rule]);

  return [
    ...glossary.map(({ slug, term, aliases, definition }) =>
      document({ kind: "term", slug, name: term, label: "", summary: definition }, [term, ...aliases]),
    ),
    ...topics.map(({ slug, title, markdown }) => {
      const headings = (markdown.replace(RULE_MARK, "").match(/(?<=^#+ ).+/gm) ?? []).join(" · ");
      return document({ kind: "topic", slug, name: title, label: "", summary: headings }, [title]);
    }),
    ...[...paragraphs.values()].map((together) => {
      const [{ id, basis, topic, text }] = together;
      const name = topics.find(({ slug }) => slug === topic)?.title ?? id;
      const ids = together.map((rule) => rule.id);
      return document({ kind: "rule", slug: id, name, label: id, summary: text, basis }, ids);
    }),
  ];
}
