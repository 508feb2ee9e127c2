import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { readRulebook } from "../src/build/rulebook.ts";
import { readSpellbook } from "../src/build/spellbook.ts";
import { describeFault } from "../src/build/yaml-file.ts";

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "grimoire-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

async function faultsAfter(edit) {
  cpSync(new URL("../../../content/aetherfall/spells", import.meta.url), join(folder, "spells"), { recursive: true });
  const file = join(folder, "spells", "force.yaml");
  const lines = edit(readFileSync(file, "utf8")).split("\n");
  writeFileSync(file, lines.join("\n"));
  const faults = [];
  await readSpellbook("aetherfall", folder, faults);
  return {
    faults: faults.map(describeFault),
    at: (text) => `${file}:${lines.findIndex((line) => line.includes(text)) + 1}`,
  };
}

it("accepts a good file, with Windows line endings too", async () => {
  expect((await faultsAfter((text) => text.replaceAll("\n", "\r\n"))).faults).toEqual([]);
});

it("names the file, line and field of a bad value", async () => {
  const { faults, at } = await faultsAfter((text) => text.replace(/^school:.*/m, "school: Cookery"));
  expect(faults).toEqual([expect.stringContaining(`${at("Cookery")}: school: `)]);
});

it("names a misspelt field", async () => {
  const { faults, at } = await faultsAfter((text) => `${text}ritaul: true\n`);
  expect(faults).toEqual([`${at("ritaul")}: ritaul: is not a known field`]);
});

it("names a link to no entry", async () => {
  const { faults, at } = await faultsAfter(
    (text) => `${text.replace(/^related:.*\n(\s+-.*\n)*/m, "")}related: [aetherfall/nope]\n`,
  );
  expect(faults).toEqual([`${at("nope")}: related.0: there is no entry "aetherfall/nope"`]);
});

it("names the line of bad YAML", async () => {
  const { faults, at } = await faultsAfter((text) => `${text}name: Twice\n`);
  expect(faults).toEqual([expect.stringContaining(`${at("Twice")}: Map keys must be unique`)]);
});

it("reads rules from their marks, and names a double mark or a dead link", () => {
  mkdirSync(join(folder, "rules"));
  const file = join(folder, "rules", "01-casting.md");
  writeFileSync(
    file,
    "# Casting\n\nRoll **low**\nto cast. {AF-03}\n\n- Once. {AF-R1}\n- Twice. {AF-R1} See [this](#AF-99).\n",
  );
  const faults = [];
  const { rules } = readRulebook("aetherfall", folder, faults);
  expect(rules[0]).toEqual({ id: "AF-03", basis: "chapter", topic: "casting", text: "Roll low to cast." });
  expect(rules[1].basis).toBe("ruling");
  expect(faults.map(describeFault)).toEqual([
    `${file}:7: AF-R1: is marked twice`,
    `${file}:7: AF-99: links to no rule`,
  ]);
});
