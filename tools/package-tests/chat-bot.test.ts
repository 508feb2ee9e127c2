import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, inject, it } from "vitest";
import { typeErrors } from "./outside.ts";

const app = inject("app");
const { createHandler } = createRequire(import.meta.url)(join(app, "chat-bot/handler.js"));

// The Scholar's target is 54: Weak within 10 of it, Standard within 30 and Strong within 50.
const FRESH = "Force: Misfire 46%, Weak 11%, Standard 20%, Strong 20%, Spectacular 3%";

it("looks a spell up by its purpose", async () => {
  expect(await createHandler()("a", "!spell heal")).toMatch(/^Mend \(Vivimancy\): \w/);
});

it("gives the odds, through capitals and a typo", async () => {
  expect(await createHandler()("a", " !Odds  FORSE ")).toBe(FRESH);
});

it("casts from the seed", async () => {
  const cast = (seed) => createHandler(() => seed)("a", "!cast force");
  expect(await cast(1)).toContain("Casting roll");
  expect(await cast(1)).toBe(await cast(1));
  expect(await cast(1)).not.toBe(await cast(2));
});

it("tires only the player who casts, until they reset", async () => {
  let seed = 0;
  const handle = createHandler(() => seed++);
  for (let casts = 0; casts < 20; casts++) await handle("a", "!cast force");
  expect(await handle("a", "!odds force")).not.toBe(FRESH);
  expect(await handle("b", "!odds force")).toBe(FRESH);
  await handle("a", "!reset");
  expect(await handle("a", "!odds force")).toBe(FRESH);
});

it("says why the rules refuse a cast", async () => {
  expect(await createHandler()("a", "!cast amplify")).toMatch(/^Amplify is not in the book\..*\(AF-21\)/);
});

it("ignores talk, helps with a bare command, and repeats nothing that was typed", async () => {
  const handle = createHandler();
  expect(await handle("a", "cast force")).toBeUndefined();
  expect(await handle("a", "!cast")).toMatch(/^Try /);
  expect(await handle("a", "!cast @everyone zzzqqq")).toMatch(/^No spell matches that\.[^@]*$/);
});

it("runs in a terminal", () => {
  const options = { cwd: app, input: "!odds force\n", encoding: "utf8" } as const;
  expect(execFileSync("node", ["chat-bot/terminal.js"], options)).toBe(`${FRESH}\n`);
});

it("type-checks", async () => {
  expect(await typeErrors(app, ["chat-bot/handler.js"])).toBe("");
});
