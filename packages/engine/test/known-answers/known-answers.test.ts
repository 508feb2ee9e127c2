import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { kinds as aetherfall } from "./aetherfall.ts";
import { kinds as agate } from "./agate.ts";
import { kinds as earthdawn } from "./earthdawn.ts";
import { kinds as ironAndAether } from "./iron-and-aether.ts";
import { kinds as niyala } from "./niyala.ts";

const kinds = { ...aetherfall, ...agate, ...earthdawn, ...ironAndAether, ...niyala };
const folder = process.env.KNOWN_ANSWERS || fileURLToPath(new URL("cases", import.meta.url));

function expectWithin(actual, expected, tolerance, where) {
  if (typeof expected === "number") {
    expect(actual, where).toBeTypeOf("number");
    expect(Math.abs(actual - expected), `${where}: ${actual} against ${expected}`).toBeLessThanOrEqual(tolerance);
  } else if (typeof expected === "object" && expected !== null) {
    if (Array.isArray(expected)) expect(actual, where).toHaveLength(expected.length);
    for (const [key, value] of Object.entries(expected))
      expectWithin(actual?.[key], value, tolerance, `${where}.${key}`);
  } else {
    expect(actual, where).toBe(expected);
  }
}

for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
  const kind = basename(file, ".json");
  const { cases, tolerance } = JSON.parse(readFileSync(join(folder, file), "utf8"));
  describe(kind, () => {
    it("is a known kind", () => expect(Object.keys(kinds)).toContain(kind));
    for (const { given, expect: expected } of cases) {
      it(JSON.stringify(given), () => expectWithin(kinds[kind](given), expected, tolerance, kind));
    }
  });
}
