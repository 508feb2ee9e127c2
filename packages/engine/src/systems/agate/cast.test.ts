import { describe, expect, it } from "vitest";
import {
  after,
  barred,
  mage,
  measured,
  played,
  previewOf,
  sorcerer,
  spellWith,
  tables,
  viewed,
  witch,
} from "../../../test/agate.ts";
import { parse } from "../../core/errors.ts";
import { forecast } from "../../core/forecast.ts";
import {
  backlashTables,
  cast,
  checkOdds,
  letGo,
  rollPool,
  spellCheck,
  untilItWorks,
  untilStrained,
  working,
} from "./index.ts";

const checkFor = (input) => previewOf(cast, input).check;

describe("the check", () => {
  it("AG-04 AG-05 AG-09 AG-12 a sorcerer casts empty-handed, on two dice and Arcane Affinity", () => {
    const { skill, pool, difficulty } = checkFor({
      caster: sorcerer({ skills: { affinity: 4, lore: 9, erudition: 9 } }),
    });
    expect([skill.value, pool.total, difficulty.total]).toEqual([4, 2, 3]);
  });

  it("AG-02 a caster uses only the forms of their own Method", () => {
    expect(barred(cast, { caster: sorcerer(), form: "charm" })).toEqual(["AG-02"]);
    expect(barred(cast, { caster: witch(), form: "sorcery" })).toEqual(["AG-02"]);
  });

  it("AG-06 AG-07 AG-71 AG-R6 components or a focus give one Boon, and a Grimoire adds no second", () => {
    const dice = (fields) => checkFor({ caster: witch(fields) }).pool.total;
    expect(
      [{ components: true }, { grimoire: "held" }, { components: true, grimoire: "held" }, { grimoire: "away" }].map(
        dice,
      ),
    ).toEqual([3, 3, 3, 2]);
  });

  it("AG-10 AG-11 AG-R7 a mage chooses Erudition or the primary Specialty, and a witch rolls Lore", () => {
    const rank = (input) => checkFor(input).skill.value;
    expect(rank({ caster: mage() })).toBe(4);
    expect(rank({ caster: mage(), skill: "specialty" })).toBe(2);
    expect(
      rank({
        caster: mage({ specialties: { archemancy: 6, biomancy: 9 } }),
        spell: spellWith({ otherSchools: ["biomancy"] }),
      }),
    ).toBe(6);
    expect(rank({ caster: witch({ skills: { lore: 3, affinity: 8 } }) })).toBe(3);
  });

  it("AG-13 AG-R2 AG-S7 typed Boons, Hindrances and Rank count, and one die always remains", () => {
    const check = checkFor({ caster: sorcerer({ extra: { boons: 3, hindrances: 1, effectiveRank: 2 } }) });
    expect([check.effectiveRank.total, check.pool.total]).toEqual([4 - 3 + 2, 4]);
    expect(checkFor({ caster: sorcerer({ extra: { hindrances: 5 } }) }).pool.total).toBe(1);
  });

  it("AG-E13 AG-S1 reads three d12 against Dice Value 6", () => {
    const caster = mage({ components: true, pages: [{ id: "bolt", name: "Bolt", prepared: true }] });
    expect(checkFor({ caster })).toMatchObject({
      effectiveRank: { total: 2 },
      throw: { dice: 3, sides: 12, diceValue: 6 },
    });
    const degree = (...answers) => after(cast, { caster }, ...answers).degree;
    expect([degree([9, 6, 2]), degree([7, 3, 2]), degree([5, 3, 2], "accept"), degree([1, 1, 1], "accept")]).toEqual([
      "triumph",
      "success",
      "setback",
      "catastrophe",
    ]);
  });

  it("AG-E14 falling six short of the Dice Value is a Catastrophe", () => {
    const input = { caster: sorcerer({ skills: { affinity: 1 } }), spell: spellWith({ difficulty: 4 }) };
    expect(checkFor(input).throw.diceValue).toBe(11);
    expect(after(cast, input, [6, 1], "pay").degree).toBe("setback");
    expect(after(cast, input, [5, 5], "pay").degree).toBe("catastrophe");
  });

  it("AG-E15 the Dice Value stops at 2, can pass 12, and one die never Triumphs", () => {
    const at = (pool, effectiveRank) => viewed(checkOdds, { pool, effectiveRank });
    expect([6, 9, -5].map((rank) => at(2, rank).throw.diceValue)).toEqual([2, 2, 13]);
    expect(at(5, -5).works).toBe(0);
    expect(at(1, 9).chances.triumph).toBe(0);
  });

  it("AG-S1 the odds match a count of every throw, on any die and base", () => {
    for (const effectiveRank of [-9, -4, -1, 0, 3, 8]) {
      const value = Math.max(2, 5 - effectiveRank);
      const counts = { triumph: 0, success: 0, setback: 0, catastrophe: 0 };
      for (let n = 0; n < 512; n++) {
        const faces = [n % 8, (n >> 3) % 8, n >> 6].map((face) => face + 1);
        const reached = faces.filter((face) => face >= value).length;
        const top = Math.max(...faces);
        const failure = top === 1 || value - top >= 6 ? "catastrophe" : "setback";
        counts[[failure, "success"][reached] ?? "triumph"]++;
      }
      const { chances } = viewed(checkOdds, { pool: 3, effectiveRank, switches: { dieSides: 8, baseDiceValue: 5 } });
      for (const degree in counts) expect(chances[degree]).toBeCloseTo(counts[degree] / 512, 12);
    }
  });

  it("AG-R1 a degree from a real table replaces the dice", () => {
    const run = played(cast, { caster: sorcerer(), degree: "triumph" });
    expect([run.outcome.result, run.answers, run.log[0].rule]).toEqual(["triumph", [], "AG-R1"]);
  });

  it("AG-101 every kind of prerequisite is checked, and says what is lacking", () => {
    const spell = spellWith({
      prerequisites: [
        { kind: "skill", skill: "casting", rank: 5 },
        { kind: "skill", skill: "linguistics", rank: 1 },
        { kind: "specialty", school: "biomancy", rank: 2 },
        { kind: "attribute", name: "Will", rank: 3 },
        { kind: "feat", name: "Storm Born" },
        { kind: "story", text: "It is raining" },
      ],
    });
    const { refusals } = played(cast, { caster: sorcerer(), spell });
    expect(refusals).toHaveLength(6);
    expect(refusals[0].reason).toBe("Bolt needs Casting Skill 5, and Sorcerer has 4.");
    const able = {
      skills: { affinity: 5, linguistics: 1 },
      specialties: { biomancy: 2 },
      attributes: [{ name: "will", rank: 3 }],
      feats: ["storm born"],
    };
    expect(barred(cast, { caster: sorcerer(able), spell })).toEqual(["AG-101"]);
    expect(barred(cast, { caster: sorcerer(able), spell, story: true })).toEqual([]);
    expect(barred(cast, { caster: sorcerer({ ...able, story: ["It is raining"] }), spell })).toEqual([]);
  });

  it("AG-102 a listed Difficulty is 0 to 15, and wording makes the cast ask for a figure", () => {
    for (const difficulty of [16, -1, "16", "-1"])
      expect(() => parse(working, spellWith({ difficulty }))).toThrow(/difficulty/);
    for (const difficulty of ["Varies", "1-3", "4+"]) {
      const input = { caster: sorcerer(), spell: spellWith({ difficulty }) };
      expect(barred(cast, input)).toEqual(["AG-102"]);
      expect(checkFor({ ...input, difficulty: 6 }).throw.diceValue).toBe(10);
    }
  });

  it("AG-103 AG-104 AG-105 Speed and Range come from fixed lists, and Extent is carried to the cast", () => {
    expect(() => parse(working, spellWith({ speed: "slow" }))).toThrow(/speed/);
    expect(() => parse(working, spellWith({ range: "1 km" }))).toThrow(/range/);
    const spell = spellWith({ speed: "free", range: "very-far", extent: "Self" });
    expect(previewOf(cast, { caster: sorcerer(), spell }).shape).toMatchObject({
      speed: "free",
      range: "Very Far",
      extent: "Self",
    });
  });
});

describe("Strain", () => {
  const ending = (fields, degree, ...answers) => after(cast, { caster: sorcerer(fields), degree }, ...answers);

  it("AG-14 AG-E12 AG-R4 a Triumph sheds 3 Strain, not below 0, and gives 1 Renown", () => {
    expect(ending({ strain: 2 }, "triumph").caster).toMatchObject({ strain: 0, renown: 1 });
    expect(ending({ strain: 50, renown: 1 }, "triumph").caster).toMatchObject({ strain: 47, renown: 2 });
  });

  it("AG-15 AG-16 AG-R3 a Success costs 1, and a Setback fizzles for nothing", () => {
    expect(ending({ strain: 40 }, "success").caster.strain).toBe(41);
    const spell = spellWith({ slot: "focus", pool: { dice: 2, hit: 4 } });
    for (const caster of [sorcerer(), mage()]) {
      expect(after(cast, { caster, spell, degree: "setback" }, "accept")).toMatchObject({
        result: "fizzle",
        hp: 0,
        caster,
      });
    }
  });

  it("AG-R5 AG-S5 3 Strain buys a Partial Success, and 5 buys no effect and no Backlash", () => {
    const input = { caster: sorcerer(), spell: spellWith({ slot: "focus" }) };
    expect(after(cast, { ...input, degree: "setback" }, "pay")).toMatchObject({
      result: "partial",
      caster: { strain: 3, focus: { id: "bolt" } },
    });
    expect(after(cast, { ...input, degree: "catastrophe" }, "pay")).toMatchObject({
      result: "averted",
      backlash: null,
      caster: { strain: 5, focus: null },
    });
  });

  it("AG-H2 the switch takes away a lone caster's payments, whatever their tactics", () => {
    const input = {
      caster: sorcerer({ skills: { affinity: 3 } }),
      tactics: { paySetback: true, payCatastrophe: true },
    };
    expect(measured(cast, input).result.chances).toMatchObject({ backlash: 0, partial: expect.closeTo(45 / 144, 12) });
    expect(measured(cast, { ...input, switches: { soloBuyOff: false } }).result.chances).toMatchObject({
      backlash: expect.closeTo(4 / 144, 12),
      partial: 0,
    });
  });

  it("AG-S6 a cap bars a payment that would pass it, and stops a Success's Strain with a warning", () => {
    expect(ending({ strain: 2, strainCap: 5 }, "setback", "pay").caster.strain).toBe(5);
    const barredPayment = played(cast, { caster: sorcerer({ strain: 3, strainCap: 5 }), degree: "setback" });
    expect(barredPayment.outcome.result).toBe("fizzle");
    const stopped = played(cast, { caster: sorcerer({ strain: 5, strainCap: 5 }), degree: "success" });
    expect(stopped.outcome.caster.strain).toBe(5);
    for (const { log } of [barredPayment, stopped]) expect(log.map(({ rule }) => rule)).toContain("AG-S6");
  });

  it("forecasts casting until it works, and until Strain reaches the cap", () => {
    const input = { caster: sorcerer({ skills: { affinity: 3 } }), spell: spellWith() };
    expect(forecast(untilItWorks, input).meanCasts).toBeCloseTo(144 / 95, 8);
    expect(forecast(untilStrained, { ...input, caster: { ...input.caster, strainCap: 1 } }).steps[0].ended).toBeCloseTo(
      70 / 144,
      12,
    );
  });
});

describe("Backlash", () => {
  const struck = (input, ...answers) => after(cast, { degree: "catastrophe", ...input }, "accept", ...answers).backlash;

  it("AG-100 AG-113 Sorcery, Charms and Rites roll on the primary School's table", () => {
    const spell = spellWith({ school: "chymancy", otherSchools: ["biomancy"] });
    expect(struck({ caster: sorcerer(), spell }, [10]).name).toBe("chymancy 0");
    expect(struck({ caster: witch(), spell }, [11]).name).toBe("chymancy 1");
    expect(struck({ caster: witch(), spell, form: "rite" }, [100]).name).toBe("chymancy 9");
  });

  it("AG-S2 Difficulty picks the severity", () => {
    const texts = [0, 3, 4, 7, 8, 11, 12, 15].map(
      (difficulty) => struck({ caster: sorcerer(), spell: spellWith({ difficulty }) }, [1]).text,
    );
    expect(texts).toEqual(
      ["minor", "moderate", "major", "dire"].flatMap((severity) => [`${severity} 0`, `${severity} 0`]),
    );
  });

  it("AG-54 a mage reads the written safety at its severity, and rolls nothing", () => {
    const spell = spellWith({ difficulty: 8, safetyAt: { major: "It falls out." } });
    expect(struck({ caster: mage(), spell })).toMatchObject({
      source: "safety",
      severity: "major",
      text: "Your hair stands up. It falls out.",
    });
  });

  it("reports the d100 to a caller who brings no tables", () => {
    expect(struck({ caster: sorcerer(), tables: undefined }, [57])).toMatchObject({ source: "table", name: null });
  });

  it("AG-S2 a table with a gap, an overlap, a short end or too few rows is rejected", () => {
    const rows = tables.biomancy;
    const broken = [
      rows.with(3, { ...rows[3], from: 32 }),
      rows.with(3, { ...rows[3], to: 41 }),
      rows.with(9, { ...rows[9], to: 99 }),
      [{ ...rows[0], to: 100 }],
    ];
    for (const biomancy of broken) expect(() => parse(backlashTables, { ...tables, biomancy })).toThrow(/biomancy/);
  });
});

describe("Damage and Healing Tables", () => {
  const pool = { dice: 3, hit: 4, explode: 6 };

  it("AG-110 AG-111 AG-112 AG-R39 AG-E11 each Hit is 1 HP, and added dice explode in turn", () => {
    expect(
      after(cast, { caster: sorcerer(), spell: spellWith({ pool }), degree: "success" }, [2, 4, 6], [6], [1]).hp,
    ).toBe(3);
  });

  it("AG-H3 AG-E11 under once, an added die adds no other, in healing too", () => {
    for (const kind of ["damage", "healing"]) {
      expect(after(rollPool, { pool: { ...pool, kind }, switches: { explode: "once" } }, [2, 4, 6], [6]).hp).toBe(3);
    }
  });

  it("AG-R40 Explode below Hit counts as Hit, and a pool that always explodes is rejected", () => {
    expect(after(rollPool, { pool: { dice: 2, hit: 5, explode: 2 } }, [4, 5], [3]).hp).toBe(1);
    expect(() => played(rollPool, { pool: { dice: 2, hit: 1, explode: 1 } })).toThrow(/every face/);
  });
});

describe("sustaining", () => {
  const holding = (caster, slot, id) =>
    after(cast, { caster, spell: spellWith({ id, name: id, slot }), degree: "triumph" }).caster;
  const both = holding(holding(sorcerer(), "concentration", "wall"), "focus", "beam");

  it("AG-106 AG-R38 there is one slot of each kind, and a new Working ends the old", () => {
    expect(holding(both, "focus", "glare")).toMatchObject({ concentration: { id: "wall" }, focus: { id: "glare" } });
    expect(after(letGo, { caster: both, slot: "focus" }).caster).toMatchObject({
      concentration: { id: "wall" },
      focus: null,
    });
    expect(barred(letGo, { caster: sorcerer(), slot: "focus" })).toEqual(["AG-106"]);
  });

  it("AG-107 AG-108 damage tests Concentration, and a round tests Focus", () => {
    expect(after(spellCheck, { caster: both, cause: "damage", degree: "setback" }).caster).toMatchObject({
      concentration: null,
      focus: { id: "beam" },
    });
    expect(after(spellCheck, { caster: both, cause: "round", degree: "setback" }).caster).toMatchObject({
      concentration: { id: "wall" },
      focus: null,
    });
    expect(["damage", "round"].flatMap((cause) => barred(spellCheck, { caster: sorcerer(), cause }))).toEqual([
      "AG-107",
      "AG-108",
    ]);
  });

  it("AG-R37 AG-R3 a Spell Check is at the listed Difficulty, costs the usual Strain, and has no Backlash or payment", () => {
    const raised = after(cast, {
      caster: sorcerer(),
      spell: spellWith({ slot: "focus" }),
      metamagic: { range: 4 },
      degree: "triumph",
    }).caster;
    const input = { caster: raised, cause: "round" };
    expect(previewOf(spellCheck, input).check.throw.diceValue).toBe(7);
    expect(after(spellCheck, input, [7, 1])).toMatchObject({ kept: true, strain: 1 });
    expect(after(spellCheck, input, [1, 1])).toMatchObject({ kept: false, strain: 0, degree: "catastrophe" });
  });
});
