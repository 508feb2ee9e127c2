import { wordsOf } from "../search/words.ts";
import { type Clause, type Comparison, writeFilter } from "./filter.ts";
import type { FacetColumn, Listing, Row } from "./listing.ts";

const COMPARE: Record<Comparison, (figure: number, bound: number) => boolean> = {
  "<": (figure, bound) => figure < bound,
  "<=": (figure, bound) => figure <= bound,
  "=": (figure, bound) => figure === bound,
  ">=": (figure, bound) => figure >= bound,
  ">": (figure, bound) => figure > bound,
};

/** Clauses that stand or fall together: the search words, the included values of one facet, or any other one. */
interface Test {
  clauses: Clause[];
  passes(row: Row): boolean;
}

/** What a filter leaves. */
export interface Sifted {
  /** Best match first when there are search words, and otherwise by name. */
  rows: Row[];
  /** How many entries have each value of a facet, among those that pass every other filter. */
  count(facet: FacetColumn): Map<string, number>;
  /** When nothing passes: the least that can be dropped, the filter without it, and how many that would show. */
  drops: { text: string; filter: string; count: number }[];
}

const spacings = new WeakMap<object, string>();

/** A row's or a clause's words, each after a space, so that one can be looked for at the start of another. */
function spaced(source: Row | { words: string }): string {
  let text = spacings.get(source);
  if (text === undefined) {
    text = ` ${wordsOf("words" in source ? source.words : `${source.name} ${source.summary}`).join(" ")}`;
    spacings.set(source, text);
  }
  return text;
}

function fits(clause: Clause, row: Row): boolean {
  if (clause.kind === "facet") return clause.picks.some(({ key, value }) => row.facets[key]?.includes(value));
  if (clause.kind === "quantity") {
    const [figure, bound] = [row.quantities[clause.key]?.value, clause.bounds[row.system]];
    return typeof figure === "number" && bound !== undefined && COMPARE[clause.comparison](figure, bound);
  }
  return clause.kind === "words" && spaced(row).includes(spaced(clause));
}

function testsOf(clauses: readonly Clause[], found: ReadonlySet<string>): Test[] {
  const groups = new Map<string | Clause, Clause[]>();
  for (const clause of clauses) {
    if (clause.kind === "unread") continue;
    const shared = clause.kind === "facet" ? `facet ${clause.picks[0]?.key}` : "words";
    const group = clause.not || clause.kind === "quantity" ? clause : shared;
    groups.set(group, [...(groups.get(group) ?? []), clause]);
  }
  return [...groups].map(([group, together]) => ({
    clauses: together,
    passes: (row) => (group === "words" ? found.has(row.id) : together.some((one) => fits(one, row) !== one.not)),
  }));
}

const MOST_DROPS = 4;

function dropsOf(clauses: readonly Clause[], failures: Test[][]): Sifted["drops"] {
  const fewest = failures.reduce((least, { length }) => Math.min(least, length), Number.POSITIVE_INFINITY);
  const drops = new Map<string, Sifted["drops"][number]>();
  for (const failed of failures.filter(({ length }) => length === fewest)) {
    const dropped = failed.flatMap((test) => test.clauses);
    const text = writeFilter(dropped);
    const drop = drops.get(text) ?? {
      text,
      filter: writeFilter(clauses.filter((c) => !dropped.includes(c))),
      count: 0,
    };
    drops.set(text, { ...drop, count: drop.count + 1 });
  }
  return [...drops.values()].sort((a, b) => b.count - a.count).slice(0, MOST_DROPS);
}

/** Applies a filter. `found` holds the ids that its search words found, best first. */
export function sift({ rows }: Listing, clauses: readonly Clause[], found: readonly string[] = []): Sifted {
  const tests = testsOf(clauses, new Set(found));
  const failures = rows.map((row) => tests.filter(({ passes }) => !passes(row)));
  const passed = rows.filter((_, at) => failures[at]?.length === 0);
  const places = new Map(found.map((id, place) => [id, place]));

  function count({ key, system, values }: FacetColumn): Map<string, number> {
    const counts = new Map(values.map((value) => [value, 0]));
    // A facet's own picks are set aside, so that each count says what picking that value would bring.
    const own = ({ clauses: [first] }: Test): boolean =>
      first?.kind === "facet" && first.picks.some((pick) => pick.key === key);
    rows.forEach((row, at) => {
      if ((system && row.system !== system) || !failures[at]?.every(own)) return;
      for (const value of new Set(row.facets[key])) counts.set(value, (counts.get(value) ?? 0) + 1);
    });
    return counts;
  }

  return {
    rows: passed.sort((a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0)),
    count,
    drops: passed.length > 0 ? [] : dropsOf(clauses, failures),
  };
}
