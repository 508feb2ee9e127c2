import { describe, expect, it } from "vitest";
import { casting, figures, finish, RITUAL, refusedFor, SAFE, SPELL, scholar, wild } from "../../../test/aetherfall.ts";
import { parse } from "../../core/errors.ts";
import { odds } from "../../core/odds.ts";
import {
  advance,
  cancel,
  cast,
  declare,
  enterZone,
  galvanicFire,
  hit,
  rest,
  shoot,
  timingOrder,
  ZONES,
} from "./index.ts";

function midCast(caster = scholar(), more = {}) {
  return finish(declare, { caster, spell: SPELL, ...more }).caster;
}

describe("the timing track", () => {
  it("AF-02 AF-P10 AF-P12 AF-E18 a spell of 2 counts, declared on 5 with Hinder 2, is rolled on 9", () => {
    const area = { count: 5 };
    const caster = midCast(scholar({ hinder: 2 }), { area });
    expect(caster.casting.resolves).toBe(9);
    expect(casting(caster, [[99], SAFE], { area })).toMatchObject({ area: { count: 9 }, caster: { casting: null } });
    expect(refusedFor(advance, { caster, area, counts: 4 })).toEqual([]);
    expect(refusedFor(advance, { caster, area, counts: 5 })).toEqual(["AF-02"]);
  });

  it("allows nothing else while a spell is declared", () => {
    const input = { caster: midCast(wild()), spell: { ...SPELL, id: "test/other" } };
    for (const procedure of [cast, declare, rest]) expect(refusedFor(procedure, input)).toEqual(["AF-02"]);
  });

  it("asks for a figure where a time is wording", () => {
    const spell = { ...SPELL, time: "1-3" };
    expect(refusedFor(declare, { caster: scholar(), spell })).toEqual(["AF-02"]);
    expect(midCast(scholar(), { spell, time: 3 }).casting.resolves).toBe(3);
  });

  it("AF-78 a ritual runs on minutes, and those already passed are not passed again", () => {
    const caster = midCast(scholar(), { spell: RITUAL });
    const { area } = finish(advance, { caster, minutes: 20, counts: 100 });
    expect(casting(caster, [[99], SAFE], { spell: RITUAL, area }).area).toMatchObject({ minute: 30, count: 100 });
  });

  it("AF-P10 the earlier action wins a shared count, and the lowest PC and then AW declares first", () => {
    const actions = [
      { name: "A", begins: 3, speed: 2, PC: 1, AW: 0 },
      { name: "B", begins: 3, speed: 2, PC: 1, AW: -1 },
      { name: "C", begins: 1, speed: 4, PC: 3 },
      { name: "D", begins: 3, speed: 1, PC: 0, AW: 3 },
    ];
    const { declares, resolves } = timingOrder.of(parse(timingOrder.input, { actions }));
    expect(declares).toEqual(["C", "D", "B", "A"]);
    expect(resolves.map(({ count, names }) => `${count} ${names.join("")}`)).toEqual(["4 D", "5 C", "5 BA"]);
  });
});

describe("cancelling", () => {
  it("AF-58 AF-59 AF-E9 AF-R12 drops a declared spell for half its Weak cost, rounded up, and adds no balance", () => {
    const dropped = finish(cancel, { caster: midCast() }, SAFE);
    expect(dropped.caster).toMatchObject({ casting: null, epLost: 2 });
    expect(dropped.area).toBeUndefined();
    expect(refusedFor(cancel, { caster: scholar() })).toEqual(["AF-58"]);
  });

  it("AF-60 AF-61 AF-R20 risks a burn alone, at 10% on both paths", () => {
    for (const make of [scholar, wild]) {
      expect(odds(cancel, { caster: midCast(make()) }).measures.backlash.chance).toBeCloseTo(0.1, 12);
      expect(finish(cancel, { caster: midCast(make()) }, [10], [4]).caster).toMatchObject({ hpLost: 4, residue: [] });
    }
  });

  it("AF-R16 can overflow", () => {
    expect(finish(cancel, { caster: midCast(scholar({ epLost: 36 })) }, SAFE).caster.hpLost).toBe(1);
  });

  it("AF-R37 does not slow a spell that is declared minutes later", () => {
    const { caster } = finish(cancel, { caster: midCast() }, SAFE);
    const resolves = (span) => midCast(finish(advance, { caster, ...span }).caster).casting.resolves;
    expect([resolves({ counts: 1 }), resolves({ minutes: 1 })]).toEqual([3, 2]);
  });

  it("AF-P11 adds 1 count to the next action only", () => {
    const second = midCast(finish(cancel, { caster: midCast() }, SAFE).caster);
    expect(second.casting.resolves).toBe(3);
    expect(midCast(casting(second, [[99], SAFE]).caster).casting.resolves).toBe(2);
  });
});

describe("a hit", () => {
  it("AF-63 AF-E5 concentration is (PW + 4) × 10", () => {
    const targets = [-3, -2, -1, 0, 1, 2, 3].map((PW) => figures(scholar({ attributes: { PW } })).concentration.total);
    expect(targets).toEqual([10, 20, 30, 40, 50, 60, 70]);
  });

  it("AF-62 AF-R19 AF-R10 of any size forces its own check in mid-cast, which an equal roll passes", () => {
    const once = finish(hit, { caster: midCast(), damage: 1 }, "concentrate", [60]);
    expect(once.caster).toMatchObject({ hpLost: 1, casting: { name: "Spark" } });
    expect(finish(hit, { caster: once.caster, damage: 1 }, "concentrate", [61], SAFE).caster.casting).toBeNull();
    expect(finish(hit, { caster: scholar(), damage: 5 }).caster).toMatchObject({ hpLost: 5, epLost: 0 });
  });

  it("AF-R14 the check takes band penalties, those of the new wound included", () => {
    const { chances } = odds(hit, { caster: midCast(scholar({ epLost: 10 })), damage: 8 }).measures.result;
    expect(chances.held).toBeCloseTo(0.4, 12);
  });

  it("AF-64 AF-65 AF-R21 failing and aborting cost the same as each other", () => {
    const input = { caster: midCast(), damage: 2 };
    const failed = finish(hit, input, "concentrate", [99], [10], [3]).caster;
    expect(failed).toMatchObject({ casting: null, abandoned: true, epLost: 2, hpLost: 5 });
    expect(finish(hit, input, "abort", [10], [3]).caster).toEqual(failed);
  });

  it("AF-P5 that takes the last HP ends the spell with no check", () => {
    expect(finish(hit, { caster: midCast(), damage: 99 }, SAFE).caster).toMatchObject({ casting: null, hpLost: 28 });
  });
});

describe("the area", () => {
  const caster = scholar();

  it("AF-P13 each Galvanic shot takes its rating from the balance, and 1 more when Suppressing", () => {
    expect(finish(galvanicFire, { caster, area: { balance: 1 }, rating: 2 }).area.balance).toBe(-1);
    expect(finish(galvanicFire, { caster, rating: 3, suppressing: true, shots: 2 }).area.balance).toBe(-8);
  });

  it("AF-P14 AF-E15 each point of balance takes 2 from Reliability", () => {
    const guns = (balance) => figures(caster, { area: { balance } }).firearms.map(({ reliability }) => reliability);
    expect([guns(0), guns(-10), guns(40)]).toEqual([
      [95, 85, 70],
      [100, 100, 90],
      [15, 5, 0],
    ]);
    const input = { caster, area: { balance: 5 }, reliability: 70 };
    expect([finish(shoot, input, [60]).fired, finish(shoot, input, [61]).fired]).toEqual([true, false]);
  });

  it("AF-P15 the balance returns to the baseline by 1 a minute, from either side", () => {
    const after = (balance, minutes) =>
      finish(advance, { caster, area: { balance, baseline: 3 }, minutes }).area.balance;
    expect([after(10, 4), after(10, 60), after(-5, 2)]).toEqual([6, 3, -3]);
  });

  it("AF-S2 counts and rounds move neither the balance nor a symptom", () => {
    const shaking = scholar({ residue: [{ face: 6, stage: 1, minutesLeft: 10 }] });
    const after = finish(advance, { caster: shaking, area: { balance: 4 }, counts: 500, rounds: 90 });
    expect(after.area).toMatchObject({ balance: 4, count: 500, round: 90, minute: 0 });
    expect(after.caster.residue[0].minutesLeft).toBe(10);
  });

  it("AF-P16 AF-S3 a zone starts at the end of its span nearest 0, or at any typed baseline", () => {
    expect(ZONES.map(({ baseline }) => baseline)).toEqual([-25, -15, -8, -3, 0, 3, 8, 15, 25]);
    expect(finish(enterZone, { caster, baseline: -19 }).area).toMatchObject({ baseline: -19, balance: -19 });
    expect(figures(caster, { area: { baseline: 15 } }).zone).toBe("Wild");
  });
});
