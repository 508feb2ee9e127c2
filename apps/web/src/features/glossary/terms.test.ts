import { glossaries } from "@grimoire/content/browse";
import fc from "fast-check";
import { expect, it } from "vitest";
import { namesakesOf, withTerms } from "./terms";

const linked = (system, wording) =>
  withTerms(system, wording).flatMap(({ text, term }) => (term ? `${text} > ${term.term}` : []));

it("links the first mention of each term, by its longest name", () => {
  expect(linked("earthdawn", "Use Thread Weaving on two threads, then one more thread.")).toEqual([
    "Thread Weaving > Thread Weaving",
    "threads > Thread",
  ]);
});

it("links only the game's own terms", () => {
  expect(linked("aetherfall", "It brings backlash, and costs Mana.")).toEqual(["backlash > Backlash"]);
  expect(linked("iron-and-aether", "It brings backlash, and costs Mana.")).toEqual(["Mana > Mana"]);
});

it("leaves everyday words alone", () => {
  expect(linked("earthdawn", "Step back into a circle of chalk.")).toEqual([]);
  expect(linked("aetherfall", "Strong winds burn a weak foe.")).toEqual([]);
  expect(linked("aetherfall", "It stops a Strong spell, and the Caster’s Mark.")).toEqual([
    "Strong > Tier",
    "Caster’s Mark > Caster's Mark",
  ]);
});

it("never changes the wording", () => {
  const words = fc.oneof(fc.string(), fc.constantFrom("Mana", "M.C.", "saves", "(C)", "\n", "İ", "ſave"));
  const property = fc.property(fc.array(words), (some) => {
    const pieces = withTerms("iron-and-aether", some.join(" "));
    expect(pieces.map(({ text }) => text).join("")).toBe(some.join(" "));
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  ["aetherfall", "Backlash", ["agate"]],
  ["agate", "Circle", ["earthdawn"]],
  ["agate", "Grimoire", ["earthdawn"]],
  ["iron-and-aether", "Concentration", ["aetherfall", "agate", "niyala"]],
])("knows which other games share %s's %s", (system, name, others) => {
  const term = glossaries[system].find(({ term }) => term === name);
  expect(namesakesOf(system, term).map((other) => other.system)).toEqual(others);
});
