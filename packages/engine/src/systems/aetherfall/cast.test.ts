import { describe, expect, it } from "vitest";
import {
  asked,
  casting,
  costing,
  figures,
  oddsOf,
  RITUAL,
  refusedFor,
  SAFE,
  SPELL,
  scholar,
  wild,
} from "../../../test/aetherfall.ts";
import { chanceOf } from "../../core/measures.ts";
import { odds } from "../../core/odds.ts";
import { cast } from "./index.ts";

const FORCE = {
  ...costing(2, 4, 6, 10),
  tiers: { standard: { text: "A hard shove.", dice: [{ dice: "2d6", kind: "damage" }] } },
  misfire: { text: "It rebounds.", dice: [{ dice: "1d6", kind: "damage", caster: true }] },
};

// Against 60, these give a misfire and each tier in turn.
const FACES = [90, 55, 40, 20, 5];

function backlashAfter(make, face, ...choice) {
  const faces = make === wild ? [face, 60] : [face];
  return Math.round(oddsOf(make({ target: 60 }), {}, [faces, ...choice]).backlash.chance * 1e6) / 1e4;
}

describe("what a cast costs", () => {
  it("AF-13 AF-15 AF-P13 each tier charges its exhaustion, and adds 1 to 4 to the area's balance", () => {
    const casts = FACES.slice(1).map((face) => casting(scholar({ target: 60 }), [[face], "keep", SAFE]));
    expect(casts.map(({ caster }) => caster.epLost)).toEqual([3, 5, 8, 12]);
    expect(casts.map(({ area }) => area.balance)).toEqual([1, 2, 3, 4]);
  });

  it("AF-14 exhaustion comes first, then backlash, then accumulation", () => {
    const { log } = casting(scholar(), [[40], "keep", SAFE]);
    expect(log.slice(-3).map(({ rule }) => rule)).toEqual(["AF-13", "AF-35", "AF-15"]);
  });

  it("AF-19 AF-R7 a lowered tier sets the exhaustion, backlash and accumulation", () => {
    expect(casting(scholar(), [[1], "weak", SAFE])).toMatchObject({ exhaustion: 3, area: { balance: 1 } });
    expect(casting(wild(), [[1, 60], "standard", SAFE])).toMatchObject({ exhaustion: 5, area: { balance: 2 } });
    expect([backlashAfter(scholar, 5, "weak"), backlashAfter(wild, 5, "standard")]).toEqual([5, 15]);
  });

  it("AF-70 AF-71 AF-R11 AF-R12 AF-E9 a misfire costs the Weak figure, risks Weak backlash and adds no balance", () => {
    expect(casting(scholar(), [[90], SAFE])).toMatchObject({ result: "misfire", epLeft: 33, area: { balance: 0 } });
    expect([backlashAfter(scholar, 90), backlashAfter(wild, 90)]).toEqual([5, 10]);
    expect(oddsOf(scholar(), {}, [[90]]).wildEffect.chance).toBeCloseTo(0.05 * 0.25, 12);
  });

  it("AF-73 AF-74 AF-77 AF-R23 AF-E10 one push lifts one tier, for half the old cost rounded up plus the new", () => {
    const pushed = casting(scholar(), [[40], "push", SAFE]);
    expect(pushed).toMatchObject({ rolled: "standard", result: "strong", exhaustion: 11, area: { balance: 3 } });
  });

  it("AF-75 AF-R24 AF-R22 a push doubles the path's own rate for the new tier", () => {
    expect([55, 40, 20].map((face) => backlashAfter(scholar, face, "push"))).toEqual([20, 30, 50]);
    expect([55, 40, 20].map((face) => backlashAfter(wild, face, "push"))).toEqual([30, 40, 60]);
  });

  it("AF-E16 prices each button for a Force rolled 30 against 55 with 5 EP left", () => {
    const { options } = asked(scholar({ target: 55, epLost: 31 }), [[30]], { spell: FORCE });
    expect(options.map(({ label, detail }) => `${label}: ${detail}`)).toEqual([
      "Keep Standard: 4 EP, 10% backlash",
      "Take Weak: 2 EP, 5% backlash",
      "Push to Strong: 8 EP, 30% backlash, Incapacitated, 1 HP of overflow",
    ]);
  });
});

describe("backlash", () => {
  it("AF-33 AF-35 AF-36 AF-37 AF-38 AF-39 AF-R9 AF-E6 rises by tier, and is 5 points higher on the wild path", () => {
    expect(FACES.slice(1).map((face) => backlashAfter(scholar, face, "keep"))).toEqual([5, 10, 15, 25]);
    expect(FACES.slice(1).map((face) => backlashAfter(wild, face, "keep"))).toEqual([10, 15, 20, 30]);
  });

  it("AF-40 AF-41 AF-R10 comes on an equal roll, and burns 1d4 HP through any armour", () => {
    const armoured = scholar({ hinder: 3 });
    expect(asked(armoured, [[40], "keep", [10]]).sides).toEqual([4]);
    expect(casting(armoured, [[40], "keep", [10], [3], [99]]).caster).toMatchObject({ hpLost: 3, epLost: 5 });
    expect(casting(armoured, [[40], "keep", [11]]).backlash).toBe(false);
  });

  it("AF-42 AF-43 AF-E6 brings a wild effect on 25 and not on 26, picked by a d10", () => {
    expect(asked(scholar(), [[90], [1], [1], [25]]).sides).toEqual([10]);
    expect(casting(scholar(), [[90], [1], [1], [25], [6]]).caster.residue).toMatchObject([{ face: 6, stage: 1 }]);
    expect(casting(scholar(), [[90], [1], [1], [26]]).wildEffect).toBe(false);
  });

  it("counts the 4 HP that a third Bleed would take", () => {
    // Target 0 always misfires: 5% backlash, a quarter of that wild, and a tenth of that Bleed.
    const bleeding = (stage) => oddsOf(scholar({ target: 0, residue: [{ face: 10, stage }] })).hpLost.mean;
    expect(bleeding(1)).toBeCloseTo(0.05 * 2.5, 12);
    expect(bleeding(2)).toBeCloseTo(0.05 * (2.5 + 0.25 * 0.1 * 4), 12);
  });

  it("rolls the d10 for a measure of your own", () => {
    const bleeds = chanceOf("Bleed", ({ caster }) => caster.residue[0]?.face === 10);
    const { measures } = odds(cast, { caster: scholar({ target: 0 }), spell: SPELL }, { measures: { bleeds } });
    expect(measures.bleeds.chance).toBeCloseTo(0.05 * 0.25 * 0.1, 12);
  });

  it("AF-P9 AF-R14 takes no band penalty", () => {
    const { backlash, wildEffect } = oddsOf(scholar({ epLost: 20, hpLost: 8 }), {}, [[99]]);
    expect([backlash.chance, wildEffect.chance]).toEqual([expect.closeTo(0.05, 12), expect.closeTo(0.0125, 12)]);
  });
});

describe("the two tracks", () => {
  it("AF-P3 each has four bands of 7 plus its attribute", () => {
    expect(figures(scholar({ attributes: { PW: -1, BR: 3 } }))).toMatchObject({ ep: { max: 24 }, hp: { max: 40 } });
  });

  it("AF-P4 AF-R13 AF-E14 the band of the last point lost sets the penalty, and the tracks add", () => {
    const bands = [9, 10, 19, 28].map((epLost) => figures(scholar({ epLost })).ep);
    expect(bands.map(({ band, penalty }) => `${band} ${penalty}`)).toEqual([
      "OK 0",
      "Wearied -10",
      "Drained -25",
      "Overwhelmed -50",
    ]);
    expect([8, 15, 22].map((hpLost) => figures(scholar({ hpLost })).hp.band)).toEqual([
      "Harmed",
      "Maimed",
      "Incapacitated",
    ]);
    expect(figures(scholar({ epLost: 10, hpLost: 8 })).target.total).toBe(34);
  });

  it("AF-66 AF-67 AF-68 AF-P6 AF-R15 AF-E11 a spell fires on too few EP, and half the rest, rounded down, is HP", () => {
    const short = (ep) => casting(scholar({ target: 60, epLost: 36 - ep }), [[40], "push", SAFE]);
    expect(short(4)).toMatchObject({ result: "strong", epLeft: 0, hpLost: 3 });
    expect(short(10)).toMatchObject({ epLeft: 0, hpLost: 0 });
    expect(figures(short(4).caster).incapacitated).toBe(true);
  });

  it("AF-E17 a Spectacular costing 18 with 7 EP left takes 5 HP", () => {
    const more = { spell: costing(4, 8, 12, 18) };
    expect(casting(scholar({ target: 60, epLost: 29 }), [[1], "keep", SAFE], more)).toMatchObject({
      epLeft: 0,
      hpLost: 5,
    });
  });

  it("AF-R17 an exact payment incapacitates, and costs no HP", () => {
    const { log, hpLost } = casting(scholar({ epLost: 33 }), [[99], SAFE]);
    expect(hpLost).toBe(0);
    expect(log.map(({ rule }) => rule)).toContain("AF-R17");
  });

  it("AF-R16 AF-R18 AF-P5 at 0 EP a cast is at -50 and even a misfire overflows whole, until HP are gone", () => {
    const spent = casting(scholar({ epLost: 36 }), [[5], SAFE], { spell: costing(6, 10, 16, 24) });
    expect(spent).toMatchObject({ result: "misfire", hpLost: 3, preview: { target: { total: 4 } } });
    expect(refusedFor(cast, { caster: scholar({ hpLost: 28 }), spell: SPELL })).toEqual(["AF-P5"]);
  });
});

describe("a spell's own dice", () => {
  it("AF-S7 are rolled and reported when they fall on someone else", () => {
    const { log, hpLost } = casting(scholar(), [[40], "keep", [3, 4], SAFE], { spell: FORCE });
    expect(log).toContainEqual(expect.objectContaining({ label: "Damage", text: "7" }));
    expect(hpLost).toBe(0);
  });

  it("AF-69 AF-R30 misfire damage is taken as well as the burn", () => {
    expect(casting(scholar(), [[90], [5], [1], [2], [99]], { spell: FORCE }).hpLost).toBe(7);
  });

  it("AF-S7 EP come back after the cost, once the condition is confirmed", () => {
    const dice = [{ dice: "2d6", kind: "recovery", caster: true, condition: "Is a ley line at hand?" }];
    const more = { spell: { ...SPELL, tiers: { standard: { dice } } } };
    const caster = scholar({ target: 54, epLost: 35 });
    expect(casting(caster, [[40], "keep", "yes", [6, 3], SAFE], more)).toMatchObject({ epLeft: 9, hpLost: 2 });
    expect(casting(caster, [[40], "keep", "no", SAFE], more).epLeft).toBe(0);
  });

  it("AF-R16 EP that a misfire drains overflow too", () => {
    const spell = { ...SPELL, misfire: { dice: [{ dice: "1d6", kind: "loss", caster: true }] } };
    expect(casting(scholar({ epLost: 32 }), [[99], [6], SAFE], { spell })).toMatchObject({ epLeft: 0, hpLost: 2 });
  });

  it("can include a further check after backlash", () => {
    const spell = { ...SPELL, onBacklash: { chance: 50, text: "The object is destroyed." } };
    const { log } = casting(scholar(), [[40], "keep", [1], [1], [99], [50]], { spell });
    expect(log.map(({ text }) => text)).toContain("50 against 50: The object is destroyed.");
  });
});

describe("who may cast what", () => {
  const other = { ...SPELL, id: "test/other" };

  it("AF-21 a scholar casts only what is in the book", () => {
    expect(refusedFor(cast, { caster: scholar(), spell: other })).toEqual(["AF-21"]);
    expect(refusedFor(cast, { caster: scholar(), spell: other, assumeKnown: true })).toEqual([]);
  });

  it("AF-24 AF-R33 a lost book stops every cast, and the list is kept", () => {
    const caster = scholar({ hasBook: false });
    expect(refusedFor(cast, { caster, spell: SPELL })).toEqual(["AF-R33"]);
    expect(refusedFor(cast, { caster, spell: other, assumeKnown: true })).toEqual(["AF-R33"]);
    expect(refusedFor(cast, { caster: { ...caster, hasBook: true }, spell: SPELL })).toEqual([]);
  });

  it("AF-25 a wild caster has every spell of their schools, with no book", () => {
    expect(refusedFor(cast, { caster: wild({ hasBook: false }), spell: other })).toEqual([]);
    expect(refusedFor(cast, { caster: wild(), spell: { ...other, school: "Divination" } })).toEqual(["AF-25"]);
  });

  it("asks for a figure where a cost is wording", () => {
    const spell = costing(3, "Varies", 8, 12);
    expect(refusedFor(cast, { caster: scholar(), spell })).toEqual(["AF-13"]);
    expect(casting(scholar(), [[40], "keep", SAFE], { spell, exhaustion: { standard: 7 } }).exhaustion).toBe(7);
  });
});

describe("rituals", () => {
  it("AF-78 are barred in combat", () => {
    expect(refusedFor(cast, { caster: scholar(), spell: RITUAL, area: { inCombat: true } })).toEqual(["AF-78"]);
    expect(refusedFor(cast, { caster: scholar(), spell: SPELL, area: { inCombat: true } })).toEqual([]);
  });

  it("AF-80 AF-R31 roll, tire and burn as usual, and take their minutes whatever the Hinder", () => {
    const done = casting(scholar({ hinder: 4 }), [[40], "keep", [10], [2], [99]], { spell: RITUAL });
    expect(done).toMatchObject({ result: "standard", exhaustion: 5, hpLost: 2, area: { minute: 30, count: 0 } });
  });

  it("AF-81 can run longer and never shorter", () => {
    expect(refusedFor(cast, { caster: scholar(), spell: RITUAL, time: 29 })).toEqual(["AF-81"]);
    expect(casting(scholar(), [[99], SAFE], { spell: RITUAL, time: 240 }).area.minute).toBe(240);
  });

  it("are rolled on the balance as it stands when they end", () => {
    expect(casting(scholar(), [[99], SAFE], { spell: RITUAL, area: { balance: 33 } }).preview.target.total).toBe(60);
  });
});
