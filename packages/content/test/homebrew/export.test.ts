import { SYSTEM_IDS } from "@grimoire/engine/systems";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { load } from "js-yaml";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import {
  exportPack,
  FORMATS,
  type Format,
  jsonSchemaOf,
  linkText,
  loadLayout,
  type Pack,
  readLink,
  restorePack,
  template,
  writtenOf,
} from "../../src/homebrew/index.ts";
import { loadSpellbook } from "../../src/index.ts";
import { pasted, read, SAMPLE } from "./sample.ts";

const formats = Object.keys(FORMATS) as Format[];

async function expectRoundTrips(pack: Pack) {
  for (const format of formats) {
    const file = await exportPack(pack, format);
    const again = await read(Buffer.from(file), pack.system, `pack.${format}`);
    expect(again.errors, format).toEqual([]);
    expect(again.pack, format).toEqual(pack);
  }
  expect((await read((await readLink(await linkText(pack))).content, pack.system)).pack).toEqual(pack);
}

describe.each(SYSTEM_IDS)("%s", (system) => {
  it("carries every built-in entry through every format, field for field", async () => {
    const { entries, tables } = await loadSpellbook(system);
    const spells = entries.map((entry) => ({ ...writtenOf(entry), id: `${system}/copies--${entry.slug}` }));
    const replaced = system === "agate" ? tables : {};
    const { pack, errors } = await read(
      JSON.stringify({ id: "copies", name: "Our copies", spells, tables: replaced }),
      system,
    );
    expect(errors).toEqual([]);
    expect(pack.spells.map(writtenOf)).toEqual(entries.map(writtenOf));
    expect(pack.tables).toEqual(replaced);
    await expectRoundTrips(pack);
  });

  it("a spell with every optional field empty survives export and import", async () => {
    const needed = (await loadLayout(system)).columns.filter(({ required }) => required);
    const { pack } = await read(
      pasted(
        needed.map(({ label }) => label),
        needed.map(({ example = "" }) => example),
      ),
      system,
    );
    expect(pack.spells).toHaveLength(1);
    await expectRoundTrips(pack);
  });

  it("has a template that imports cleanly", async () => {
    for (const format of ["csv", "xlsx"] as const) {
      const { spells, errors, remarks, matches } = await read(
        Buffer.from(await template(await loadLayout(system), format)),
        system,
      );
      expect([spells.length, errors, remarks, matches.filter(({ to }) => to === "extra")]).toEqual([1, [], [], []]);
    }
  });

  it("has a JSON Schema that takes an export and refuses a spell with no name", async () => {
    const schema = z.fromJSONSchema(jsonSchemaOf(await loadLayout(system)));
    const { pack } = await read(await template(await loadLayout(system), "csv"), system);
    expect(schema.safeParse(load((await exportPack(pack, "yaml")) as string)).error).toBeUndefined();
    expect(schema.safeParse({ ...pack.spells[0], name: undefined }).success).toBe(false);
  });
});

async function packWith(fields: object) {
  return (await read(JSON.stringify({ name: "A", school: "Warding", time: 1, cost: "1/2/3/4", ...fields }))).pack;
}

it("carries any wording through every format", async () => {
  const awkward = fc.constantFrom(
    "=",
    "'",
    '"',
    ",",
    ";",
    "\t",
    "\n",
    "\n---\nname: x\n",
    "# ",
    "<b>",
    "_x0041_",
    "-",
    "007",
    "é",
    "🔥",
    "a",
    " ",
    "2d6 damage",
  );
  const text = fc.array(awkward, { maxLength: 6 }).map((parts) => parts.join(""));
  await fc.assert(
    fc.asyncProperty(text, text, text, async (name, description, note) => {
      const pack = await packWith({
        name: `${name}x`,
        description,
        weak: description,
        extra: { Range: note, School: note },
      });
      expect(pack.spells).toHaveLength(1);
      await expectRoundTrips(pack);
    }),
    { seed: 9, numRuns: 60 },
  );
});

it("exports no formula and no raw HTML", async () => {
  const pack = await packWith({
    name: "=1+1",
    summary: "@SUM(A1)",
    weak: "+1d4 damage",
    description: "<script>x</script>",
    "-Note": "-2",
  });
  for (const format of ["csv", "tsv"] as const) {
    const cells = Papa.parse<string[]>((await exportPack(pack, format)) as string).data.flat();
    expect(cells).toContain("'=1+1");
    expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  }
  expect(
    strFromU8(unzipSync((await exportPack(pack, "xlsx")) as Uint8Array)["xl/worksheets/sheet1.xml"] as Uint8Array),
  ).not.toContain("<f");
  expect(((await exportPack(pack, "md")) as string).split("---\n").at(-1)).toBe("");
});

it("lets an edited cell overrule the details that were exported beside it", async () => {
  const pack = await packWith({ tiers: { weak: { text: "1d4 ravens", dice: [{ dice: "1d4", kind: "count" }] } } });
  const csv = (await exportPack(pack, "csv")) as string;
  const { spells } = await read(Buffer.from(csv.replace("1d4 ravens", "2d6 damage")));
  expect(spells[0]).toMatchObject({ tiers: { weak: { dice: [{ dice: "2d6", kind: "damage" }] } } });
});

it("needs no details for plain wording", async () => {
  expect(await exportPack((await read(SAMPLE)).pack, "csv")).not.toContain("Grimoire details");
});

it("names the row of a Backlash table that leaves a gap", async () => {
  const rows = Array.from({ length: 10 }, (_, at) => [
    "Biomancy",
    `M${at}`,
    at * 10 + (at === 3 ? 2 : 1),
    at * 10 + 10,
    "a",
    "b",
    "c",
    "d",
  ]);
  const { pack, errors } = await read(
    pasted(["Backlash table", "Mishap", "Roll from", "Roll to", "Minor", "Moderate", "Major", "Dire"], ...rows),
    "agate",
  );
  expect(pack.tables).toEqual({});
  expect(errors).toEqual(["row 5 (biomancy table): Roll from: must be 31, to leave no gap or overlap"]);
});

it("restores a saved pack, and knows a damaged one", async () => {
  const { pack } = await read(SAMPLE);
  expect(await restorePack(structuredClone(pack))).toEqual(pack);
  expect(await restorePack({ ...pack, spells: [{ ...pack.spells[0], exhaustion: null }] })).toBeUndefined();
  expect(await restorePack({ id: pack.id })).toBeUndefined();
});
