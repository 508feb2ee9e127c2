import { describe, expect, it } from "vitest";
import { after, barred, mage, previewOf, sorcerer, spellWith, viewed, witch } from "../../../test/agate.ts";
import { atLeast } from "../../core/measures.ts";
import { cast, metamagicBuild } from "./index.ts";

const caster = sorcerer({ components: true });
const spell = spellWith({ slot: "focus", pool: { dice: 5, hit: 4, explode: 6 } });
const built = (metamagic, more = {}) => previewOf(cast, { caster, spell, metamagic, ...more });
const refused = (metamagic, more = {}) => barred(cast, { caster, spell, metamagic, ...more });

describe("Metamagic", () => {
  it("AG-17 is for sorcerers alone", () => {
    for (const other of [mage(), witch()]) expect(refused({ range: 1 }, { caster: other })).toEqual(["AG-17"]);
  });

  it("AG-18 AG-21 AG-22 each Boon buys one enhancement, and dice repeat", () => {
    const { check, shape } = built({ dice: 3, sacrifice: 3 }, { caster: sorcerer({ extra: { boons: 3 } }) });
    expect([check.pool.total, check.difficulty.total, shape.pool.dice]).toEqual([2, 3, 8]);
    expect(refused({ sacrifice: 1 })).toEqual(["AG-18"]);
  });

  it("AG-21 each pick of Range adds a step", () => {
    const steps = [0, 1, 2].map((range) => built({ range }, { spell: spellWith({ range: "touch" }) }).shape.rangeStep);
    expect(steps).toEqual([0, 1, 2]);
  });

  it("AG-E9 AG-R8 AG-19 AG-H1 only Boons go unless the switch allows base dice, and never the last die", () => {
    expect(built({ dice: 1, sacrifice: 1 }).check.pool.total).toBe(2);
    expect(refused({ dice: 2, sacrifice: 2 })).toEqual(["AG-R8"]);
    const loose = { switches: { sacrifice: "any" } };
    expect(built({ dice: 2, sacrifice: 2 }, loose).check.pool.total).toBe(1);
    expect(refused({ dice: 3, sacrifice: 3 }, loose)).toEqual(["AG-19"]);
    expect(
      refused({ dice: 1, sacrifice: 1 }, { caster: sorcerer({ components: true, extra: { hindrances: 2 } }) }),
    ).toEqual(["AG-19"]);
  });

  it("AG-20 AG-E10 AG-R9 1 Difficulty buys two enhancements, beside sacrifices, and worsens Backlash", () => {
    const raised = [{ dice: 1 }, { dice: 1, range: 1 }, { dice: 3 }, { dice: 3, sacrifice: 1 }].map(
      (picks) => built(picks).check.difficulty.total - 3,
    );
    expect(raised).toEqual([1, 1, 2, 1]);
    expect(
      after(cast, { caster, spell, metamagic: { dice: 1 }, degree: "catastrophe" }, "accept", [1]).backlash,
    ).toMatchObject({ difficulty: 4, text: "moderate 0" });
  });

  it("AG-23 AG-24 AG-E4 five steps reach 10 km, and a sixth is refused", () => {
    expect([1, 2, 3, 4, 5].map((range) => built({ range }).shape.range)).toEqual([
      "Near",
      "Far",
      "Very Far",
      "1 km",
      "10 km",
    ]);
    expect(refused({ range: 6 })).toEqual(["AG-24"]);
    expect(refused({ range: 4 }, { spell: spellWith({ range: "far" }) })).toEqual(["AG-24"]);
  });

  it("AG-25 AG-26 adds one target or Zone, once", () => {
    expect(built({ target: 1 }, { spell: spellWith({ zone: true }) }).shape).toMatchObject({
      extraTargets: 1,
      zone: true,
    });
    expect(refused({ target: 2 })).toEqual(["AG-26"]);
  });

  it("AG-27 AG-28 quickens only a Standard Action, once", () => {
    expect(built({ speed: 1 }).shape.speed).toBe("bonus");
    expect(refused({ speed: 2 })).toEqual(["AG-28"]);
    for (const speed of ["prolonged", "bonus", "free"])
      expect(refused({ speed: 1 }, { spell: spellWith({ speed }) })).toEqual(["AG-28"]);
  });

  it("AG-29 turns Focus into Concentration", () => {
    const input = { caster, spell: spellWith({ slot: "focus" }), metamagic: { duration: 1 }, degree: "success" };
    expect(after(cast, input).caster).toMatchObject({ focus: null, concentration: { id: "bolt" } });
  });

  it("AG-R10 refuses a pick that would change nothing", () => {
    expect(refused({ dice: 1, duration: 1 }, { spell: spellWith({ slot: "concentration" }) })).toEqual([
      "AG-R10",
      "AG-R10",
    ]);
    expect(refused({ duration: 2 })).toEqual(["AG-R10"]);
  });

  it("AG-R11 a raised Difficulty may pass 15, with a warning", () => {
    const hardest = { spell: spellWith({ difficulty: 15 }) };
    expect(built({}, hardest).warnings).toEqual([]);
    expect(built({ range: 1 }, hardest)).toMatchObject({
      check: { difficulty: { total: 16 } },
      warnings: [{ rule: "AG-R11" }],
    });
  });
});

describe("the Metamagic builder", () => {
  it("sets giving up a Boon beside raising the Difficulty", () => {
    const { plain, payments } = viewed(metamagicBuild, { caster, spell, metamagic: { dice: 1 } });
    expect(payments.map(({ sacrifice, check }) => [sacrifice, check.pool.total, check.difficulty.total])).toEqual([
      [0, 3, 4],
      [1, 2, 3],
    ]);
    expect(payments[0].measures.works.chance).toBeCloseTo(1 - (7 / 12) ** 3, 12);
    expect(payments[1].measures.works.chance).toBeCloseTo(1 - (6 / 12) ** 2, 12);
    expect([plain.poolOdds.mean, payments[1].poolOdds.mean]).toEqual([expect.closeTo(3, 9), expect.closeTo(3.6, 9)]);
    expect([atLeast(plain.poolOdds, 4), atLeast(payments[1].poolOdds, 4)]).toEqual([
      expect.closeTo(0.343, 4),
      expect.closeTo(0.4932, 4),
    ]);
  });

  it("says which enhancements are used up, and keeps its figures for an illegal build", () => {
    const { oneMore } = viewed(metamagicBuild, { caster, spell, metamagic: { target: 1, range: 5 } });
    expect(Object.values(oneMore).map((refusals) => refusals[0]?.rule)).toEqual([
      undefined,
      "AG-24",
      "AG-26",
      undefined,
      undefined,
    ]);
    const { build } = viewed(metamagicBuild, { caster, spell, metamagic: { target: 2 } });
    expect(build).toMatchObject({ refusals: [{ rule: "AG-26" }], check: { difficulty: { total: 4 } } });
  });
});
