import { describe, expect, it } from "vitest";
import { barredBy, casting, done, exact, look, mage, minute, sheetOf, spellOf } from "../../../test/iron-and-aether.ts";
import { checkPool, withEdge } from "./dice.ts";
import { casterSchema, elementsOf, formatSeconds, outlineOf, quote, rest, wait } from "./index.ts";

describe("the sheet", () => {
  it("IA-P1 abilities run from 0 to 10 in half points, average 2, and only INT, WIS or CHA casts", () => {
    const accepts = (caster) => casterSchema.safeParse(caster).success;
    expect([0, 3.5, 10, 10.5, -1, 2.25].map((str) => accepts({ abilities: { str } }))).toEqual([
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
    expect(casterSchema.parse({}).abilities.agi).toBe(2);
    expect(["wis", "cha", "str"].map((castingAbility) => accepts({ castingAbility }))).toEqual([true, true, false]);
  });

  it("IA-E17 IA-P6 IA-P8 level 1 with ability 4 has 5 Mana, DR 12 and Partial Success from 10", () => {
    expect(sheetOf({ castingAbility: "wis", abilities: { wis: 4 } })).toMatchObject({
      maxMana: 5,
      saveDr: { total: 12 },
      partialFrom: 10,
    });
    expect(sheetOf(mage)).toMatchObject({ maxMana: 25, saveDr: { total: 17 }, defaultDamage: "3d6 + 4" });
  });

  it("IA-P7 proficiency rises every four levels", () => {
    const levels = [1, 4, 5, 8, 9, 12, 13, 16, 17, 20];
    expect(levels.map((level) => sheetOf({ level }).proficiency)).toEqual([2, 2, 3, 3, 4, 4, 5, 5, 6, 6]);
  });

  it("IA-P9 Health is 6 + CON, and 3.5 + CON for each later level", () => {
    expect([1, 4].map((level) => sheetOf({ level, abilities: { con: 3 } }).maxHealth)).toEqual([9, 28.5]);
  });

  it("IA-R3 a typed Save DR or maximum Mana replaces the formula", () => {
    expect(sheetOf({ ...mage, saveDr: 9, maxMana: 7 })).toMatchObject({ saveDr: { total: 9 }, maxMana: 7, mana: 7 });
  });

  it("IA-E18 IA-P3 IA-P4 IA-R21 a save averages two abilities, with a small die for the quarters", () => {
    const { saves } = sheetOf({ abilities: { str: 3.5, con: 2, agi: 1, dex: 1.5, cha: 2, int: 1, wis: 5 } });
    expect(saves.map(({ score, dice }) => [score, dice])).toEqual([
      [2.75, "2d10 + 1d8 + 3.5"],
      [1.25, "1d10 + 1d3 + 1.5"],
      [3.5, "3d10 + 1d6 + 5"],
    ]);
  });

  it("IA-P15 a list belongs to its element, and a pseudo-element to two", () => {
    expect([["Fire"], ["Water"], ["Twilight"], ["Common"]].map(elementsOf)).toEqual([
      ["Light"],
      ["Soul", "Space"],
      ["Dark", "Light"],
      [],
    ]);
  });
});

describe("dice", () => {
  it("IA-P2 a check rolls a d10 a point, or a d6 at proficiency 0", () => {
    expect(checkPool({ proficiency: 2, ability: 3 })).toEqual({ dice: [10, 10], bonus: 3 });
    expect(checkPool({ proficiency: 0, ability: 3 })).toEqual({ dice: [6], bonus: 3 });
  });

  it("IA-E19 IA-P5 one source sets half the dice, and two set them all", () => {
    expect([1, -1, 2, -2].map((edge) => withEdge({ dice: [6, 6, 6], bonus: 0 }, edge))).toEqual([
      { dice: [6], bonus: 12 },
      { dice: [6], bonus: 2 },
      { dice: [], bonus: 18 },
      { dice: [], bonus: 3 },
    ]);
  });

  it("IA-R23 the largest dice are set first", () => {
    expect(withEdge({ dice: [3, 10, 10], bonus: 0 }, 1)).toEqual({ dice: [3], bonus: 20 });
  });
});

describe("areas", () => {
  it.each([
    ["IA-48 a cone spreads from its tip", { shape: "cone", length: 6, width: 4 }, [6, 4, 4, 0, true]],
    ["IA-S7 a cone with one figure is as wide as it is long", { shape: "cone", length: 5 }, [5, 5, 5, 0, true]],
    ["IA-49 a cube starts at the centre of a face", { shape: "cube", side: 5 }, [5, 5, 5, 0, true]],
    [
      "IA-50 IA-R25 a cylinder starts on its axis, at one end",
      { shape: "cylinder", diameter: 4, length: 20 },
      [20, 4, 4, 0, true],
    ],
    ["IA-51 a line is 1 m wide and starts at an end", { shape: "line", length: 10 }, [10, 1, null, 0, true]],
    [
      "IA-47 IA-52 a sphere is sized by diameter and has no direction",
      { shape: "sphere", diameter: 10 },
      [10, 10, 10, 5, false],
    ],
    ["IA-S7 a Semi-Sphere is half as high", { shape: "semi-sphere", diameter: 3 }, [3, 3, 1.5, 1.5, false]],
  ])("%s", (_, area, expected) => {
    const { length, width, height, originAt, directional } = outlineOf(area);
    expect([length, width, height, originAt, directional]).toEqual(expected);
  });

  it("grows with modifications, and range and duration grow with proficiency where they say so", () => {
    const spell = spellOf({
      area: { text: "Sphere (10m)", shape: "sphere", diameter: 10 },
      range: { text: "A km a point", metres: 1000, perProficiency: true },
      duration: { text: "5 seconds a point", seconds: 5, perProficiency: true },
      modifications: [{ text: "+1", effect: "Wider.", mana: 1, most: 9, addsMetres: 10 }],
    });
    expect(look(quote, { spell, modifications: [2] })).toMatchObject({
      outline: { width: 30 },
      metres: 3000,
      seconds: 15,
    });
  });
});

describe("rest and time", () => {
  const spent = { ...mage, mana: 0, health: 1 };

  it("IA-P10 a quick rest gives 1d6 + CON Health and up to half the level in d6 of Mana, twice", () => {
    const { caster } = done(rest, { caster: spent, length: "quick" }, [4], [1, 2, 3]);
    expect(caster).toMatchObject({ health: 7, mana: 6 });
    expect(exact(rest, { caster: spent, length: "quick", manaDice: 1 }).mana.mean).toBeCloseTo(3.5);
    expect(barredBy(rest, { length: "quick", manaDice: 4 })).toEqual(["IA-P10"]);
    const twice = done(rest, { caster, length: "quick" }, [1], [1, 1, 1]).caster;
    expect(barredBy(rest, { caster: twice, length: "quick" })).toEqual(["IA-P10"]);
    expect(sheetOf(done(rest, { caster: twice }).caster).quickRestsLeft).toBe(2);
  });

  it("IA-P11 a night restores all Mana and half of Health, and a day restores both", () => {
    expect(done(rest, { caster: spent, length: "night" }).caster).toMatchObject({ mana: 25, health: 16 });
    expect(done(rest, { caster: spent, length: "day" }).caster).toMatchObject({ mana: 25, health: 30 });
  });

  it("IA-38 IA-P12 a spell lasts for its duration, and a turn takes 3 seconds of it", () => {
    const { caster } = casting(spellOf(minute));
    expect(done(wait, { caster }).caster.running[0].secondsLeft).toBe(57);
    expect(done(wait, { caster, seconds: 60 }).caster.running).toEqual([]);
  });

  it("words a length of time in its largest unit", () => {
    expect([1, 3.5, 112, 86_400, 1e30].map(formatSeconds)).toEqual([
      "1 second",
      "3.5 seconds",
      "1.87 minutes",
      "1 day",
      "over a million years",
    ]);
  });
});
