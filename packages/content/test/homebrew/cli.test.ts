import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, it } from "vitest";
import { SAMPLE } from "./sample.ts";

const folder = mkdtempSync(join(tmpdir(), "grimoire-"));
afterAll(() => rmSync(folder, { recursive: true }));

function run(files: Record<string, string>, ...args: string[]) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return spawnSync(process.execPath, ["--conditions=@grimoire/source", "--import=tsx", "src/cli.ts", ...args], {
    cwd: fileURLToPath(new URL("../..", import.meta.url)),
    env: { ...process.env, GRIMOIRE_CWD: folder },
    encoding: "utf8",
  });
}

it("import prints only the pack, from a path relative to the caller", () => {
  const { status, stdout, stderr } = run({ "list.csv": SAMPLE }, "import", "list.csv", "--system", "aetherfall");
  expect([status, stderr, JSON.parse(stdout).spells.length]).toEqual([0, "", 4]);
});

it("import prints the good rows, names the bad one, and fails", () => {
  const { status, stdout, stderr } = run(
    { "bad.csv": SAMPLE.replace("Warding", "") },
    "import",
    join(folder, "bad.csv"),
    "--system=aetherfall",
  );
  expect([status, JSON.parse(stdout).spells.length]).toEqual([1, 3]);
  expect(stderr).toContain("row 3 (Quiet Step): School: is missing");
});

it("check names the file and field of each bad spell in a folder", () => {
  const files = {
    "a.yaml": "name: A\ndiscipline: wizard\ncircle: 1",
    "b.yml": "name: B\ndiscipline: wizard\ncircle: 99",
    "c.yaml": "name: [",
  };
  const { status, stdout, stderr } = run(files, "check", ".", "--system", "earthdawn");
  expect([status, stdout]).toEqual([1, "1 good, 2 bad\n"]);
  expect(stderr).toContain("b.yml, spell 1 (B): Circle: must be a whole number from 1 to 15");
  expect(stderr).toContain("c.yaml, whole file: Line");
});

it("names a missing file without a stack trace", () => {
  const { status, stdout, stderr } = run({}, "import", "nothing.csv", "--system", "agate");
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^[^\n]*no such file[^\n]*nothing\.csv'\n$/);
});
