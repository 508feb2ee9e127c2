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
  sheetOf,
  spellOf,
} from "../../../test/iron-and-aether.ts";
import { cast, dispelGlyph, inspectGlyph, portal, triggerGlyph, wait } from "./index.ts";

const DAY = 86_400;
const set = (spell = spellOf(), glyph = {}) => ({ caster: casting(spell, { glyph }).caster, glyph: 1 });
const barred = (fields, glyph = {}) => barredBy(cast, { spell: spellOf(fields), glyph });

describe("setting a glyph", () => {
  it("IA-55 IA-56 neither a Concentration spell nor a Self spell can be one", () => {
    expect(barred({ concentration: true })).toEqual(["IA-55"]);
    expect(barred({ range: { text: "Self", kind: "self" } })).toEqual(["IA-56"]);
  });

  it("IA-57 IA-E5 it is from 15 cm to 1 m across", () => {
    expect([14, 15, 100, 101].map((centimetres) => barred({}, { centimetres }))).toEqual([
      ["IA-57"],
      [],
      [],
      ["IA-57"],
    ]);
  });

  it("IA-64 it takes a normal cast, whose effect waits", () => {
    expect(casting(spellOf({ ...burn, ...minute }), { glyph: {} })).toMatchObject({
      damage: 0,
      caster: { mana: 23, running: [] },
    });
    expect(barredBy(cast, { caster: { canSound: false }, spell: spellOf(), glyph: {} })).toEqual(["IA-04"]);
  });

  it("IA-65 IA-67 it needs a host within touch, and keeps the caster's trigger", () => {
    expect(barred({}, { touchable: false })).toEqual(["IA-65"]);
    const trap = { host: "a book", trigger: "It is opened" };
    expect(set(spellOf(), trap).caster.glyphs).toMatchObject([trap]);
  });

  it("IA-66 IA-R27 the casting time, slowed or not, is spent twice", () => {
    expect([0, 1].map((slowBy) => casting(spellOf(), { glyph: {}, slowBy }).preview.payment.seconds)).toEqual([7, 14]);
  });

  it("IA-69 IA-R30 it lasts 6 days, then fades without firing", () => {
    const { caster } = set(spellOf(minute));
    expect(done(wait, { caster, seconds: 6 * DAY - 1 }).caster.glyphs).toHaveLength(1);
    expect(done(wait, { caster, seconds: 6 * DAY }).caster).toMatchObject({ glyphs: [], running: [] });
  });

  it("IA-E9 IA-70 IA-60 IA-R26 IA-S3 two more Mana make 8 days, and a typed dispel needs half of all that was paid", () => {
    const trap = set(spellOf({}, 4), { extraDays: 2 });
    expect(sheetOf(trap.caster)).toMatchObject({ mana: 19, glyphs: [{ secondsLeft: 8 * DAY, manaToDispel: 3 }] });
    expect([2, 3].map((mana) => done(dispelGlyph, { ...trap, mana }).caster.glyphs.length)).toEqual([1, 0]);
  });

  it("IA-58 nothing mundane disarms it", () => {
    expect(barredBy(dispelGlyph, { ...set(), mana: 9, means: "mundane" })).toEqual(["IA-58"]);
  });
});

describe("a standing glyph", () => {
  const grown = (trap) => ({ ...trap, caster: { ...trap.caster, level: 20 } });

  it("IA-59 it fires once, for no more Mana, and is gone", () => {
    const { caster, damage } = done(triggerGlyph, set(spellOf({ ...burn, ...minute })), [1, 2, 3]);
    expect([damage, caster.mana, caster.running.length]).toEqual([10, 23, 1]);
    expect(barredBy(triggerGlyph, { caster, glyph: 1 })).toEqual(["IA-59"]);
  });

  it("IA-62 IA-R28 a targeted spell takes only whoever set it off", () => {
    const trap = set(spellOf({ ...burn, area: { text: "Up to 3 Targets", shape: "targets", count: 3 } }));
    const played = done(triggerGlyph, { ...trap, targets: [{ name: "Thief" }, { name: "Lookout" }] }, [1, 1, 1]);
    expect(eventsOf(played, "damage").map(({ name }) => name)).toEqual(["Thief"]);
  });

  it("IA-61 IA-63 an area spreads from the glyph, along its facing where it has a direction", () => {
    const shown = (area) =>
      done(triggerGlyph, set(spellOf({ area: { text: "Area", ...area } }), { facing: 90 })).preview;
    expect(shown({ shape: "sphere", diameter: 10 })).toMatchObject({ outline: { originAt: 5 }, facing: null });
    expect(shown({ shape: "cone", length: 5 })).toMatchObject({ outline: { originAt: 0 }, facing: 90 });
  });

  it("IA-68 IA-R29 it fires 3 m in a straight line from where it was set, whatever the path", () => {
    const moving = (...moves) =>
      moves.reduce((caster, move) => done(triggerGlyph, { caster, glyph: 1, move }).caster, set().caster);
    expect(moving({ east: 2 }, { east: -2 }, { north: 2 }, { east: 2 }).glyphs).toHaveLength(1);
    expect(moving({ east: 2 }, { east: 1 }).glyphs).toEqual([]);
  });

  it("IA-71 IA-73 Arcana or Perception spots it, against the DR that its maker had", () => {
    const looking = { ...grown(set()), uses: "perception", skill: { proficiency: 2, ability: 3 } };
    expect(
      [
        [7, 7],
        [7, 6],
      ].map((faces) => done(inspectGlyph, looking, faces).found),
    ).toEqual([true, false]);
    expect(done(inspectGlyph, { ...looking, obvious: true }).found).toBe(true);
  });

  it("IA-72 only Arcana names its spell, however obvious the glyph is", () => {
    const reading = { ...set(), purpose: "identify", obvious: true };
    expect(barredBy(inspectGlyph, { ...reading, uses: "perception" })).toEqual(["IA-72"]);
    expect(done(inspectGlyph, reading, [6]).found).toBe(false);
  });

  it("IA-R31 saves against it use the stored DR", () => {
    expect(eventsOf(done(triggerGlyph, grown(set(spellOf(reflex))), [8, 7]), "save")).toMatchObject([
      { dr: 17, result: "success" },
    ]);
  });
});

describe("Portals", () => {
  it.each([
    ["IA-76 Very Familiar never misses", "very", 1, 0],
    ["IA-77 Somewhat Familiar is 75 + level, or 2d10 km off", "somewhat", 0.82, 11],
    ["IA-78 Casually Familiar is 50 + level, or 5d10 km off", "casually", 0.57, 27.5],
    ["IA-79 Hardly Familiar is 25 + level, or 10d10 km off", "hardly", 0.32, 55],
    ["IA-80 Not Familiar is 5 + level, or 20d10 km off", "not", 0.12, 110],
  ])("%s", (_, familiarity, chance, km) => {
    const found = exact(portal, { familiarity, level: 7 });
    expect(found.onTarget.chance).toBeCloseTo(chance, 12);
    expect(found.kmOff.mean).toBeCloseTo((1 - chance) * km, 10);
    expect(found.preview.miss?.meanKm ?? 0).toBe(km);
  });

  it("IA-E10 IA-74 IA-75 IA-S5 at level 5 an 80 is on target, and an 81 misses on a bearing from 0 to 359", () => {
    const somewhat = { familiarity: "somewhat" };
    expect(done(portal, somewhat, [80]).kmOff).toBe(0);
    const missed = (face) => eventsOf(done(portal, somewhat, [81], [3, 9], [face]), "astray")[0];
    expect([359, 360].map(missed)).toMatchObject([
      { km: 12, bearing: 359 },
      { km: 12, bearing: 0 },
    ]);
  });

  it("IA-R32 the band stops at 100 with no automatic miss, and only an Arcanist adds a level", () => {
    expect(exact(portal, { familiarity: "somewhat", level: 30 }).onTarget.chance).toBe(1);
    expect(exact(portal, { familiarity: "not", caster: { ...mage, arcanist: false } }).preview.onTarget).toBe(5);
  });

  it("IA-81 IA-R33 a changed place drops a grade, but not from Hardly Familiar", () => {
    const grade = (familiarity) => exact(portal, { familiarity, changed: true }).preview.familiarity;
    expect(["very", "somewhat", "casually", "hardly", "not"].map(grade)).toEqual([
      "somewhat",
      "casually",
      "hardly",
      "hardly",
      "not",
    ]);
  });

  it("IA-R43 a Portal spell makes the same roll", () => {
    const found = exact(cast, { spell: spellOf({ procedure: "portal" }), destination: { familiarity: "hardly" } });
    expect(found.result.chances.astray).toBeCloseTo(0.7, 12);
    expect(found.kmOff.mean).toBeCloseTo(38.5, 10);
  });
});
