import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { writeXlsx } from "hucre/xlsx";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { renamed } from "../../src/homebrew/index.ts";
import { findEntry } from "../../src/index.ts";
import { pasted, read, SAMPLE } from "./sample.ts";

const HEADER = ["Name", "School", "Casting time", "Cost"];
const spell = (name: string, time = "2", cost = "2/4/6/10") => [name, "Warding", time, cost];

it("imports the sample as it stands", async () => {
  const { spells, errors } = await read(SAMPLE);
  expect(errors).toEqual([]);
  expect(spells.map(({ name, school, time, ritual }) => [name, school, time, ritual])).toEqual([
    ["Cinder Lash", "Aetheric Manipulation", 3, false],
    ["Quiet Step", "Warding", 2, false],
    ["Knit Sinew", "Vivimancy", 5, false],
    ["Ask the Well", "Divination", 10, true],
  ]);
  expect(spells[0]).toMatchObject({
    basis: "homebrew",
    summary: "A whip of embers, quick and short.",
    exhaustion: { weak: 2, standard: 4, strong: 6, spectacular: 10 },
    tiers: { standard: { text: "2d6 damage", dice: [{ dice: "2d6", kind: "damage", caster: false }] } },
    misfire: { dice: [{ dice: "1d6", kind: "damage", caster: true }] },
  });
});

describe("a file as people save it gives the same pack", () => {
  const text = SAMPLE.replace("Cinder Lash", "Éclair’s Lash");
  const grid = Papa.parse<string[]>(text.trim()).data;
  const [header = [], ...rows] = grid;
  const csv = (cells: string[][], delimiter = ",") => Papa.unparse(cells, { delimiter });
  const utf16 = Buffer.from(`\ufeff${csv(grid, "\t")}`, "utf16le");

  it.each<[string, () => string | Uint8Array | Promise<Uint8Array>]>([
    ["semicolons", () => csv(grid, ";")],
    ["tabs", () => csv(grid, "\t")],
    ["UTF-8", () => Buffer.from(text)],
    ["a byte-order mark", () => Buffer.from(`\ufeff${text}`)],
    ["Windows-1252", () => createSinglebyteEncoder("windows-1252")(text)],
    ["UTF-16", () => utf16],
    ["big-endian UTF-16", () => Buffer.from(utf16).swap16()],
    ["mixed line ends", () => text.replace("\n", "\r\n").replace("caster\n", "caster\r")],
    ["any letter case", () => csv([header.map((cell) => cell.toUpperCase()), ...rows]).replace("Warding", "WARDING")],
    ["stray spaces", () => grid.map((row) => row.map((cell) => ` "${cell}" `).join(",")).join("\n")],
    ["empty rows", () => text.replaceAll("\n", "\n,,,\n\n")],
    ["a title above the header", () => `Spells: our table's own, 2nd draft\n\n${csv(grid, ";")}`],
    ["a code fence", () => `\`\`\`csv\n${text}\`\`\`\n`],
    ["scientific format", () => text.replace("counts,2,4", "counts,2.00E+00,4.0")],
    ["a million empty rows at the end", () => text + ",,,\r\n".repeat(1e6)],
    ["a total", () => `${text}Total,,,12,24,36,56`],
    ["a repeated header", () => csv([...grid.slice(0, 3), header, ...grid.slice(3)])],
    ["columns in another order", () => csv(grid.map((row) => row.toReversed()))],
    [
      "a Markdown table",
      () => [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n"),
    ],
    [
      "a workbook with a cover and a title",
      () =>
        writeXlsx({
          sheets: [
            { name: "Read me", rows: [["Hello"]] },
            { name: "List", rows: [["Spells"], [], ...grid] },
          ],
        }),
    ],
  ])("%s", async (_, save) => {
    const { pack, errors } = await read(await save());
    expect(errors).toEqual([]);
    expect(pack.spells[0]?.name).toBe("Éclair’s Lash");
    expect(pack).toEqual((await read(text)).pack);
  });
});

it("reads YAML, JSON and Markdown that are written by hand", async () => {
  const yaml = "Name: Spark\nschool: warding\ntime: 2 counts\nexhaustion: 2/4/6/10\ntiers:\n  weak: 1d4 damage\n";
  const json =
    '[{"name":"Spark","School":"Warding","casting_time":2,"cost":[2,4,6,10],"weak":"1d4 damage","description":"Bright."}]';
  const expected = (
    await read(pasted([...HEADER, "Weak", "Description"], [...spell("Spark"), "1d4 damage", "Bright."]))
  ).pack;
  for (const text of [`${yaml}description: Bright.`, json, `---\n${yaml}---\n\n# Spark\n\nBright.\n`]) {
    expect((await read(text)).pack).toEqual(expected);
  }
});

describe("bad rows", () => {
  it("one broken row in twenty gives nineteen previews and one error that names the row and the field", async () => {
    const rows = Array.from({ length: 20 }, (_, at) => spell(`Ward ${at}`));
    rows[6] = ["Ward 6", "Cookery", "2", "2/4/6/10"];
    const { changes, errors } = await read(pasted(HEADER, ...rows));
    expect(changes).toHaveLength(19);
    expect(errors).toEqual([expect.stringMatching(/^row 8 \(Ward 6\): School: "Cookery" is not one of: Aetheric/)]);
  });

  it.each([
    [spell("A", "1,000"), 'Casting time: "1,000" could be 1000 or 1'],
    [spell("A", "2", "3"), 'Exhaustion: "3" needs a figure for each tier'],
    [spell("A", "2", "-1/4/6/10"), "Weak cost: must be a whole number from 0 to 1000"],
    [spell("A", "2.5"), "Casting time: must be a whole number"],
    [spell("A", ""), "Casting time: is missing"],
    [spell("A", "#REF!"), "Casting time: holds the spreadsheet error #REF!"],
    [spell("good"), "Name: is already used by row 2"],
    [[...spell("A"), "stray"], "has 5 cells under 4 headers"],
    [spell('"A'), "opens a quote that never closes"],
  ])("%j is named, and the good row goes through", async (row, message) => {
    const { spells, errors } = await read(pasted(HEADER, spell("Good"), row));
    expect(spells).toHaveLength(1);
    expect(errors).toEqual([expect.stringContaining(message)]);
    expect(errors[0]).toMatch(/^row 3/);
  });

  it("says that a spreadsheet made a date of a cell", async () => {
    const rows = [HEADER, ["A", "Warding", new Date("2024-01-03"), "2/4/6/10"]];
    expect((await read(await writeXlsx({ sheets: [{ name: "S", rows }] }))).errors[0]).toContain("the date 2024-01-03");
  });

  it("names the line of bad YAML, and the system of another game's pack", async () => {
    await expect(read("name: A\nname: B", "aetherfall", "a.yaml")).rejects.toThrow("Line 2 cannot be read");
    await expect(read('{"system":"agate","spells":[]}')).rejects.toThrow("is for agate, not aetherfall");
  });
});

describe("columns", () => {
  it("keeps unknown columns, and wording such as Varies", async () => {
    const { spells, remarks } = await read(
      pasted([...HEADER, "Found in", "constructor"], [...spell("A", "1-3", "Varies"), "The crypt", "x"]),
    );
    expect(spells[0]).toMatchObject({ time: "1-3", exhaustion: { weak: "Varies", spectacular: "Varies" } });
    expect(Object.entries(spells[0]?.extra ?? {})).toEqual([
      ["Found in", "The crypt"],
      ["constructor", "x"],
    ]);
    expect(remarks[0]?.message).toContain("a cast asks for the figure");
  });

  it("says so when two columns could be one field", async () => {
    const { spells, notes } = await read(pasted(["Title", ...HEADER], ["The Bold", ...spell("A")]));
    expect(spells[0]).toMatchObject({ name: "A", extra: { Title: "The Bold" } });
    expect(notes[0]).toContain('"Name" and "Title" could both be Name');
  });

  it("takes matches that are chosen by hand", async () => {
    const matches = { Nom: "name", École: "School", Temps: "time", Coût: "exhaustion", Secret: "skip" };
    const { spells } = await read(pasted(Object.keys(matches), [...spell("A"), "x"]), "aetherfall", "", { matches });
    expect(spells).toMatchObject([{ name: "A", school: "Warding", time: 2 }]);
    expect(spells[0]?.extra).toEqual({});
  });
});

describe("packs", () => {
  it("a homebrew Force does not replace the published one", async () => {
    const [force] = (
      await read(`id: aetherfall/force\nbasis: published\nname: Force\nschool: Warding\ntime: 1\ncost: 1/2/3/4`)
    ).spells;
    expect(force).toMatchObject({ id: "aetherfall/homebrew--force", basis: "homebrew" });
    expect(await findEntry("aetherfall/force")).toMatchObject({ basis: "published", school: "Aetheric Manipulation" });
  });

  it("importing a list twice does not double it, and shows what changed", async () => {
    const { pack } = await read(SAMPLE);
    const into = renamed(pack, "Embers");
    const again = await read(SAMPLE.replace("3 counts,2", "3 counts,3"), "aetherfall", "", { into });
    expect(again.spells.map(({ id }) => id)).toEqual(pack.spells.map(({ id }) => id));
    expect(again.changes.map(({ status, fields }) => [status, ...fields])).toEqual([
      ["changed", "Weak cost"],
      ["same"],
      ["same"],
      ["same"],
    ]);
  });

  it("a spell renamed in an export keeps its id, and a new one can take its old name", async () => {
    const { pack } = await read(pasted(HEADER, spell("Old")));
    const text = pasted([...HEADER, "Grimoire id"], spell("Old"), [...spell("New"), "aetherfall/homebrew--old"]);
    const { spells } = await read(text, "aetherfall", "", { into: pack });
    expect(spells.map(({ name, slug }) => [name, slug])).toEqual([
      ["New", "homebrew--old"],
      ["Old", "homebrew--old-2"],
    ]);
  });

  it("names in any script get ids of their own", async () => {
    const { spells } = await read(pasted(HEADER, spell("火"), spell("水"), spell("Éclair")));
    expect(spells.map(({ slug }) => slug)).toEqual(["homebrew--spell", "homebrew--spell-2", "homebrew--eclair"]);
  });
});
