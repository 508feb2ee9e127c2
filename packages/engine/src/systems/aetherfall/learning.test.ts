import { describe, expect, it } from "vitest";
import { asked, casting, figures, finish, refusedFor, SAFE, SPELL, scholar, wild } from "../../../test/aetherfall.ts";
import { play } from "../../core/play.ts";
import { create, learnSchool, learnSpell, SCHOOLS } from "./index.ts";

const NEW = { ...SPELL, id: "test/new", name: "New" };

function study(more = {}, caster = {}) {
  return { caster: scholar({ xp: 5, ...caster }), spell: NEW, source: "mentor", ...more };
}

function library(count) {
  return Array.from({ length: count }, (_, index) => ({ ...SPELL, id: `test/${index}`, school: SCHOOLS[index % 6] }));
}

describe("making a caster", () => {
  it("AF-P1 attributes run from -3 to +3", () => {
    expect(Object.keys(figures({}).attributes)).toEqual(["BR", "PC", "IN", "SP", "AW", "PW"]);
    expect(() => figures({ attributes: { PW: 4 } })).toThrow(
      "caster.attributes.PW: must be a whole number from -3 to 3",
    );
  });

  it("names the field and the range when a target is not a number", () => {
    expect(() => figures({ target: "abc" })).toThrow("caster.target: must be a whole number from -1000 to 1000");
  });

  it("AF-P2 skill is at most 3 at creation and 5 in play", () => {
    expect([3, 4].map((skill) => refusedFor(create, { caster: scholar({ skill }) }))).toEqual([[], ["AF-P2"]]);
    expect(() => figures({ skill: 6 })).toThrow("from 0 to 5");
  });

  it.each(SCHOOLS)("AF-20 a scholar may start with %s, or learn it in play", (school) => {
    const spell = { ...NEW, school };
    expect(finish(create, { caster: scholar(), spells: [spell] }).caster.spells).toMatchObject([{ school }]);
    expect(finish(learnSpell, study({ spell }), [1]).caster.spells.at(-1)).toMatchObject({ id: NEW.id, school });
  });

  it("AF-22 AF-23 AF-R34 a book of any schools starts with 7 + PW spells, and more cost 3 skill points", () => {
    expect(finish(create, { caster: scholar(), spells: library(9) }).skillPoints).toBe(0);
    expect(refusedFor(create, { caster: scholar(), spells: library(11), skillPoints: 5 })).toEqual(["AF-23"]);
    const made = finish(create, { caster: scholar({ xp: 4 }), spells: library(11), skillPoints: 6 });
    expect([made.skillPoints, made.caster.spells.length, made.caster.xp]).toEqual([6, 11, 4]);
  });

  it("AF-34 AF-R32 a wild caster starts with PW schools, and at least one", () => {
    expect([-2, 0, 1, 3].map((PW) => figures(wild({ attributes: { PW } })).allowance.schools)).toEqual([1, 1, 1, 3]);
    const choosing = (count) => refusedFor(create, { caster: wild({ schools: SCHOOLS.slice(0, count) }) });
    expect([choosing(2), choosing(3)]).toEqual([[], ["AF-34"]]);
  });
});

describe("learning a spell", () => {
  it("AF-82 needs a source", () => {
    expect(refusedFor(learnSpell, study({ source: null }))).toEqual(["AF-82"]);
  });

  it("AF-84 takes a week unless the GM says otherwise, and never less than days", () => {
    expect(finish(learnSpell, study(), [1]).area.minute).toBe(7 * 24 * 60);
    expect(refusedFor(learnSpell, study({ days: 0 }))).toEqual(["AF-84"]);
  });

  it("AF-85 AF-R35 is one d100 against the bare formula or the typed target, with no other cost", () => {
    const tired = study({ area: { balance: 9, baseline: 9 } }, { epLost: 30 });
    const { caster } = finish(learnSpell, tired, [54]);
    expect(caster).toMatchObject({ epLost: 30, hpLost: 0, spells: [{ id: SPELL.id }, { id: NEW.id }] });
    expect(finish(learnSpell, tired, [55]).caster.spells).toHaveLength(1);
    expect(finish(learnSpell, study({}, { target: 80 }), [80]).learned).toBe(true);
  });

  it("AF-86 AF-87 AF-R35 costs 2 XP in a known school and 3 in a new one, which must be in hand", () => {
    const foreign = { spell: { ...NEW, school: "Divination" } };
    expect(finish(learnSpell, study(), [1]).caster.xp).toBe(3);
    expect(finish(learnSpell, study(foreign), [1]).caster.xp).toBe(2);
    expect(refusedFor(learnSpell, study(foreign, { xp: 2 }))).toEqual(["AF-R35"]);
  });

  it("AF-88 AF-89 AF-R36 a failure costs 1 XP, and the retry needs a source, more days and the full price", () => {
    const { caster, area } = finish(learnSpell, study(), [99]);
    expect(caster.xp).toBe(4);
    expect(refusedFor(learnSpell, { caster, area, spell: NEW })).toEqual(["AF-82"]);
    const retried = finish(learnSpell, { caster, area, spell: NEW, source: "archive" }, [1]);
    expect(retried).toMatchObject({ caster: { xp: 2 }, area: { minute: 14 * 24 * 60 } });
  });

  it("AF-83 AF-S5 a misread find misfires on its first cast only", () => {
    const { caster } = finish(learnSpell, study({ source: "find", misread: true }), [1]);
    const first = casting(caster, [SAFE], { spell: NEW });
    expect(first.result).toBe("misfire");
    expect(asked(first.caster, [], { spell: NEW }).label).toBe("Casting roll");
    expect(finish(learnSpell, study({ misread: true }), [1]).caster.spells[1].misread).toBe(false);
  });

  it("is refused for a known spell, or with the book lost", () => {
    expect(refusedFor(learnSpell, study({ spell: SPELL }))).toEqual(["AF-21"]);
    expect(refusedFor(learnSpell, study({}, { hasBook: false }))).toEqual(["AF-85"]);
  });
});

describe("gaining a school", () => {
  it("AF-91 takes a quest and 7 XP", () => {
    const reasons = (xp, quest) => play(learnSchool, { caster: wild({ xp }), school: "Vivimancy", quest }).refusals;
    expect(reasons(6, "storm")).toMatchObject([{ reason: expect.stringContaining("7 XP") }]);
    expect(reasons(7, null)).toMatchObject([{ reason: expect.stringContaining("quest") }]);
  });

  it("AF-92 AF-E7 five more schools cost 35 XP and no roll, whatever the PW", () => {
    let caster = wild({ attributes: { PW: -1 }, xp: 35 });
    for (const school of SCHOOLS.filter((name) => name !== "Warding")) {
      caster = finish(learnSchool, { caster, school, quest: "nexus" }).caster;
    }
    expect([caster.schools.length, caster.xp]).toEqual([6, 0]);
  });

  it("AF-90 AF-93 neither path can grow in the other's way", () => {
    expect(refusedFor(learnSpell, { ...study(), caster: wild({ xp: 9 }) })).toEqual(["AF-90"]);
    expect(refusedFor(learnSchool, { caster: scholar({ xp: 9 }), school: "Warding", quest: "storm" })).toEqual([
      "AF-93",
    ]);
  });
});
