import type { Spell as AetherfallSpell } from "@grimoire/engine/aetherfall";
import type { Spell as IronSpell } from "@grimoire/engine/iron-and-aether";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import {
  exportList,
  type FacetColumn,
  loadListing,
  readFilter,
  searchWords,
  sift,
  stanceOn,
  withStance,
} from "../src/browse.ts";
import { type Entry, list, loadSpellbook } from "../src/index.ts";

const aetherfall = (await loadSpellbook("aetherfall")).entries as Entry<AetherfallSpell>[];
const iron = (await loadSpellbook("iron-and-aether")).entries as Entry<IronSpell>[];
const listing = await loadListing({ system: "aetherfall" });
const all = await loadListing();

const idsOf = (entries: { id: string }[]) => entries.map(({ id }) => id).sort();
const listed = async (filter: string) => idsOf((await list({ system: "aetherfall", filter })).rows);
const where = (holds: (spell: AetherfallSpell) => boolean) => idsOf(aetherfall.filter(holds));
const sifted = (filter: string) => sift(listing, readFilter(filter, listing));
const brewed = (name: string, more = {}) =>
  ({ ...iron[0], id: `iron-and-aether/mine/${name}`, name, basis: "homebrew", ...more }) as Entry;

describe("typed filters", () => {
  it.each<[string, (spell: AetherfallSpell) => boolean]>([
    ["school:warding cost<=4 -ritual", (s) => s.school === "Warding" && Number(s.exhaustion.weak) <= 4 && !s.ritual],
    ["school:warding school:vivimancy", (s) => s.school === "Warding" || s.school === "Vivimancy"],
    ["SCHOOL:ward,div", (s) => s.school === "Warding" || s.school === "Divination"],
    ["school:“Ley Weaving”", (s) => s.school === "Ley Weaving"],
    ["-school:ley-weaving -warding", (s) => s.school !== "Ley Weaving" && s.school !== "Warding"],
    ["cost > 2 cost≤3", (s) => s.exhaustion.weak === 3],
    ["complexity:1", (s) => s.complexity === 1],
    ['time<"3 counts"', (s) => !s.ritual && Number(s.time) < 3],
    ["school:warding -barrier", (s) => s.school === "Warding" && !/barrier/i.test(s.name + s.summary)],
  ])("%s", async (filter, holds) => {
    expect(where(holds).length).toBeGreaterThan(0);
    expect(await listed(filter)).toEqual(where(holds));
  });

  it("ranks by its search words", async () => {
    const { rows } = await list({ filter: "system:aetherfall barier" });
    expect(rows[0]?.id).toBe("aetherfall/barrier");
  });

  it("circle 1 is not circle 10, and a facet that is also a quantity can be compared", async () => {
    const circles = async (filter: string) =>
      new Set((await list({ system: "earthdawn", filter })).rows.map(({ quantities }) => quantities.circle?.value));
    expect(await circles("circle:1")).toEqual(new Set([1]));
    expect(await circles("circle<=2")).toEqual(new Set([1, 2]));
  });

  it("not Concentration and not Self gives the spells that can be glyphs", async () => {
    const { rows } = await list({ system: "iron-and-aether", filter: "-concentration -self" });
    expect(idsOf(rows)).toEqual(idsOf(iron.filter((spell) => !spell.concentration && spell.range.kind !== "self")));
    expect(idsOf(rows)).toEqual(idsOf((await list({ system: "iron-and-aether", filter: "glyph:yes" })).rows));
  });
});

describe("facets", () => {
  const facet = (key: string) => listing.facets.find((column) => column.key === key) as FacetColumn;

  it("counts what each value would bring, under the other filters", () => {
    const { count } = sifted("school:warding -ritual");
    expect(count(facet("school")).get("Divination")).toBe(where((s) => s.school === "Divination" && !s.ritual).length);
    expect(count(facet("casting")).get("Ritual")).toBe(where((s) => s.school === "Warding" && s.ritual).length);
  });

  it("writes its typed form, and leaves the rest as typed", () => {
    const after = (filter: string, value: string, stance?: "include" | "exclude") =>
      withStance(readFilter(filter, listing), { key: "school", value }, stance);
    expect(after("Heal cost<=4", "Ley Weaving", "include")).toBe("Heal cost<=4 school:ley-weaving");
    expect(after("school:ward,div", "Warding", "exclude")).toBe("school:divination -school:warding");
    expect(after("-warding heal", "Warding")).toBe("heal");
  });

  it("every value of every facet, once clicked, gives as many rows as its count", async () => {
    for (const column of all.facets) {
      const own = await loadListing({ system: column.system });
      for (const [value, count] of sift(own, []).count(column)) {
        const filter = withStance([], { key: column.key, value }, "include");
        expect(sift(own, readFilter(filter, own)).rows, filter).toHaveLength(count);
      }
    }
  });
});

describe("sorting", () => {
  it("sorts quantities as quantities, with Varies last either way and its wording kept", async () => {
    const lasting = (text: string, seconds?: number) =>
      brewed(text, { concentration: false, duration: { text, seconds } });
    const homebrew = [lasting("Varies"), lasting("1 hour", 3600), lasting("9 minutes", 540), lasting("Instant", 0)];
    const order = async (sort: string) =>
      (await list({ filter: "basis:homebrew", sort, homebrew })).rows.map(
        ({ quantities }) => quantities.duration?.text,
      );
    expect(await order("duration")).toEqual(["Instant", "9 minutes", "1 hour", "Varies"]);
    expect(await order("-duration")).toEqual(["1 hour", "9 minutes", "Instant", "Varies"]);
  });

  it("does so for the published spells too", async () => {
    const texts = (await list({ system: "iron-and-aether", sort: "duration" })).rows.map(
      ({ quantities }) => quantities.duration?.text ?? "",
    );
    const places = [/^Instant/, /^10 minutes/, /^1 hour/].map((text) => texts.findIndex((t) => text.test(t)));
    expect(places).not.toContain(-1);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  });

  it("refuses a sort that is no quantity, and names those that are", async () => {
    await expect(list({ system: "aetherfall", sort: "size" })).rejects.toThrow("sort: must be one of: cost, time");
  });
});

describe("an empty result", () => {
  it("says which filter to drop", () => {
    expect(sifted("school:warding cost>999").drops).toEqual([{ text: "cost>999", filter: "school:warding", count: 6 }]);
  });

  it("names two when dropping one is not enough", () => {
    expect(sifted("cost>999 school:warding complexity>99").drops).toEqual([
      { text: "cost>999 complexity>99", filter: "school:warding", count: 6 },
    ]);
  });
});

describe("a malformed filter", () => {
  it.each([
    ["colour:red", "the filters here are system, school"],
    ["casting:slowly", "casting can be timing-track, ritual"],
    ["cost<=abc", "cost is compared with a number"],
    ["cost<=", "cost is compared with a number"],
    ["school<3", "school is not a quantity"],
    ["constructor:x", "the filters here are"],
    [".*", "no letters or digits"],
  ])("applies the rest, and says why %s was left out", async (text, reason) => {
    const { rows, unread } = await list({ system: "aetherfall", filter: `school:warding ${text}` });
    expect(idsOf(rows)).toEqual(where((spell) => spell.school === "Warding"));
    expect(unread).toEqual([{ text, reason: expect.stringContaining(reason) }]);
  });

  it("reads a name with a colon or an ampersand as words", () => {
    expect(searchWords(readFilter("Summon: Salt & Ash", listing))).toBe("Summon: Salt Ash");
  });

  it("leaves what is past the limit unread", () => {
    expect(readFilter("ward ".repeat(1e5), listing).at(-1)).toMatchObject({ reason: expect.stringContaining("1000") });
  });

  it("whatever is typed, a facet still answers a click and an empty list still offers a way out", () => {
    const pieces = [...'-:<>=≤,"“ .*', " ", "school", "cost", "circle", "time", "warding", "ritual", "yes", "4", "−2"];
    const piece = fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: "binary" }));
    const pick = { key: "school", value: "Warding" };
    fc.assert(
      fc.property(
        fc.array(piece, { maxLength: 14 }),
        fc.constantFrom("include", "exclude", undefined),
        (parts, stance) => {
          const clauses = readFilter(parts.join(""), listing);
          expect(stanceOn(readFilter(withStance(clauses, pick, stance), listing), pick)).toBe(stance);
          const { rows, drops } = sift(listing, clauses);
          expect(rows.length + drops.length).toBeGreaterThan(0);
          for (const { filter, count } of drops) expect(sifted(filter).rows).toHaveLength(count);
        },
      ),
      { seed: 7, numRuns: 3000 },
    );
  });
});

describe("export", () => {
  const cells = (csv: string) => Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

  it("writes the rows in the list's order, with each system's own columns", async () => {
    const ids = ["aetherfall/mend", iron[0]?.id ?? "", "aetherfall/force"];
    const rows = cells(await exportList(ids, "csv"));
    expect(rows.map(({ Id }) => Id)).toEqual(ids);
    expect(rows[0]).toMatchObject({ Name: "Mend", Exhaustion: "4 / 8 / 12 / 18 EP", "Mana Cost": "" });
    expect(rows[0]?.Wording).toContain("regains 1d4 HP");
  });

  it.each(["=1+1", "+1", "-1", "@A1", '=A1\n"two", lines'])("keeps the cell %j as text", async (summary) => {
    const entry = brewed("Éclair", { summary });
    const csv = await exportList([entry.id], "csv", { homebrew: [entry] });
    expect(cells(csv)).toMatchObject([{ Name: "Éclair", Summary: `'${summary}` }]);
  });

  it("writes whole entries as JSON", async () => {
    const mend = aetherfall.find(({ slug }) => slug === "mend");
    expect(JSON.parse(await exportList(["aetherfall/mend"], "json"))).toEqual([mend]);
  });
});
