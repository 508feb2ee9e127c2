import { parse } from "@grimoire/engine";
import { design, quote } from "@grimoire/engine/iron-and-aether";
import { expect, it } from "vitest";
import { BLANK, designOf, spellOf } from "./draft";

it("saves a design as a spell that casts with the dice, duration and area that were priced", () => {
  const draft = {
    ...BLANK,
    name: "Pillar",
    extraDice: 2,
    lasts: "minutes",
    howLong: 10,
    shape: "cylinder",
    across: 5,
    length: 11,
  };
  const spell = { id: "pillar", ...spellOf(draft, 8) };
  expect(design.of(parse(design.input, designOf(draft))).cost).toBe(2 + 2 + 4);
  expect(quote.of(parse(quote.input, { caster: { level: 5 }, spell }))).toMatchObject({
    damage: "5d6 + 2",
    seconds: 600,
    outline: { shape: "cylinder", width: 5, length: 11 },
    refusals: [],
  });
});

it("does not price figures that the present choices have hidden", () => {
  const draft = { ...BLANK, damage: "none", extraDice: 3, sustained: true, concentration: true };
  expect(design.of(parse(design.input, designOf(draft)))).toMatchObject({ sum: -1, glyphBars: [] });
});
