import { describe, expect, it } from "vitest";
import { figures, finish, refusedFor, scholar } from "../../../test/aetherfall.ts";
import { play } from "../../core/play.ts";
import { advance, recover, rest, touch, wildEffect } from "./index.ts";

/** Applies effects in turn, with a 3 on any d4. */
function struck(...faces) {
  return faces.reduce((caster, face) => {
    const answers = play(wildEffect, { caster, face }).status === "paused" ? [[3]] : [];
    return finish(wildEffect, { caster, face }, ...answers).caster;
  }, scholar());
}

function summary(caster) {
  const { effects, attributes } = figures(caster);
  const [{ minutesLeft, awaitsTouch, symptom }] = effects;
  const changed = Object.entries(attributes).filter(([name, value]) => value !== caster.attributes[name]);
  const modifiers = symptom.modifiers.map(({ rolls, value }) => [rolls, value]);
  return [awaitsTouch ? "touch" : minutesLeft, ...modifiers.flat(), ...changed.flat()].join(" ");
}

describe("the wild effect table, in minutes and modifiers", () => {
  it.each([
    ["AF-48", 1, "Caster's Mark", "180", "4320", "0"],
    ["AF-49 AF-S4", 2, "Thermal Flux", "5", "180", "0"],
    ["AF-50 AF-R27", 3, "Aetheric Ring", "0", "180 Stealth -10", "0 Stealth -10"],
    ["AF-51", 4, "Poltergeist", "0", "180 Conceal -10 Delicate work -10", "0 Conceal -10"],
    ["AF-52", 5, "Sense Burn", "180", "4320 Awareness -10", "0 AW -1"],
    ["AF-53", 6, "Tremors", "10 Fine motor tasks -10", "180 PC-based rolls -10", "0 PC -1"],
    ["AF-54", 7, "Veil Slip", "0", "180 AW checks -10", "0 AW -1"],
    ["AF-55", 8, "Static Discharge", "touch", "180 Social -10", "0 Tech skills -10"],
    ["AF-56", 9, "Voice Shift", "180", "4320 Persuasion -10 Social -10", "0 Interrogation 10 SP -1"],
    ["AF-57", 10, "Bleed", "0", "180 SP checks -10", "0 BR -1"],
  ])("%s %i is %s", (_, face, name, ...stages) => {
    expect(figures(struck(face)).effects[0].name).toBe(name);
    expect([struck(face), struck(face, face), struck(face, face, face)].map(summary)).toEqual(stages);
  });

  it("AF-R29 no symptom touches the casting target", () => {
    const faces = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    expect(figures(struck(...faces, ...faces)).target.total).toBe(54);
  });

  it("AF-R28 attribute losses stack, and HP follow BR", () => {
    expect(figures(struck(5, 5, 5, 7, 7, 7, 10, 10, 10))).toMatchObject({
      attributes: { AW: -2, BR: -1 },
      hp: { max: 24, bandSize: 6 },
    });
  });
});

describe("residue", () => {
  it("AF-44 AF-46 outlasts the symptom, and escalates only its own number", () => {
    const { caster } = finish(advance, { caster: struck(6, 3), minutes: 10 });
    expect(figures(caster).effects[1]).toMatchObject({ name: "Tremors", showing: false });
    expect(figures(caster).nextStages).toEqual([1, 1, 2, 1, 1, 2, 1, 1, 1, 1]);
    const again = finish(wildEffect, { caster }, [6], [2]);
    expect(again.log.at(-1).text).toMatch(/^Tremors, escalated.*2 hours.*third time.*permanent/);
    expect(figures(again.caster).effects[1].warning).toBe("A third time makes it permanent.");
  });

  it("AF-47 AF-R26 the third time replaces the symptom for good, and a fourth adds nothing", () => {
    const caster = struck(6, 6, 6);
    expect(caster.residue).toEqual([{ face: 6, stage: 3, minutesLeft: 0, awaitsTouch: false }]);
    expect(struck(6, 6, 6, 6)).toEqual(caster);
    expect(finish(rest, { caster }).caster.residue).toEqual(caster.residue);
  });

  it("AF-45 AF-R25 a long rest clears only what had ended before it began", () => {
    const first = finish(rest, { caster: struck(3, 6, 6) });
    expect(first.preview.clears).toEqual([3]);
    expect(first.caster.residue).toMatchObject([{ face: 6, stage: 2, minutesLeft: 0 }]);
    expect(finish(rest, { caster: first.caster }).caster.residue).toEqual([]);
  });

  it("AF-45 AF-S1 the rest must be unbroken and 8 hours long, unless the table sets another length", () => {
    const left = (options) => finish(rest, { caster: struck(3), ...options }).caster.residue.length;
    expect([{ hours: 7 }, { hours: 8 }, { unbroken: false }, { hours: 6, longRestHours: 6 }].map(left)).toEqual([
      1, 0, 1, 0,
    ]);
  });

  it("AF-R27 a first Static Discharge lasts until a touch", () => {
    const { caster } = finish(rest, { caster: struck(8) });
    expect(caster.residue).toHaveLength(1);
    expect(finish(rest, { caster: finish(touch, { caster }).caster }).caster.residue).toEqual([]);
    expect(refusedFor(touch, { caster: scholar() })).toEqual(["AF-55"]);
  });
});

describe("recovery", () => {
  const caster = scholar({ epLost: 12, hpLost: 20 });

  it("AF-P7 each hour restores 1d8 EP and 1d4 HP, and care adds 1d4", () => {
    expect(finish(rest, { caster, hours: 2 }, [8, 1], [4, 2]).caster).toMatchObject({ epLost: 3, hpLost: 14 });
    expect(finish(rest, { caster, hours: 1, medicalCare: true }, [1], [4, 3]).caster.hpLost).toBe(13);
    expect(() => finish(rest, { caster, hours: 1 }, [9])).toThrow("a d8");
    expect(() => finish(rest, { caster, hours: 1 }, [8], [5])).toThrow("a d4");
  });

  it("never overfills a track", () => {
    expect(finish(rest, { caster, hours: 2 }, [8, 8], [1, 1]).caster.epLost).toBe(0);
    expect(finish(recover, { caster, ep: 5, hp: 50 }).caster).toMatchObject({ epLost: 7, hpLost: 0 });
  });
});
