import { describe, expect, it } from "vitest";
import {
  barredBy,
  burn,
  casting,
  done,
  eventsOf,
  exact,
  mage,
  minute,
  reflex,
  spellOf,
} from "../../../test/iron-and-aether.ts";
import { parse } from "../../core/errors.ts";
import { cast, linger, release, spellSchema, system, wait } from "./index.ts";

const hurting = (damage, fields = {}) => spellOf({ damage: { text: "Burn", ...damage }, ...fields });
const previewOf = (spell, options = {}) => exact(cast, { spell, ...options }).preview;

describe("damage", () => {
  it("IA-E1 IA-30 IA-31 IA-R2 a bare type deals a d6 a point of proficiency plus the ability, less R-DEF", () => {
    expect(previewOf(spellOf(burn)).damage).toBe("3d6 + 4");
    expect(casting(spellOf(burn), { targets: [{ rDef: 5, armor: 9 }, {}] }, [1, 2, 6]).damage).toBe(8 + 13);
  });

  it("IA-E2 IA-29 listed dice stay as listed, plus the ability", () => {
    expect(previewOf(hurting({ dice: "1d6" }), { caster: { ...mage, level: 20 } }).damage).toBe("1d6 + 4");
  });

  it("IA-29 a modification can change the die", () => {
    const spell = hurting({}, { modifications: [{ text: "+1", effect: "Roll d8s.", mana: 1, damageDie: 8 }] });
    expect(previewOf(spell).damage).toBe("3d6 + 4");
    expect(casting(spell, { modifications: [1] }, [8, 7, 1])).toMatchObject({ damage: 20, manaPaid: 3 });
  });

  it("IA-R44 every target of one casting shares a damage roll", () => {
    const cast = casting(spellOf(burn), { targets: [{}, { rDef: 2 }, {}] }, [1, 2, 6]);
    expect(eventsOf(cast, "damage").map(({ damage }) => damage)).toEqual([13, 11, 13]);
  });

  it("IA-R18 halved dice round up, there is always one, and the ability is added once", () => {
    expect([0.5, 2].map((scale) => previewOf(hurting({ scale })).damage)).toEqual(["2d6 + 4", "6d6 + 4"]);
    expect(previewOf(spellOf(burn), { caster: { ...mage, proficiency: 0 } }).damage).toBe("1d6 + 4");
  });

  it("IA-R19 R-DEF cannot take damage below 0", () => {
    expect(casting(spellOf(burn), { targets: [{ rDef: 50 }, {}] }, [1, 1, 1])).toMatchObject({
      damage: 7,
      result: "some",
    });
    expect(casting(spellOf(burn), { targets: [{ rDef: 7 }] }, [1, 1, 1]).result).toBe("none");
  });

  it("IA-32 IA-S4 typed Natural Armor and an Armor Bonus stand in for R-DEF where the spell says so", () => {
    const targets = [{ rDef: 9, armor: 5, naturalArmor: 2, armorBonus: 1 }];
    const dealt = (reducedBy) => casting(hurting({ reducedBy }), { targets }, [2, 2, 2]).damage;
    expect(["natural-armor", "armor", "nothing"].map(dealt)).toEqual([7, 5, 10]);
  });

  it("IA-P13 IA-R22 resistance halves what defence leaves, vulnerability doubles it, and fractions are kept", () => {
    const targets = ["resistant", "vulnerable"].map((resistance) => ({ rDef: 3, resistance }));
    const played = casting(spellOf(burn), { caster: { level: 5, abilities: { int: 4.5 } }, targets }, [2, 2, 2]);
    expect(eventsOf(played, "damage").map(({ damage }) => damage)).toEqual([3.75, 15]);
  });

  it("IA-27 an unseen target puts the damage at disadvantage", () => {
    expect(previewOf(spellOf(burn), { sight: "unseen" }).damage).toBe("1d6 + 6");
  });

  it("IA-R23 sources cancel one for one", () => {
    expect(previewOf(spellOf(burn), { sight: "unseen", advantage: 2 }).damage).toBe("1d6 + 16");
  });

  it("waits for contact where the spell says so", () => {
    expect(casting(hurting({ lands: "later" })).damage).toBe(0);
    expect(casting(hurting({ lands: "later" }), { contact: true }, [1, 1, 1]).damage).toBe(7);
  });

  it("IA-53 a spell takes no more targets than it states or buys", () => {
    const modifications = [{ text: "+1", effect: "Another.", mana: 1, addsTargets: 1 }];
    const spell = spellOf({ area: { text: "Single Target", shape: "targets" }, modifications });
    expect(barredBy(cast, { spell, targets: [{}, {}] })).toEqual(["IA-53"]);
    expect(barredBy(cast, { spell, targets: [{}, {}], modifications: [1] })).toEqual([]);
  });
});

describe("saves", () => {
  it("keeps each result apart among the most targets allowed", () => {
    const faces = { failure: [1, 1], partial: [6, 6], success: [10, 10] };
    const results = Array.from(
      { length: 24 },
      (_, at) => ["success", "failure", "success", "partial", "success"][at % 5],
    );
    const played = casting(
      spellOf(reflex),
      { targets: results.map(() => ({})) },
      results.flatMap((result) => faces[result]),
    );
    expect(eventsOf(played, "save").map(({ result }) => result)).toEqual(results);
  });

  it("IA-34 IA-R24 a save meets the Save DR, or is a Partial Success within proficiency of it", () => {
    const played = casting(spellOf(reflex), { targets: [{}, {}, {}, {}] }, [10, 5, 10, 4, 10, 2, 10, 1]);
    expect(played.log.find(({ kind }) => kind === "roll").text).toBe("17, then 16, then 14, then 13");
    expect(eventsOf(played, "save").map(({ result }) => result)).toEqual(["success", "partial", "partial", "failure"]);
    expect(played).toMatchObject({ failed: 1, partial: 2, result: "some" });
  });

  it("IA-35 IA-E6 the target picks among the listed saves, and takes its best unless told", () => {
    const spell = spellOf({ save: { text: "Fort./Ref.", options: ["fortitude", "reflex"] } });
    const targets = [{ abilities: { agi: 6 } }, { abilities: { str: 6 } }, { abilities: { str: 6 }, save: "reflex" }];
    expect(previewOf(spell, { targets }).targets.map(({ save }) => save.save)).toEqual([
      "reflex",
      "fortitude",
      "reflex",
    ]);
    expect(barredBy(cast, { spell, targets: [{ save: "willpower" }] })).toEqual(["IA-35"]);
  });

  it("IA-28 IA-R17 an unseen target saves with advantage, and the damage is then left alone", () => {
    expect(previewOf(spellOf({ ...burn, ...reflex }), { sight: "unseen" })).toMatchObject({
      damage: "3d6 + 4",
      targets: [{ save: { dice: "1d10 + 12" } }],
    });
  });

  it("asks no save of an unhurt target where the spell says so", () => {
    const spell = spellOf({ ...burn, save: { ...reflex.save, onlyIfDamaged: true } });
    const played = casting(spell, { targets: [{ rDef: 30 }, {}] }, [1, 1, 1], [1, 1]);
    expect(eventsOf(played, "save").map(({ name }) => name)).toEqual(["Target 2"]);
  });

  it("stays exact for 24 targets", () => {
    // 2d10 + 2 is under 14 on 55 throws in 100.
    const found = exact(cast, {
      spell: spellOf({ ...burn, ...reflex }),
      targets: Array.from({ length: 24 }, () => ({})),
    });
    expect(found.failed.mean).toBeCloseTo(24 * 0.55, 10);
    expect(found.result.chances.full / 0.55 ** 24).toBeCloseTo(1, 10);
    expect(found.damage.mean).toBeCloseTo(24 * 14.5, 9);
  });

  it("matches a brute force where passing avoids the damage", () => {
    const spell = hurting({ dice: "1d4", lands: "unless-saved" }, reflex);
    const abilities = { agi: 1, dex: 1 };
    const input = { spell, caster: { ...mage, saveDr: 8 }, targets: [{ abilities, rDef: 6 }, { abilities }] };
    const expected = new Map();
    for (let throws = 0; throws < 400; throws++) {
      const [d4, first, second] = [(throws % 4) + 1, (Math.floor(throws / 4) % 10) + 1, Math.floor(throws / 40) + 1];
      const damage = (first + 1 < 8 ? Math.max(0, d4 - 2) : 0) + (second + 1 < 8 ? d4 + 4 : 0);
      expected.set(damage, (expected.get(damage) ?? 0) + 1 / 400);
    }
    const found = exact(cast, input);
    expect(found.damage.spread).toHaveLength(expected.size);
    for (const { value, chance } of found.damage.spread) expect(chance).toBeCloseTo(expected.get(value), 12);
    expect(found.preview.targets[1].meanDamage).toBeCloseTo(0.6 * 6.5, 12);
    expect(found.preview.targets[0].hurt).toBeCloseTo(0.6 * 0.5, 12);
    expect(eventsOf(casting(spell, input, [4], [10, 1]), "damage").map(({ damage }) => damage)).toEqual([0, 8]);
  });

  it("gives an outlook against an average creature, even for a forbidden cast", () => {
    const sheet = parse(system.sheet, { caster: { ...mage, canSound: false } });
    const found = system.outlook(
      sheet,
      parse(spellSchema, spellOf(reflex)),
      parse(system.switches, { misfireFactor: 5 }),
    );
    // 2d10 + 2 is under 17 on 79 throws in 100.
    expect(found.chance).toBeCloseTo(0.9 * 0.79, 12);
    expect(found.risk).toBeCloseTo(0.1, 12);
    expect(found).toMatchObject({ cost: 2, effect: null, refusals: [{ rule: "IA-04" }] });
  });
});

describe("a running spell", () => {
  it("IA-33 IA-R20 each casting damages a creature once in any turn", () => {
    const spell = spellOf({ ...burn, ...minute });
    const ogre = { targets: [{ name: "Ogre" }] };
    const first = casting(spell, ogre, [1, 1, 1]).caster;
    expect(barredBy(linger, { caster: first, running: 1, ...ogre })).toEqual(["IA-33"]);
    expect(barredBy(linger, { caster: first, running: 1, targets: [{ name: "Wolf" }] })).toEqual([]);
    const again = done(
      linger,
      { caster: done(wait, { caster: first, seconds: 0 }).caster, running: 1, ...ogre },
      [2, 2, 2],
    );
    expect(again.damage).toBe(10);
    expect(barredBy(linger, { caster: again.caster, running: 1, ...ogre })).toEqual(["IA-33"]);
    const second = casting(spell, { caster: first, ...ogre }, [1, 1, 1]).caster;
    expect([1, 2].map((running) => barredBy(linger, { caster: second, running, ...ogre }))).toEqual([[], ["IA-33"]]);
  });

  it("IA-37 bought disadvantage applies to the first save alone", () => {
    const ownModifications = [{ name: "Harder", mana: 1, disadvantage: true }];
    const { caster, preview } = casting(spellOf({ ...reflex, ...minute }), { ownModifications }, [5]);
    expect(preview.targets[0].save.dice).toBe("1d10 + 3");
    expect(exact(linger, { caster, running: 1 }).preview.targets[0].save.dice).toBe("2d10 + 2");
  });

  it("can be ended early, once", () => {
    const { caster } = done(release, { caster: casting(spellOf(minute)).caster, running: 1 });
    expect(barredBy(release, { caster, running: 1 })).toEqual(["IA-38"]);
  });
});
