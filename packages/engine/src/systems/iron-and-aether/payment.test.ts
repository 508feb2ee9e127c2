import { describe, expect, it } from "vitest";
import {
  barredBy,
  casting,
  done,
  eventsOf,
  look,
  mage,
  minute,
  refusals,
  spellOf,
} from "../../../test/iron-and-aether.ts";
import { forecast } from "../../core/forecast.ts";
import { cast, quote, renew, system } from "./index.ts";

const costing = (cost, fields = {}) => spellOf(fields, cost);

describe("paying", () => {
  it("IA-17 the cost comes out of current Mana", () => {
    expect(casting(costing(4)).caster).toMatchObject({ mana: 21, health: 30 });
  });

  it("IA-E7 IA-18 IA-19 a shortfall empties the pool and costs twice as much Health", () => {
    const caster = { maxMana: 6, mana: 2, maxHealth: 10 };
    expect(casting(costing(5), { caster })).toMatchObject({ healthLost: 6, caster: { mana: 0, health: 4 } });
  });

  it("IA-16 IA-R4 maximum Mana must be at least the cost, and the refusal gives the way out", () => {
    expect(barredBy(cast, { caster: { maxMana: 5 }, spell: costing(5) })).toEqual([]);
    expect(refusals(cast, { caster: { maxMana: 4 }, spell: costing(5) })).toEqual([
      {
        rule: "IA-16",
        reason: "It costs 5 Mana, and your maximum is 4. Slow it once to bring the cost within your maximum.",
      },
    ]);
  });

  it("IA-R9 overdraw works from 0 Mana, calls for no save, and resolves though Health runs out", () => {
    const { caster } = casting(costing(1, { ...minute, concentration: true }));
    const last = casting(costing(5), { caster: { ...caster, mana: 0, health: 3 } });
    expect(last).toMatchObject({ result: "full", healthLost: 10, caster: { health: 0, running: [{ key: 1 }] } });
  });

  it("IA-20 IA-E3 the ladder prices 7 Mana with 3 in hand, and marks lethal and forbidden rungs", () => {
    const { ladder } = look(quote, { caster: { maxMana: 6, mana: 3, maxHealth: 6 }, spell: costing(7) });
    expect(ladder.map((rung) => [rung.timeFactor, rung.mana, rung.healthLost, rung.lethal, rung.allowed])).toEqual([
      [1, 7, 8, true, false],
      [2, 6, 6, true, true],
      [4, 5, 4, false, true],
      [8, 4, 2, false, true],
      [16, 3, 0, false, true],
      [32, 2, 0, false, true],
      [64, 1, 0, false, true],
    ]);
  });

  it("IA-E16 IA-R7 IA-H1 slow casting stops at the least cost", () => {
    expect(casting(costing(2), { slowBy: 1 }).preview.payment).toMatchObject({ mana: 1, seconds: 7 });
    expect(barredBy(cast, { spell: costing(2), slowBy: 2 })).toEqual(["IA-R7"]);
    expect(casting(costing(2), { slowBy: 2, switches: { leastCost: 0 } }).manaPaid).toBe(0);
    expect(barredBy(cast, { spell: costing(2), slowBy: 3, switches: { leastCost: 0 } })).toEqual(["IA-R7"]);
    expect(casting(costing(0)).manaPaid).toBe(0);
  });

  it("IA-R8 a reaction or an untimed spell cannot be slowed", () => {
    for (const time of [undefined, { text: "1 reaction", reaction: true }]) {
      expect(barredBy(cast, { spell: costing(3, { time }), slowBy: 1 })).toEqual(["IA-R8"]);
    }
  });

  it("IA-21 IA-R11 DEX leaves the time alone, and a typed time is the one that is doubled", () => {
    expect(casting(costing(3), { caster: { abilities: { dex: 9 } } }).preview.payment.seconds).toBe(3.5);
    expect(casting(costing(3), { seconds: 2, slowBy: 2 }).preview.payment.seconds).toBe(8);
    expect(barredBy(cast, { spell: costing(3, { time: { text: "Varies" } }) })).toEqual(["IA-R11"]);
  });

  it("forecasts the casts until Health runs out", () => {
    // Two casts use 4 of 5 Mana. The next three take 2, 4 and 4 of 8 Health.
    const found = forecast(system.series.untilDropped, { caster: {}, spell: costing(2) });
    expect(found).toMatchObject({ method: "exact", meanCasts: 5 });
    expect(found.steps.map(({ risks }) => risks.overdraw)).toEqual([0, 0, 1, 1, 1]);
    expect(forecast(system.series.untilDry, { caster: {}, spell: costing(2) }).meanCasts).toBe(3);
  });
});

describe("modifications", () => {
  const spell = costing(2, {
    ...minute,
    modifications: [
      { text: "x2", effect: "A creature.", mana: 2, pricing: "times" },
      { text: "+2 per step", effect: "Larger.", mana: 2, most: 3 },
      { text: "3 total", effect: "Sturdy.", mana: 3, pricing: "total" },
      { text: "4 total", effect: "Sturdier.", mana: 4, pricing: "total" },
      { text: "+1 at expiry", effect: "Longer.", mana: 1, atExpiry: true, addsSeconds: 30 },
    ],
  });

  it("IA-46 each is paid for on its own", () => {
    expect(casting(spell, { modifications: [0, 2, 0, 1] }).preview.cost.parts.map(({ value }) => value)).toEqual([
      2, 2, 4,
    ]);
    expect(casting(spell, { modifications: [1, 1] }).manaPaid).toBe(8);
    expect(barredBy(cast, { spell, modifications: [0, 4] })).toEqual(["IA-46"]);
    expect(barredBy(cast, { spell, modifications: [0, 0, 1, 1] })).toEqual(["IA-46"]);
  });

  it("IA-45 one that says so is paid for later, and not on casting", () => {
    expect(barredBy(cast, { spell, modifications: [0, 0, 0, 0, 1] })).toEqual(["IA-45"]);
    const { caster } = done(renew, { caster: casting(spell).caster, running: 1 });
    expect(caster).toMatchObject({ mana: 22, running: [{ secondsLeft: 90 }] });
  });

  it("IA-S1 an unlisted modification is typed in, and an open cost is asked for", () => {
    expect(casting(spell, { ownModifications: [{ name: "Green", mana: 3 }] }).manaPaid).toBe(5);
    const open = spellOf({ mana: { text: "2+", cost: 2, open: true } });
    expect([undefined, 1, 2].map((mana) => barredBy(cast, { spell: open, mana }))).toEqual([["IA-S1"], ["IA-S1"], []]);
    expect(casting(spellOf({ mana: { text: "Varies" } }), { mana: 6 }).manaPaid).toBe(6);
    expect(barredBy(cast, { spell, mana: 6 })).toEqual(["IA-S1"]);
  });

  it("IA-R5 the maximum is tested against the cost after modifications, glyph days and slowing", () => {
    const order = { caster: { maxMana: 5 }, spell, modifications: [0, 1], glyph: { extraDays: 2 } };
    expect(barredBy(cast, order)).toEqual(["IA-16"]);
    expect(casting(spell, { ...order, slowBy: 1 }).manaPaid).toBe(5);
  });
});

describe("requirements", () => {
  const barred = (fields, options = {}) =>
    barredBy(cast, { caster: { ...mage, ...fields }, spell: costing(2), ...options });

  it("IA-03 IA-04 IA-R12 lacking either gestures or sound blocks a cast", () => {
    expect([barred({ canGesture: false }), barred({ canSound: false })]).toEqual([["IA-03"], ["IA-04"]]);
  });

  it("IA-05 a feature waives only what it names", () => {
    expect(barred({ canGesture: false, canSound: false, waived: ["sound"] })).toEqual(["IA-03"]);
    expect(barred({ canGesture: false, waived: ["gestures"] })).toEqual([]);
  });

  it("IA-06 IA-08 IA-E4 IA-R10 armor goes by the listed cost, unless it is waived", () => {
    const hinderingArmor = true;
    expect(barred({ hinderingArmor }, { slowBy: 1 })).toEqual(["IA-06"]);
    expect(barred({ hinderingArmor }, { spell: costing(1), ownModifications: [{ name: "More", mana: 3 }] })).toEqual(
      [],
    );
    expect(barred({ hinderingArmor, waived: ["armor"] })).toEqual([]);
  });

  it("IA-07 Medium and Large shields count as such armor", () => {
    expect(["small", "medium", "large"].map((shield) => barred({ shield }))).toEqual([[], ["IA-06"], ["IA-06"]]);
  });

  it("IA-25 IA-26 the aim must be in range and in line of sight", () => {
    expect([{ metres: 20 }, { metres: 20.5 }, { sight: "blocked" }].map((aim) => barred({}, aim))).toEqual([
      [],
      ["IA-25"],
      ["IA-26"],
    ]);
  });

  it("IA-09 only a ranged spell beside an enemy draws an Attack of Opportunity", () => {
    const drawn = (kind, enemyInMelee) =>
      eventsOf(casting(spellOf({ range: { text: kind, kind } }), { enemyInMelee }), "provoked").length;
    expect([drawn("distance", true), drawn("distance", false), drawn("touch", true), drawn("self", true)]).toEqual([
      1, 0, 0, 0,
    ]);
  });
});
