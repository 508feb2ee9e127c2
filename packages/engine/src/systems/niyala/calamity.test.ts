import { describe, expect, it } from "vitest";
import { casting, castRefusals, dice, mage, running, sheetOf, spellOf, weighed } from "../../../test/niyala-table.ts";
import { viewed } from "../../../test/viewed.ts";
import { gauge } from "./sheet.ts";

/** A successful cast whose calamity roll comes to `result`, on a 2d6 of 8. */
function struck(result, caster = mage(), ...more) {
  const tally = 30 + Math.max(1, 5 * (result - 8));
  return casting(
    { cost: 1 },
    { caster: { ...caster, threshold: 30, tally: tally - price(caster) } },
    3,
    [4, 4],
    ...more,
  );
}
const price = (caster) => weighed({ cost: 1 }, { caster }).preview.cost.total;
const after = (...results) => results.reduce((caster, result) => struck(result, caster).caster, mage());

/** The multiplier and the penalty on a spell. */
function burden(caster, spell = spellOf({ cost: 1 })) {
  const { cost, skill } = weighed({}, { caster, spell }).preview;
  return [cost.total, skill.total - 12];
}
const sibling = spellOf({ cost: 1 }, "Frost");
const stranger = spellOf({ cost: 1 }, "Daze", "mind");
const paying = (tally, cost, switches = {}) => viewed(gauge, { caster: { tally }, cost, switches });

describe("when calamity is rolled", () => {
  it("NI-34 NI-35 NI-R12 NI-E11 NI-S1 NI-P7 nothing at 30, 2d6 at 34 and 2d6 + 1 at 35", () => {
    expect(casting({ cost: 30 }, {}, 10).calamity).toBe("2-8");
    expect(casting({ cost: 34 }, {}, 10, [4, 4]).calamity).toBe("2-8");
    expect(casting({ cost: 35 }, {}, 10, [4, 4]).calamity).toBe("9-10");
    expect(casting({ cost: 35 }, { caster: mage({ threshold: 35 }) }, 10).calamity).toBe("2-8");
  });

  it("NI-103 NI-E1 a 19 needs 35 over", () => {
    expect(casting({ cost: 65 }, {}, 10, [6, 6]).calamity).toBe("19-20");
    expect(casting({ cost: 64 }, {}, 10, [6, 6]).calamity).toBe("18");
  });

  it("NI-R10 NI-H2 on every payment above the Threshold, or only on crossing it", () => {
    const crossing = { calamity: "on-crossing" };
    expect([paying(31, 1), paying(31, 0)].map(({ rolls }) => rolls)).toEqual([true, false]);
    expect([paying(31, 1, crossing), paying(30, 1, crossing)].map(({ rolls }) => rolls)).toEqual([false, true]);
  });

  it("the gauge shows Tally 28 and cost 14 before the cast, plain and Economised", () => {
    const shown = (tweaks) => weighed({ cost: 14 }, { caster: mage({ tally: 28 }), tweaks }).preview.gauge;
    expect(shown([])).toMatchObject({ to: 42, over: 12, calamity: expect.closeTo(21 / 36, 12) });
    expect(shown([]).wholeDiscipline).toBeCloseTo(3 / 36, 12);
    expect(shown(["economised"]).calamity).toBeCloseTo(15 / 36, 12);
    expect(shown(["economised"]).wholeDiscipline).toBeCloseTo(1 / 36, 12);
  });

  it("NI-R11 the spell that brought it works, at the cost already paid", () => {
    expect(struck(17)).toMatchObject({ result: "effect", paid: 1 });
  });
});

describe("the table", () => {
  it("NI-E4 changes rows where the chapter does, and has no top", () => {
    const results = [8, 9, 10, 11, 12, 13, 15, 16, 17, 18, 19, 20];
    expect(results.map((result) => struck(result).calamity).join(" ")).toBe(
      "2-8 9-10 9-10 11-12 11-12 13-15 13-15 16 17 18 19-20 19-20",
    );
    expect([21, 30].map((result) => struck(result, mage(), 3).calamity)).toEqual(["21+", "21+"]);
  });

  it.each([
    ["NI-37", 8, [1, 0], [1, 0]],
    ["NI-38", 9, [2, 0], [1, 0]],
    ["NI-40", 11, [2, -1], [1, 0]],
    ["NI-41", 13, [2, -1], [2, -1]],
    ["NI-43", 16, [2, -2], [2, -2]],
    ["NI-44", 17, [2, -3], [2, -3]],
    ["NI-45", 18, [2, -3], [2, -3]],
    ["NI-47", 19, [2, -3], [2, -3]],
  ])("%s a result of %i", (_, result, own, others) => {
    const caster = after(result);
    expect([burden(caster), burden(caster, sibling), burden(caster, stranger)]).toEqual([own, others, [1, 0]]);
    expect(caster.calamities).toMatchObject({ unstableMagery: result >= 18, field: result >= 19 ? 1 : 0 });
  });

  it("NI-38 falls on every form of the spell", () => {
    expect(burden(after(9), { ...spellOf(), forms: [{ name: "Flare", cost: 4 }] })).toEqual([8, 0]);
  });

  it("NI-39 NI-E2 repeats run ×2, ×3, ×4", () => {
    expect([after(9), after(9, 10), after(9, 10, 9)].map(price)).toEqual([2, 3, 4]);
  });

  it("NI-42 NI-R13 NI-E10 results on a spell and its discipline add", () => {
    expect(burden(after(11, 16))).toEqual([3, -3]);
    expect(burden(after(13, 13), sibling)).toEqual([3, -1]);
    expect(sheetOf(after(11, 16)).calamities).toMatchObject([
      { on: "Thermal", multiplier: 2, penalty: -2 },
      { on: "Spark", multiplier: 2, penalty: -1 },
    ]);
  });

  it("NI-R14 only the worst penalty on each counts", () => expect(burden(after(11, 12, 9, 17, 13))).toEqual([6, -4]));

  it("NI-48 NI-S5 the field grows by a metre, and is reported", () => {
    expect(struck(20, after(19)).log).toContain("reaches 2 m");
  });

  it("NI-46 NI-R15 Unstable Magery rolls an ordinary failure again, at the same skill", () => {
    const caster = mage({ tally: 1, calamities: { unstableMagery: true }, hands: [{ name: "Salt" }] });
    const form = { materials: ["Salt"] };
    expect(casting(form, { caster }, 13, 12)).toMatchObject({ result: "failure", caster: { hands: [{ count: 1 }] } });
    expect(casting(form, { caster }, 13, 13)).toMatchObject({
      result: "critical-failure",
      caster: { hands: [{ count: 0 }] },
    });
    expect(weighed(form, { caster }).measures.criticalFailure.chance).toBeCloseTo(
      4 / 216 + (52 / 216) * (56 / 216),
      12,
    );
  });

  it("NI-49 NI-R16 21 or more burns for the full 3d6, on top of the row before", () => {
    expect(struck(21, mage(), 9).caster).toMatchObject({
      injury: 9,
      dead: false,
      calamities: { field: 1, unstableMagery: true },
    });
  });

  it("NI-50 NI-R17 NI-E13 death by the burn at Tally 77 explodes for 18d6, and survival does not", () => {
    const options = { caster: mage({ tally: 72 }) };
    const { caster, log } = casting({}, options, 10, [6, 6], 12, "dies", dice(63, 18));
    expect(log).toContain("explodes for 18d6");
    expect(castRefusals({}, { caster })).toEqual(["NI-50"]);
    expect(casting({}, options, 10, [6, 6], 12, "survives").log).not.toContain("explodes");
  });

  it("NI-20 the burn is damage, and can end a Constant spell", () => {
    const form = { duration: "1 minute", qualities: ["constant"] };
    expect(casting(form, { caster: mage({ tally: 72 }) }, 10, [6, 6], 5, 9).caster.running).toEqual([]);
    expect(running(form).running).toHaveLength(1);
  });
});
