import { InputError } from "@grimoire/engine";
import { SYSTEM_IDS } from "@grimoire/engine/systems";
import fc from "fast-check";
import { deflateSync, strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { writeXlsx } from "hucre/xlsx";
import { describe, expect, it } from "vitest";
import { exportPack, linkText, loadLayout, readLink } from "../../src/homebrew/index.ts";
import { read, SAMPLE } from "./sample.ts";

const OVER = new Uint8Array(20 * 1024 * 1024 + 1);
const rows = (count: number) =>
  `Name,School,Time,Cost\n${Array.from({ length: count }, (_, at) => `W${at},Warding,1,1/2/3/4`).join("\n")}`;

describe("refuses, with the limit named,", () => {
  it("a file over 20 MB", () => expect(read(OVER)).rejects.toThrow("limit of 20 MB"));
  it("20,001 rows", () => expect(read(rows(20_001))).rejects.toThrow("limit of 20,000 rows"));
  it("20,001 spells of JSON", () =>
    expect(read(`[${"{},".repeat(20_000)}{}]`)).rejects.toThrow("limit of 20,000 rows"));
  it("millions of cells", () => expect(read(`Name,School\n${",".repeat(3e6)}a`)).rejects.toThrow("2,000,000 cells"));
  it("201 columns", () => expect(read(`Name,School${",x".repeat(199)}\na`)).rejects.toThrow("limit of 200 columns"));
  it("a workbook that unpacks past 20 MB", () =>
    expect(read(zipSync({ "xl/a.xml": OVER }, { level: 1 }))).rejects.toThrow(
      "Unpacked, the workbook is over the limit of 20 MB",
    ));
  it("a link that unpacks past 20 MB", () =>
    expect(readLink(Buffer.from(deflateSync(OVER, { level: 1 })).toString("base64url"))).rejects.toThrow(
      "Unpacked, the link is over the limit of 20 MB",
    ));

  it("a workbook with one cell in its far corner", async () => {
    const files = unzipSync(await writeXlsx({ sheets: [{ name: "S", rows: [["Name", "School"]] }] }));
    const path = "xl/worksheets/sheet1.xml";
    files[path] = strToU8(
      strFromU8(files[path] as Uint8Array).replace(
        "</sheetData>",
        '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>',
      ),
    );
    await expect(read(zipSync(files))).rejects.toThrow("limit of 20,000 rows");
  });

  it("YAML that expands without bound", async () => {
    const laughs = Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}, *a${at}]`).join(
      "\n",
    );
    await expect(read(`a0: &a0 [ha]\n${laughs}`, "aetherfall", "a.yaml")).rejects.toThrow("limit of 20 MB");
    await expect(read("name: &a [*a]", "aetherfall", "a.yaml")).rejects.toThrow(InputError);
  });
});

it("says that a link was cut short", async () => {
  const link = await linkText((await read(SAMPLE)).pack);
  await expect(readLink(link.slice(0, 200))).rejects.toThrow("cut short");
});

it("imports 5,000 spells, and reports its progress", async () => {
  const progress: number[] = [];
  const { spells } = await read(rows(5000), "aetherfall", "", { onProgress: (done: number) => progress.push(done) });
  expect(new Set(spells.map(({ id }) => id)).size).toBe(5000);
  expect(progress.at(-1)).toBeGreaterThan(4500);
});

describe("fuzzing gives spells, named bad rows or a refusal, and never a crash", () => {
  const refusedOrRead = (reading: Promise<unknown>) =>
    reading.then(
      () => true,
      (error) => error instanceof InputError || Promise.reject(error),
    );

  it.each(SYSTEM_IDS)("any value in any cell of %s", async (system) => {
    const { columns, spell: schema, allColumns } = await loadLayout(system);
    const pieces = fc.constantFrom(
      "2",
      "d6",
      " ",
      "+",
      "-",
      "/",
      ",",
      ":",
      "(",
      ")",
      "m",
      "damage",
      "Sphere",
      "Hit 4",
      "minutes",
      "constructor",
      "0",
      "1.000",
    );
    const cell = fc.oneof(
      fc.array(pieces, { maxLength: 6 }).map((parts) => parts.join("")),
      fc.jsonValue({ maxDepth: 2 }),
    );
    const good = Object.fromEntries(columns.map(({ label, example }) => [label, example]));
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...allColumns), cell, fc.boolean(), async ({ label, path }, value, asDetail) => {
        const changed = asDetail ? { "Grimoire details": JSON.stringify({ [path]: value }) } : { [label]: value };
        const { spells, faults } = await read(JSON.stringify([{ ...good, ...changed }]), system, "a.json");
        expect(spells.length + faults.length).toBeGreaterThan(0);
        for (const spell of spells) expect(schema.safeParse(spell).error).toBeUndefined();
      }),
      { seed: 9, numRuns: 500 },
    );
  });

  it.each(["csv", "yaml", "json", "md", "xlsx"] as const)("a damaged %s file", async (format) => {
    const file = Buffer.from(await exportPack((await read(SAMPLE)).pack, format));
    await fc.assert(
      fc.asyncProperty(
        fc.nat(file.length),
        fc.nat(40),
        fc.string(),
        fc.constantFrom("", `a.${format}`),
        (at, cut, insert, name) =>
          refusedOrRead(
            read(
              Buffer.concat([file.subarray(0, at), Buffer.from(insert), file.subarray(at + cut)]),
              "aetherfall",
              name,
            ),
          ),
      ),
      { seed: 9, numRuns: 100 },
    );
  });
});
