import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { costing, figures, RITUAL, SPELL, scholar, wild } from "../../../test/aetherfall.ts";
import { parse } from "../../core/errors.ts";
import { forecast } from "../../core/forecast.ts";
import { play } from "../../core/play.ts";
import { endurance, SCHOOLS, system, TACTICS, untilExhausted } from "./index.ts";

function outlookOf(caster, spell) {
  return system.outlook(parse(system.sheet, { caster }), parse(system.spell, spell), parse(system.switches, {}));
}

describe("the outlook", () => {
  it("weighs each tier's cost, backlash and dice by its chance", () => {
    const tiers = {
      weak: { dice: [{ dice: "1d4", kind: "damage" }] },
      strong: { dice: [{ dice: "3d8", kind: "healing" }] },
    };
    expect(outlookOf(scholar({ target: 55 }), { ...SPELL, tiers })).toMatchObject({
      chance: expect.closeTo(0.55, 12),
      cost: expect.closeTo(0.56 * 3 + 0.2 * 5 + 0.2 * 8 + 0.04 * 12, 12),
      risk: expect.closeTo(0.56 * 0.05 + 0.2 * 0.1 + 0.2 * 0.15 + 0.04 * 0.25, 12),
      effect: expect.closeTo(0.11 * 2.5 + 0.2 * 13.5, 12),
    });
  });

  it("gives odds for a spell that cannot be cast, and says why not", () => {
    const { refusals, ...rest } = outlookOf(scholar({ spells: [] }), costing("Varies", 1, 1, 1));
    expect(rest).toMatchObject({ chance: expect.closeTo(0.54, 12), cost: null, effect: null });
    expect(refusals.map(({ rule }) => rule)).toEqual(["AF-21", "AF-13"]);
  });
});

describe("a run of casts", () => {
  it("ends when EP do, with each risk compounding", () => {
    const run = forecast(untilExhausted, { caster: scholar({ target: 0, epLost: 27 }), spell: SPELL });
    expect(run).toMatchObject({ method: "exact", meanCasts: expect.closeTo(3, 12) });
    expect(run.steps[2].risks.backlash).toBeCloseTo(1 - 0.95 ** 3, 12);
  });

  it("ends sooner when a burn takes the last HP, unless wounds are set aside", () => {
    const input = { caster: scholar({ target: 0, epLost: 30, hpLost: 27 }), spell: SPELL };
    expect(forecast(untilExhausted, input).meanCasts).toBeCloseTo(1.95, 12);
    expect(forecast(endurance, input).meanCasts).toBeCloseTo(2, 12);
  });

  it("carries band penalties and balance into the next target", () => {
    // The first cast leaves the caster Wearied: 44 after a misfire, and 2 more for each tier that fired.
    const run = forecast(untilExhausted, { caster: scholar(), spell: costing(10, 10, 10, 10) }, { casts: 2 });
    const bothFire = 0.11 * 0.46 + 0.2 * 0.48 + 0.2 * 0.5 + 0.03 * 0.52;
    expect(run.steps[1].risks.misfire).toBeCloseTo(1 - bothFire, 12);
  });
});

describe("any sequence of actions", () => {
  const dice = ["damage", "loss", "recovery", "healing"].map((kind) => ({ dice: "1d6-2", kind, caster: true }));
  const spells = [SPELL, RITUAL, { ...SPELL, id: "test/odd", misfire: { dice } }, costing(0, 1, "1-3", 60)];
  const upTo = (max, min = 0) => fc.integer({ min, max });
  const action = fc.record({
    name: fc.constantFrom("cast", "cast", "wildEffect", ...Object.keys(system.procedures)),
    seed: fc.nat(),
    options: fc.record({
      spell: fc.constantFrom(...spells),
      school: fc.constantFrom(...SCHOOLS),
      quest: fc.constantFrom(null, "storm"),
      source: fc.constantFrom(null, "find"),
      misread: fc.boolean(),
      damage: upTo(12, 1),
      hours: upTo(9, 1),
      minutes: upTo(90),
      counts: upTo(3),
      hp: upTo(9),
      face: fc.constantFrom(undefined, 8, 10),
      baseline: upTo(25, -25),
      rating: upTo(3, 1),
      reliability: upTo(100),
    }),
    tactic: fc.constantFrom(...TACTICS),
  });

  it("keeps the sheet whole, the tracks in range and the path fixed", () => {
    const start = fc.constantFrom(scholar({ xp: 9 }), wild({ xp: 20 }), wild({ maxEp: 5, maxHp: 3 }));
    const property = fc.property(start, fc.array(action, { minLength: 40, maxLength: 60 }), (first, actions) => {
      let sheet = parse(system.sheet, { caster: first });
      const { path } = sheet.caster;
      for (const { name, seed, options, tactic } of actions) {
        const before = JSON.stringify(sheet);
        const played = play(
          system.procedures[name],
          { ...sheet, ...options, ...(name === "cast" && { tactic }) },
          { seed },
        );
        expect(JSON.stringify(sheet)).toBe(before);
        if (played.status === "refused") continue;
        expect(played.log.map(({ text }) => text).join()).not.toMatch(/undefined|NaN|null/);
        sheet = { caster: played.outcome.caster ?? sheet.caster, area: played.outcome.area ?? sheet.area };
        expect(parse(system.sheet, JSON.parse(JSON.stringify(sheet)))).toEqual(sheet);
        expect(sheet.caster.path).toBe(path);
        const { ep, hp } = figures(sheet.caster);
        for (const { left, max } of [ep, hp]) expect(left >= 0 && left <= max).toBe(true);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 30 });
  });
});
