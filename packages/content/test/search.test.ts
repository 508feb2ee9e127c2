import { readdirSync } from "node:fs";
import { SYSTEM_IDS } from "@grimoire/engine/systems";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { marksIn } from "../src/browse.ts";
import { type Entry, findEntry, loadSpellbook, search } from "../src/index.ts";

const everything = async (q: string) => (await search({ q, rules: true, limit: 2000 })).items;
const ids = async (q: string) => (await everything(q)).map(({ id }) => id);
const marked = (text: string, matches: string[] = []) =>
  marksIn(text, new Set(matches)).map(([start, end]) => text.slice(start, end));

async function brewed(name: string, more = {}) {
  const force = (await findEntry("aetherfall/force")) as Entry;
  return { ...force, id: `aetherfall/mine/${name}`, name, basis: "homebrew", ...more } as Entry;
}

describe("what a search forgives", () => {
  it.each(["caster's mark", "casters mark", "Caster’s Mark"])("%s finds the wild effect", async (q) => {
    expect((await everything(q))[0]).toMatchObject({ name: "Caster's Mark", system: "aetherfall", kind: "term" });
  });

  it.each([
    ["economized", /Economised/, "niyala"],
    ["maneuver", /manoeuvre/i, "niyala"],
    ["M.C.", /^M\.?C\.?$/, "iron-and-aether"],
    ["threadweaving", /Thread Weaving/, "earthdawn"],
    ["armour", /Armor/, "earthdawn"],
    ["harbor", /Harbour/, "agate"],
  ])("another spelling or a short form: %s", async (q, written, system) => {
    const shown = (await everything(q))
      .slice(0, 5)
      .filter((hit) => hit.system === system)
      .flatMap(({ name, alias = "", summary, excerpt = "" }) => [name, alias, summary, excerpt]);
    expect(shown).toContainEqual(expect.stringMatching(written));
  });

  it("finds the same by either spelling", async () => {
    expect((await ids("maneuver")).sort()).toEqual((await ids("manoeuvre")).sort());
    expect((await ids("color")).sort()).toEqual((await ids("colour")).sort());
  });

  it.each([
    ["barier", "Barrier"],
    ["fierball", "Fireball"],
    ["mned", "Mend"],
    ["fire ball", "Fireball"],
    ["foresi", "Foresight"],
    ["invisible", "Invisibility"],
    ["elemntal manipulaton", "Elemental Manipulation"],
  ])("%s finds %s first", async (q, name) => {
    expect((await everything(q))[0]?.name).toBe(name);
  });

  it("finds a spell by its purpose", async () => {
    expect((await search({ q: "heal", limit: 10 })).items.map(({ id }) => id)).toContain("aetherfall/mend");
    expect(await ids("healing")).toContain("aetherfall/mend");
  });

  it("takes no real word for a typo", async () => {
    const matches = (await everything("heal")).flatMap((hit) => hit.matches);
    expect(matches.filter((word) => !word.startsWith("heal"))).toEqual([]);
  });
});

describe("ranking", () => {
  it("puts an exact name first, for every entry", async () => {
    const plain = (name = "") => name.toLowerCase().replace(/[^a-z0-9]/g, "");
    for (const system of SYSTEM_IDS) {
      for (const { id, name } of (await loadSpellbook(system)).entries) {
        const { items } = await search({ q: name, rules: true, limit: 8 });
        const exact = items.findIndex((hit) => hit.id === id);
        expect(exact, id).toBeGreaterThanOrEqual(0);
        for (const before of items.slice(0, exact)) expect(plain(before.name), id).toBe(plain(name));
      }
    }
  });

  it("says which Circle is which", async () => {
    const first = (await everything("Circle")).slice(0, 3);
    expect(first.map(({ name, system, kind }) => `${name}: ${system} ${kind}`).sort()).toEqual([
      "Circle: aetherfall entry",
      "Circle: agate term",
      "Circle: earthdawn term",
    ]);
  });

  it("finds a rule by its id", async () => {
    expect((await everything("af-r6"))[0]).toMatchObject({ kind: "rule", slug: "AF-R6", system: "aetherfall" });
  });

  it("finds a Niyala spell by the name of a form, and says which", async () => {
    const { entries } = await loadSpellbook("niyala");
    for (const { id, name, forms } of entries as Entry<{ forms: { name: string }[] }>[]) {
      for (const form of forms.filter((other) => other.name !== name)) {
        const { items } = await search({ q: form.name, system: "niyala", limit: 50 });
        expect(items.find((hit) => hit.id === id)?.alias, id).toBe(form.name);
      }
    }
  });
});

describe("results", () => {
  it("counts one for each spell file when nothing is asked", async () => {
    const files = readdirSync(new URL("../../../content", import.meta.url), { recursive: true, encoding: "utf8" });
    const { total, items } = await search();
    expect(total).toBe(files.filter((file) => /(spells|workings).[^.]+\.yaml$/.test(file)).length);
    expect(items).toHaveLength(20);
    expect((await search({ system: "aetherfall", limit: 1 })).total).toBe(38);
  });

  it("leaves out rules and terms unless asked", async () => {
    const { items } = await search({ q: "backlash", limit: 1000 });
    expect(new Set(items.map(({ kind }) => kind))).toEqual(new Set(["entry"]));
  });

  it("marks the words that matched, and no others", async () => {
    const matchesOf = async (q: string, name: string) =>
      (await everything(q)).find((hit) => hit.name === name)?.matches;
    expect(marked("Fire Wall", await matchesOf("fire", "Fire Wall"))).toEqual(["Fire"]);
    expect(marked("Thread Weaving", await matchesOf("threadweaving", "Thread Weaving"))).toEqual(["Thread", "Weaving"]);
    expect(marked("A caster’s mark.", await matchesOf("casters mark", "Caster's Mark"))).toEqual(["caster’s", "mark"]);
  });

  it("quotes the wording when only the wording matched", async () => {
    const description = `${"Plain words. ".repeat(20)}It smells of quinces. ${"More words. ".repeat(20)}`;
    const { items } = await search({ q: "quince", homebrew: [await brewed("Orchard", { description })] });
    expect(items[0]?.excerpt).toMatch(/^….{10,40} quinces\. .+…$/);
  });
});

describe("homebrew", () => {
  it("eclair finds Éclair, composed or not", async () => {
    const homebrew = [await brewed("Éclair"), await brewed("E\u0301clair")];
    const { items } = await search({ q: "eclair", homebrew });
    expect(items.map(({ name }) => name)).toEqual(["Éclair", "E\u0301clair"]);
    expect((await search({ q: "Éclair", homebrew, system: "agate" })).items).not.toContainEqual(items[0]);
  });

  it("a homebrew Force stands beside the published one, and only while it is passed", async () => {
    const { items } = await search({ q: "force", system: "aetherfall", homebrew: [await brewed("Force")], limit: 2 });
    expect(items.map(({ basis }) => basis).sort()).toEqual(["homebrew", "published"]);
    expect(await ids("force")).not.toContain("aetherfall/mine/Force");
  });
});

describe("bad input", () => {
  it.each([".*", "(", "[^]+", "\\", "^$"])("%s is not run as a pattern", async (q) => {
    expect((await search({ q, rules: true })).total).toBe(0);
  });

  it("answers any text", async () => {
    const text = fc.oneof(fc.string({ unit: "binary", maxLength: 300 }), fc.constantFrom("__proto__", "x".repeat(1e5)));
    await fc.assert(
      fc.asyncProperty(text, async (q) => {
        const { total, items } = await search({ q, rules: true, limit: 3 });
        expect(items).toHaveLength(Math.min(total, 3));
      }),
      { seed: 7, numRuns: 150 },
    );
  });
});
