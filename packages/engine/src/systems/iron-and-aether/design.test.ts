import { describe, expect, it } from "vitest";
import { look, spellOf } from "../../../test/iron-and-aether.ts";
import { design } from "./index.ts";

const priced = (input) => look(design, input);
const sums = (field, values) => values.map((value) => priced({ [field]: value }).sum);

describe("pricing a design", () => {
  it("IA-82 IA-84 it starts at 0, with default damage free", () => {
    expect(priced({}).sum).toBe(0);
  });

  it("IA-E13 IA-83 IA-R34 each range band starts at its lower figure", () => {
    expect(sums("range", ["self", "touch", 49, 50, 249, 250, 499, 500, 999, 1000])).toEqual([
      0, 0, 0, 1, 1, 2, 2, 3, 3, 4,
    ]);
  });

  it("IA-85 IA-87 IA-R36 each extra d6 adds 1, and any less damage takes off only 1", () => {
    expect([...sums("extraDice", [1, 3]), ...sums("damage", ["less", "none"])]).toEqual([1, 3, -1, -1]);
  });

  it("IA-86 IA-88 sustained damage adds 1, and so does a save", () => {
    expect([...sums("sustained", [true]), ...sums("save", [true])]).toEqual([1, 1]);
  });

  it("IA-E14 IA-89 IA-R35 the duration bands leave no gap, and a permanent effect is flagged", () => {
    expect(sums("duration", [0, 30, 599, 600, 3600, 43_200, 84_600, 86_400, "permanent"])).toEqual([
      0, 1, 1, 2, 3, 4, 4, 5, 5,
    ]);
    expect(priced({ duration: "permanent" }).flags).toMatchObject([{ rule: "IA-R35" }]);
  });

  it.each([
    ["IA-E11 IA-90 IA-R37 a cone by its length", "cone", [{ length: 6, width: 30 }, { length: 7 }], [1, 2]],
    ["IA-91 a cube by its side", "cube", [{ side: 8 }, { side: 9 }], [1, 2]],
    [
      "IA-92 a cylinder both ways",
      "cylinder",
      [
        { diameter: 4, length: 10 },
        { diameter: 5, length: 11 },
      ],
      [2, 4],
    ],
    [
      "IA-93 IA-R38 a line by any height too",
      "line",
      [{ length: 10 }, { length: 10, height: 5 }, { length: 11, height: 6 }],
      [1, 2, 4],
    ],
    ["IA-94 a sphere by its diameter", "sphere", [{ diameter: 10 }, { diameter: 11 }], [1, 2]],
    [
      "IA-95 targets by threes after the first",
      "targets",
      [1, 2, 4, 5, 7, 8].map((count) => ({ count })),
      [0, 1, 1, 2, 2, 3],
    ],
    ["IA-R39 a shape with no charge for targets", "sphere", [{ diameter: 10, count: 8 }], [1]],
  ])("%s", (_, shape, areas, expected) => {
    expect(
      sums(
        "area",
        areas.map((area) => ({ shape, ...area })),
      ),
    ).toEqual(expected);
  });

  it("IA-96 IA-97 effects and the GM add judged amounts, each with its reason", () => {
    const { sum, lines } = priced({
      effects: [{ mana: 3, reason: "Blinds" }],
      adjustment: { mana: -1, reason: "Niche" },
    });
    expect([sum, ...lines.slice(-2).map(({ label }) => label)]).toEqual([2, "Blinds", "GM: Niche"]);
  });

  it("IA-E12 it itemises a design, with its price as a glyph and spells of like cost", () => {
    const spells = [1, 7, 6].map((cost) => spellOf({}, cost));
    const area = { shape: "sphere", diameter: 12 };
    const found = priced({ range: 100, extraDice: 2, save: true, area, glyphDays: 10, spells });
    expect(found.lines.map(({ value }) => value)).toEqual([1, 0, 2, 1, 0, 2]);
    expect(found).toMatchObject({
      cost: 6,
      glyph: { extraMana: 4, cost: 10 },
      alike: [{ cost: 6 }, { cost: 7 }, { cost: 1 }],
    });
    expect(priced({ range: "self" })).toMatchObject({ glyph: null, glyphBars: [{ rule: "IA-56" }] });
  });

  it("IA-E15 IA-R40 IA-H1 a sum of -1 is shown, and costs the least cost", () => {
    expect(priced({ damage: "none" })).toMatchObject({ sum: -1, cost: 1 });
    expect(priced({ damage: "none", switches: { leastCost: 0 } })).toMatchObject({ sum: -1, cost: 0 });
  });
});
