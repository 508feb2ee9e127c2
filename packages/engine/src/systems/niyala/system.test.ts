import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mage, sheetOf, spellOf } from "../../../test/niyala-table.ts";
import { parse } from "../../core/errors.ts";
import { play } from "../../core/play.ts";
import { system } from "./system.ts";
import { INTERRUPTIONS, MANNERS, TWEAKS } from "./vocabulary.ts";

const resistedBy = { trait: "Will" };
const spells = [
  spellOf({ cost: 14, damage: "2d6", resistedBy, range: 20, rangePenalty: "per-yard" }, "Bolt"),
  spellOf({ duration: "10 seconds", maintenance: 2, castingTime: 3 }, "Glow", "photonic"),
  spellOf({ duration: "1 minute", qualities: ["constant"], resistedBy }, "Hold", "mind"),
  spellOf({ duration: "1 hour", qualities: ["controlled", "covert"], cost: 0 }, "Hand", "kinetic"),
  spellOf({ qualities: ["charged"], resistedBy, materials: ["Salt"] }, "Shock", "kinetic"),
  spellOf({ qualities: ["missile"], range: 30, rangePenalty: "speed-range" }, "Dart"),
  spellOf({ cost: "Varies" }, "Weld"),
];

const action = fc.record({
  name: fc.oneof(fc.constant("cast"), fc.constantFrom(...Object.keys(system.procedures))),
  seed: fc.nat(),
  options: fc.record({
    spell: fc.constantFrom(...spells),
    manner: fc.constantFrom(...MANNERS),
    tweaks: fc.subarray([...TWEAKS], { maxLength: 1 }),
    key: fc.integer({ min: 1, max: 2 }),
    cause: fc.constantFrom(...INTERRUPTIONS),
    seconds: fc.constantFrom(1, 10, 60, 700, 90_000),
    upkeep: fc.constantFrom("lapse", "keep", "while-safe"),
    tally: fc.nat(90),
    level: fc.nat(9),
    switches: fc.record({ ruleOf16: fc.boolean(), failedCastCost: fc.constantFrom(0, 1) }),
  }),
});

describe("any sequence of actions", () => {
  it("leaves a sheet that parses and makes sense, and a refusal changes nothing", () => {
    const seen = new Set();
    const start = mage({
      defaultLevel: 6,
      maxHp: 60,
      conduit: { attuned: false },
      hands: [{ name: "Salt", count: 4 }],
    });
    const property = fc.property(fc.array(action, { minLength: 40, maxLength: 60 }), (actions) => {
      let caster = start;
      for (const { name, seed, options } of actions) {
        const before = JSON.stringify(caster);
        const result = play(system.procedures[name], { ...options, caster }, { seed });
        expect(JSON.stringify(caster)).toBe(before);
        if (result.status === "refused") continue;
        seen.add(name);
        const next = result.outcome.caster;
        expect(parse(system.sheet, JSON.parse(JSON.stringify({ caster: next }))).caster).toEqual(next);
        expect(result.log.map(({ text }) => text).join(" ")).not.toMatch(/undefined|NaN/);
        expect(next.clock).toBeGreaterThanOrEqual(caster.clock);
        expect(next.running.filter(({ endsAt }) => endsAt < next.clock)).toEqual([]);
        expect(new Set(next.running.map(({ key }) => key)).size).toBe(next.running.length);
        if (next.tally === 0) expect(sheetOf(next).calamities).toEqual([]);
        caster = next;
      }
    });
    fc.assert(property, { seed: 5, numRuns: 60 });
    expect(seen.size).toBeGreaterThanOrEqual(13);
  });
});

describe("the outlook", () => {
  const outlook = (caster, spell) => system.outlook({ caster }, parse(system.spell, spell), parse(system.switches, {}));

  it("gives figures even for a caster who may not cast the spell", () => {
    expect(outlook(mage({ tally: 28, disciplines: ["mind"] }), spellOf({ cost: 14, damage: "2d6+1" }))).toMatchObject({
      chance: expect.closeTo(160 / 216, 12),
      cost: expect.closeTo((14 * 160) / 216, 12),
      risk: expect.closeTo((160 / 216) * (21 / 36), 12),
      effect: 8,
      refusals: [{ rule: "NI-81" }],
    });
  });

  it("leaves an open cost open", () => expect(outlook(mage(), spells[6]).cost).toBeNull());
});
