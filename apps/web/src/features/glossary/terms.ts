import type { Term } from "@grimoire/content";
import { glossaries } from "@grimoire/content/browse";
import type { SystemId } from "@grimoire/engine/systems";

// These are also everyday words, so they count as terms only where a capital marks them out.
const EVERYDAY = new Set(
  `balance band bleed boon charged charm circle constant count covert discipline echo element facet form glyph
  independent lingering margin method period prepared repeating rite school step strain subdued sympathy tremors trunk
  twist vessel warping weaver working`.split(/\s+/),
);

// A common noun as an alias, such as "cost", is there to be searched for, and a game's own name has a capital.
const PROPER = /^\p{Lu}/u;
const OPENS_SENTENCE = /(^|[.!?:]\s|\n)\s*$/;

interface Matcher {
  pattern: RegExp;
  names: Map<string, { term: Term; name: string; anyCase: boolean }>;
}

const matchers = new Map<SystemId, Matcher>();

function folded(text: string): string {
  return text.toLowerCase().replaceAll("’", "'");
}

function matcherFor(system: SystemId): Matcher {
  const terms = glossaries[system];
  const named = [
    ...terms.flatMap((term) =>
      term.aliases.filter((alias) => PROPER.test(alias)).map((name) => ({ term, name, anyCase: false })),
    ),
    ...terms.map((term) => ({ term, name: term.term, anyCase: !EVERYDAY.has(folded(term.term)) })),
  ];
  const names = new Map(named.map((entry) => [folded(entry.name), entry]));
  const choices = [...names.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll("'", "['’]"));
  return { names, pattern: new RegExp(`(?<![\\p{L}\\d-])(${choices.join("|")})(?:e?s)?(?![\\p{L}\\d-])`, "giu") };
}

/** Cuts wording into pieces, so that the first mention of each of its game's terms stands alone. */
export function withTerms(system: SystemId, wording: string): { text: string; term?: Term }[] {
  const matcher = matchers.get(system) ?? matcherFor(system);
  matchers.set(system, matcher);
  const pieces: { text: string; term?: Term }[] = [];
  let from = 0;
  for (const { 0: text, 1: written = "", index } of wording.matchAll(matcher.pattern)) {
    const found = matcher.names.get(folded(written));
    if (!found || pieces.some(({ term }) => term === found.term)) continue;
    const capitalByChance = /^.\p{Ll}+$/u.test(written) && OPENS_SENTENCE.test(wording.slice(0, index).slice(-8));
    if (!found.anyCase && (written !== found.name || capitalByChance)) continue;
    pieces.push({ text: wording.slice(from, index) }, { text, term: found.term });
    from = index + text.length;
  }
  return [...pieces, { text: wording.slice(from) }];
}

/** The other games that have a term by this name or alias, and mean something else by it. */
export function namesakesOf(system: SystemId, { term }: Term): { system: SystemId; term: Term }[] {
  return (Object.keys(glossaries) as SystemId[])
    .filter((other) => other !== system)
    .flatMap((other) =>
      glossaries[other]
        .filter((candidate) => [candidate.term, ...candidate.aliases].some((name) => folded(name) === folded(term)))
        .map((candidate) => ({ system: other, term: candidate })),
    );
}
