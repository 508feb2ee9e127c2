import { readFileSync } from "node:fs";
import { restorePack } from "@grimoire/content/homebrew";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { caller } from "@/api/router";
import { FORMAT } from "@/features/storage/format";
import { readBackup, writeBackup } from "./file";

const saved = (format) => readFileSync(new URL(`../../../e2e/saves/format-${format}.json`, import.meta.url), "utf8");
const text = saved(1);
const REFUSED = /^This file cannot be restored: /;

describe.each(Array.from({ length: FORMAT }, (_, at) => at + 1))("a file saved in format %i", (format) => {
  it("still gives its casters, their history and a cast in progress", async () => {
    const { casters, problems } = readBackup(saved(format));
    expect(problems).toEqual([]);
    expect(casters.map(({ system }) => system)).toEqual([
      "aetherfall",
      "iron-and-aether",
      "agate",
      "niyala",
      "earthdawn",
    ]);
    for (const { system, sheet, switches } of casters) {
      expect(await caller.engine.sheet({ system, input: { ...sheet, switches } })).toMatchObject({ sheet, switches });
    }
    expect(casters[0]).toMatchObject({
      sheet: { caster: { name: "Scholar", epLost: 4 } },
      switches: { equalRoll: "misfire" },
      done: 2,
      steps: [{ title: "Changed the target" }, { title: "Cast Force" }, { title: "Changed XP" }],
      pending: { answers: [[30]] },
    });
  });

  it("still gives its homebrew", async () => {
    expect(await restorePack(readBackup(saved(format)).packs[0])).toMatchObject({ spells: [{ name: "Undertow" }] });
  });
});

describe("a backup", () => {
  it("reads back as it was written", () => {
    const backup = readBackup(text);
    expect(readBackup(writeBackup(backup.casters, backup.packs))).toEqual(backup);
  });

  it("says when it is cut short, from a newer version, or not a backup", () => {
    expect(() => readBackup(text.slice(0, 5000))).toThrow("cut short");
    expect(() => readBackup('{"grimoire":"backup","format":99}')).toThrow("a newer Grimoire saved it, in format 99");
    expect(() => readBackup("name,cost\nForce,4")).toThrow("not a Grimoire backup");
    expect(() => readBackup('{"grimoire":"backup","format":1}')).toThrow("“casters” is missing or damaged");
  });

  it("gives the sound casters beside a damaged one, and names the field", () => {
    const file = JSON.parse(text);
    file.casters[2].switches = 7;
    file.casters[0].steps[1].after = null;
    const { casters, problems } = readBackup(JSON.stringify(file));
    expect(casters).toHaveLength(4);
    expect(problems).toEqual([
      "1 step of the history of Scholar cannot be read.",
      "Hedge witch cannot be read: “switches” is missing or damaged.",
    ]);
  });

  it("with any one value spoiled is refused in plain words, or accounts for every caster", () => {
    const property = fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 7 }), fc.jsonValue(), (path, junk) => {
      const file = JSON.parse(text);
      let holder = file;
      for (const [depth, pick] of path.entries()) {
        const keys = Object.keys(holder);
        const key = keys[pick % keys.length];
        if (depth < path.length - 1 && holder[key] && typeof holder[key] === "object") holder = holder[key];
        else {
          holder[key] = junk;
          break;
        }
      }
      let backup: ReturnType<typeof readBackup>;
      try {
        backup = readBackup(JSON.stringify(file));
      } catch (error) {
        expect(error.message).toMatch(REFUSED);
        return;
      }
      expect(backup.casters.length + backup.problems.length).toBeGreaterThanOrEqual(file.casters.length);
      for (const { sheet } of backup.casters) expect(sheet.caster.name).toBeTypeOf("string");
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
