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

function isSearch(clause: Clause): boolean {
  return clause.kind === "words" && !clause.not;
}

function testsOf(clauses: readonly Clause[], found: ReadonlySet<string> = new Set()): Test[] {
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

function dropsOf(clauses: readonly Clause[], tests: Test[], rows: Row[]): Sifted["drops"] {
  const ways = new Map<string, { failed: Test[]; count: number }>();
  for (const row of rows) {
    let key = "";
    for (const { passes } of tests) key += passes(row) ? "+" : "-";
    const way = ways.get(key);
    if (way) way.count++;
    else ways.set(key, { failed: tests.filter((_, at) => key[at] === "-"), count: 1 });
  }
  const fewest = Math.min(...[...ways.values()].map(({ failed }) => failed.length));
  return [...ways.values()]
    .filter(({ failed }) => failed.length === fewest)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_DROPS)
    .map(({ failed, count }) => {
      const dropped = failed.flatMap((test) => test.clauses);
      return { text: writeFilter(dropped), filter: writeFilter(clauses.filter((c) => !dropped.includes(c))), count };
    });
}

const indexes = new WeakMap<Row[], Map<string, Row>>();

function rowsFound(rows: Row[], found: readonly string[]): Row[] {
  const byId = indexes.get(rows) ?? new Map(rows.map((row) => [row.id, row]));
  indexes.set(rows, byId);
  return found.map((id) => byId.get(id)).filter((row) => row !== undefined);
}

function passing(rows: Row[], tests: Test[]): Row[] {
  return tests.reduce((left, { passes }) => left.filter(passes), rows);
}

/** Applies a filter. `found` holds the ids that its search words found, best first. */
export function sift({ rows }: Listing, clauses: readonly Clause[], found: readonly string[] = []): Sifted {
  const searching = clauses.some(isSearch);
  // This runs at every keystroke, so it looks only at what was found.
  const candidates = searching ? rowsFound(rows, found) : [...rows];
  const tests = testsOf(clauses.filter((clause) => !isSearch(clause)));
  const passed = passing(candidates, tests);

  function count({ key, system, values }: FacetColumn): Map<string, number> {
    const counts = new Map(values.map((value) => [value, 0]));
    // A facet's own picks are set aside, so that each count says what picking that value would bring.
    const others = tests.filter(
      ({ clauses: [first] }) => !(first?.kind === "facet" && first.picks.some((pick) => pick.key === key)),
    );
    for (const row of others.length === tests.length ? passed : passing(candidates, others)) {
      if (system && row.system !== system) continue;
      row.facets[key]?.forEach((value, at, all) => {
        if (all.indexOf(value) === at) counts.set(value, (counts.get(value) ?? 0) + 1);
      });
    }
    return counts;
  }

  return {
    rows: passed,
    count,
    drops: passed.length > 0 ? [] : dropsOf(clauses, testsOf(clauses, new Set(found)), rows),
  };
}
