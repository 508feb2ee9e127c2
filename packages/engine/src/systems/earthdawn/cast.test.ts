import { describe, expect, it } from "vitest";
import {
  after,
  dart,
  magician,
  measured,
  played,
  previewOf,
  reaches,
  refusalsOf,
  refusedUnder,
  rolling,
  twoSixesReach,
  ward,
} from "../../../test/earthdawn.ts";
import { viewed } from "../../../test/viewed.ts";
import {
  buyTalent,
  cast,
  comparison,
  endSpell,
  markConcentration,
  sheet,
  stepTest,
  takeDamage,
  wait,
  weave,
  workedSpell,
} from "./index.ts";

const target = { spellDefense: 7, physicalArmor: 5, metalArmor: 4, mysticArmor: 3 };
const attack = { caster: magician(), spell: dart, target };
const glow = { ...ward, threads: 0 };

function hit(changes, ...totals) {
  return played(cast, { ...attack, ...changes }, rolling(...totals)).outcome;
}

describe("the Spellcasting Test", () => {
  it("ED-13 ED-R5 is Perception step plus rank", () => {
    const caster = magician({ perceptionStep: 7, spellcasting: { rank: 4 } });
    expect(previewOf(cast, { ...attack, caster }).step).toMatchObject({ total: 11, dice: "d10+d8" });
    expect(previewOf(cast, { ...attack, caster, modifier: -3 }).step.total).toBe(8);
  });

  it("ED-18 a creature's step is used as it stands", () => {
    expect(previewOf(cast, { ...attack, caster: magician({ spellcasting: { step: 14 } }) }).step.total).toBe(14);
  });

  it("ED-14 is against the spell's own difficulty, or a Spell Defense", () => {
    const against = (castingDifficulty) =>
      previewOf(cast, { ...attack, target: { spellDefense: 12 }, spell: { ...dart, castingDifficulty } }).difficulty
        .total;
    expect(["target Spell Defense", 6, "caster's natural Spell Defense"].map(against)).toEqual([12, 6, 7]);
  });

  it("ED-15 succeeds on meeting the difficulty", () => {
    expect([hit({}, 6).level, hit({}, 7, 5).level]).toEqual(["failure", "average"]);
    expect(measured(cast, attack).works.chance).toBeCloseTo(21 / 36, 12);
  });

  it("ED-P15 casters may count their own Spell Defense as 2", () => {
    expect(previewOf(cast, { ...attack, onSelf: true }).difficulty.total).toBe(2);
    expect(previewOf(cast, { ...attack, spell: glow, onSelf: true }).difficulty.total).toBe(7);
  });

  it("ED-S7 asks for each figure that the entry leaves open", () => {
    const spell = { ...dart, threads: "1-3", castingDifficulty: "door's Spell Defense", armor: "unknown" };
    expect(refusalsOf(cast, { ...attack, spell }).map(({ reason }) => reason)).toEqual([
      'Dart gives its threads as "1-3". Enter the figure to use.',
      'Dart gives its casting difficulty as "door\'s Spell Defense". Enter the figure to use.',
      "Which armor counts against Dart is not known. Choose one, or none.",
    ]);
    expect(viewed(workedSpell, { ...attack, spell }).asks).toEqual([
      "threads",
      "weavingDifficulty",
      "castingDifficulty",
      "armor",
    ]);
    expect(refusedUnder(weave, { ...attack, spell, threads: 2 })).toEqual(["ED-S7"]);
    expect(hit({ spell, threads: 0, castingDifficulty: 4, armor: "physical" }, 4, 9).damage).toBe(4);
  });
});

describe("the Effect Test", () => {
  it("ED-R6 ED-S5 damage is reduced by the armor that the spell names, to no less than 0", () => {
    const damage = (armor, total) => hit({ spell: { ...dart, armor } }, 7, total).damage;
    expect(["mystic", "physical", "non-metal", "none"].map((armor) => damage(armor, 9))).toEqual([6, 4, 8, 9]);
    expect(damage("physical", 3)).toBe(0);
  });

  it("ED-17 an Excellent success defeats armor", () => {
    expect(hit({}, 14, 9)).toMatchObject({ damage: 6, armorDefeated: false });
    expect(hit({}, 15, 9)).toMatchObject({ damage: 9, armorDefeated: true });
  });

  it("ED-16 but only as an attack in combat", () => {
    expect(hit({ combat: true }, 15, 9)).toMatchObject({ damage: 9, armorDefeated: true });
    expect(hit({ combat: false }, 15, 9)).toMatchObject({ damage: 6, armorDefeated: false });
  });

  it("is rolled and read out when it is not damage", () => {
    const { outcome, log } = played(cast, { ...attack, spell: { ...dart, damage: false } }, rolling(7, 9));
    expect(outcome.damage).toBe(0);
    expect(log.at(-1)).toMatchObject({ label: "Effect Test, step 8 (2d6)", text: "9" });
  });

  it("ED-25 ED-27 ED-R5 uses Willpower until Willforce is bought, and then adds its rank", () => {
    const step = (caster) => previewOf(cast, { ...attack, caster }).effect.step.total;
    const caster = magician({ circle: 4 });
    expect(step(caster)).toBe(8);
    expect(step(after(buyTalent, { caster, talent: "willforce", rank: 3 }))).toBe(11);
  });

  it("ED-26 ED-E7 Willforce is refused at Circle 3 and allowed at Circle 4", () => {
    const buying = (circle) => refusedUnder(buyTalent, { caster: magician({ circle }), talent: "willforce" });
    expect([3, 4].map(buying)).toEqual([["ED-26"], []]);
    const typedIn = viewed(sheet, { caster: magician({ willforce: { rank: 3 } }) });
    expect(typedIn).toMatchObject({ effect: { total: 6 }, problems: [{ rule: "ED-26" }] });
  });
});

describe("raw magic", () => {
  // At Circle 3 in an Open region: Warping 2d6, damage d10+d8, Horror Mark d8.
  const raw = { caster: magician(), spell: { ...glow, circle: 3 }, method: "raw" };

  it("ED-P20 ED-E16 each step is the spell's Circle plus the region's figure", () => {
    const steps = viewed(comparison, raw).regions.map((risk) => [
      risk.warpingStep.total,
      risk.damageStep.total,
      risk.horrorMarkStep?.total,
    ]);
    expect(steps).toEqual([
      [3, 7, undefined],
      [8, 11, 5],
      [13, 15, 8],
      [18, 19, 13],
    ]);
  });

  it("ED-07 ED-P20 warping that reaches Spell Defense does damage, less Mystic Armor", () => {
    expect(played(cast, raw, [...rolling(7, 7), [5, 4], [6]]).outcome.caster).toMatchObject({
      damage: 7,
      horrorMarks: 0,
    });
    expect(played(cast, raw, [...rolling(7, 6), [6]]).outcome.caster.damage).toBe(0);
  });

  it("ED-08 ED-R20 a Horror can mark the caster after a failed cast and no warping", () => {
    const { outcome } = played(cast, raw, [...rolling(3, 3), [7]]);
    expect(outcome).toMatchObject({ level: "failure", warped: false, marked: true, caster: { horrorMarks: 1 } });
  });

  it("ED-P20 a Safe region has no Horror Mark Test, and a matrix has no tests at all", () => {
    expect(measured(cast, { ...raw, region: "safe" }).marked.chance).toBe(0);
    expect(measured(cast, { ...raw, method: "matrix", region: "corrupt" })).toMatchObject({
      marked: { chance: 0 },
      warpingDamage: { mean: 0 },
    });
  });

  it("has exact odds for an attack once the Effect Test is left out", () => {
    const { marked } = measured(cast, { ...raw, spell: { ...dart, circle: 3 }, rollEffect: false });
    expect(marked.chance).toBeCloseTo(2 / 8, 12);
  });

  it("shows its exact price beforehand", () => {
    const risk = previewOf(cast, raw).raw;
    expect(risk.warped).toBeCloseTo(twoSixesReach(7), 12);
    expect(risk.hurt).toBeCloseTo(twoSixesReach(7) * reaches([10, 8], 3), 12);
    expect(risk.marked).toBeCloseTo(2 / 8, 12);
    // An exploding die of n sides has a mean of n(n + 1) / 2(n - 1).
    expect(risk.meanDamage).toBeCloseTo((21 / 36) * (55 / 9 + 36 / 7 - 2), 9);
  });

  it("ED-P12 warping damage breaks concentration on the spell just cast", () => {
    const input = { ...raw, spell: { ...raw.spell, concentration: true } };
    expect(played(cast, input, [...rolling(7, 7), [5, 4], [6]]).outcome.caster.running).toEqual([]);
    expect(played(cast, input, [...rolling(7, 7), [1, 1], [6]]).outcome.caster.running).toHaveLength(1);
  });
});

describe("running spells", () => {
  const plain = after(cast, { caster: magician(), spell: glow }, 7);
  const held = after(cast, { caster: magician(), spell: { ...glow, concentration: true } }, 7);

  it("last their duration, counting the casting round", () => {
    expect(after(wait, { caster: plain, amount: 3 }).running).toMatchObject([{ roundsLeft: 1 }]);
    expect(after(wait, { caster: plain, amount: 4 }).running).toEqual([]);
    expect(after(endSpell, { caster: plain, index: 0 }).running).toEqual([]);
    expect(hit({}, 7, 5).caster.running).toEqual([]);
  });

  it("ED-P12 any test or injury ends a spell that needs concentration", () => {
    expect(after(takeDamage, { caster: held, amount: 1 }).running).toEqual([]);
    expect(after(stepTest, { caster: held, step: 8, difficulty: 5 }, 7).running).toEqual([]);
    expect(after(weave, { caster: held, spell: ward }, 7).running).toEqual([]);
    expect(after(wait, { caster: held }).running).toHaveLength(1);
    expect(previewOf(cast, { ...attack, caster: held }).consequences[0]).toMatch(/Concentration breaks/);
  });

  it("ED-R17 ED-S7 other spells are safe, until the player marks them", () => {
    expect(after(takeDamage, { caster: plain, amount: 1 }).running).toHaveLength(1);
    expect(
      after(takeDamage, { caster: after(markConcentration, { caster: plain, index: 0 }), amount: 1 }).running,
    ).toEqual([]);
  });

  it("ED-P16 are dispelled at their Learning Difficulty", () => {
    const caster = after(cast, { caster: magician(), spell: { ...glow, circle: 3 } }, 7);
    expect(viewed(sheet, { caster }).running).toMatchObject([{ dispelDifficulty: 10, timeLeft: "4 rounds" }]);
  });

  it("ED-S5 damage is a running total that stops nothing", () => {
    const caster = after(takeDamage, { caster: magician({ damage: 400 }), amount: 5 });
    expect(caster.damage).toBe(405);
    expect(previewOf(cast, { ...attack, caster }).step.total).toBe(8);
  });
});
