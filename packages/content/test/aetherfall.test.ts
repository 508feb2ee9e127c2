import { forecast, play } from "@grimoire/engine";
import { cast, declare, system, untilExhausted } from "@grimoire/engine/aetherfall";
import { describe, expect, it } from "vitest";
import { rulebook } from "../src/generated/aetherfall-rules.ts";
import { spellbook } from "../src/generated/aetherfall-spells.ts";
import { proveSystem } from "./conformance.ts";

const { entries } = spellbook;
const named = (name) => entries.find((entry) => entry.name === name);
const [scholar, wild] = system.templates.map(({ sheet }) => sheet);
const force = named("Force");
const midCast = { caster: play(declare, { ...scholar, spell: force }).outcome.caster };
const worn = { caster: { ...wild.caster, epLost: 30, hpLost: 9, residue: [{ face: 8, stage: 1, awaitsTouch: true }] } };

proveSystem(
  system,
  { entries, rules: rulebook.rules },
  {
    cast: entries.map((spell, index) => ({
      ...[scholar, wild, worn][index % 3],
      spell,
      assumeKnown: true,
      tactic: index % 2 ? "push" : "keep",
    })),
    declare: [force, named("Scry")].map((spell) => ({ ...scholar, spell })),
    hit: [{ ...midCast, damage: 8 }],
    cancel: [midCast],
    advance: [{ ...worn, area: { balance: 6 }, counts: 2, rounds: 1, minutes: 4 }],
    rest: [{ ...worn, hours: 3 }, worn],
    recover: [{ ...worn, ep: 3, hp: 4 }],
    wildEffect: [worn, { ...worn, face: 8 }],
    touch: [worn],
    enterZone: [{ ...scholar, baseline: -8 }],
    galvanicFire: [{ ...scholar, rating: 2 }],
    shoot: [{ ...scholar, reliability: 70 }],
    learnSpell: [{ ...scholar, spell: named("Arc"), source: "archive" }],
    learnSchool: [{ ...wild, school: "Warding", quest: "storm" }],
    create: [wild, { ...scholar, spells: entries.slice(0, 10), skillPoints: 3 }],
  },
);

describe("the Aetherfall spells", () => {
  it("AF-P17 AF-79 number 38, of which five are rituals", () => {
    expect(entries).toHaveLength(38);
    const rituals = Object.fromEntries(entries.filter(({ ritual }) => ritual).map(({ name, time }) => [name, time]));
    expect(rituals).toEqual({ Scry: 10, "Shape Flesh": 30, Circle: 30, Transmute: 60, Enchant: 120 });
  });

  it("AF-69 misfire each in their own way", () => {
    const misfire = (name, ...dice) =>
      play(cast, { ...scholar, spell: named(name) }, { answers: [[99], ...dice, [100]] });
    expect(misfire("Force", [6]).outcome.hpLost).toBe(6);
    expect(misfire("Mend", [6]).outcome.hpLost).toBe(0);
    expect(misfire("Barrier", [4]).log.map(({ text }) => text)).toContain("4 rounds");
    expect(new Set(entries.map((entry) => entry.misfire.text)).size).toBe(38);
  });

  it("AF-S7 Enchant alone denies wild casters a lower tier", () => {
    expect(entries.filter(({ noSuppression }) => noSuppression).map(({ name }) => name)).toEqual(["Enchant"]);
  });

  it("are in the ready-made casters' books under their own ids and schools", () => {
    for (const known of system.templates.flatMap(({ sheet }) => sheet.caster.spells ?? [])) {
      expect(named(known.name)).toMatchObject(known);
    }
  });

  it("can have an exact forecast, with wounds and balance carried forward", () => {
    for (const spell of [named("Barrier"), named("Mend")])
      expect(forecast(untilExhausted, { ...scholar, spell }).method).toBe("exact");
  });
});
