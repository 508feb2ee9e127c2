import fc from "fast-check";
import { expect, it } from "vitest";
import { dart, magician, matrixOf, ward } from "../../../test/earthdawn.ts";
import { viewed } from "../../../test/viewed.ts";
import { parse } from "../../core/errors.ts";
import { play } from "../../core/play.ts";
import { METHODS, REGIONS, sheet, system, workedSpell } from "./index.ts";

const spells = [
  dart,
  ward,
  { ...ward, id: "grip", name: "Grip", circle: 2, threads: 1, concentration: true, duration: "Rank minutes" },
  { ...ward, id: "gate", name: "Gate", circle: 4, threads: 3, duration: "Varies" },
  { ...dart, id: "mist", name: "Mist", discipline: "illusionist", threads: "1-3" },
];

// Weaving and casting are drawn more often, so that spells are finished as well as begun.
const names = [...Object.keys(system.procedures), ...Array(6).fill(["weave", "cast"]).flat(), "reattune"];

const action = fc.record(
  {
    name: fc.constantFrom(...names),
    spell: fc.constantFrom(...spells),
    keepSpell: fc.constantFrom(true, true, false),
    method: fc.constantFrom(...METHODS),
    region: fc.constantFrom(...REGIONS),
    talent: fc.constantFrom("willforce", "illusionist", "wizard"),
    amount: fc.integer({ min: 1, max: 4 }),
    index: fc.nat(1),
    switches: fc.record({ edition: fc.constantFrom(1, 3, 4) }),
    matrix: fc.nat(3),
    declared: fc.integer({ min: 1, max: 3 }),
    giveUp: fc.nat(2),
    teacherRank: fc.nat(4),
  },
  { requiredKeys: ["name", "spell", "keepSpell", "method", "region", "talent", "amount", "index", "switches"] },
);

function expectSound(caster, before) {
  expect(parse(system.sheet, JSON.parse(JSON.stringify({ caster }))).caster).toStrictEqual(caster);
  expect(viewed(sheet, { caster }).problems).toEqual([]);
  expect(caster.weave && caster.reattuning).toBeNull();
  expect(caster.weave?.woven ?? 0).toBeLessThanOrEqual(caster.weave?.threads ?? 0);
  expect(caster.recoveryTestsUsed).toBeLessThanOrEqual(caster.recoveryTests);
  expect(caster.damage).toBeGreaterThanOrEqual(before.damage);
  expect(new Set(caster.grimoire.map(({ id }) => id)).size).toBe(caster.grimoire.length);
}

it("any run of legal and illegal actions leaves a sound caster", () => {
  const completed = new Set();
  fc.assert(
    fc.property(fc.array(action, { minLength: 40, maxLength: 40 }), fc.nat(), (actions, seed) => {
      let caster = magician({
        grimoire: spells.slice(0, 3),
        matrices: [matrixOf(dart, "shared"), matrixOf(ward), matrixOf(null, "enhanced")],
      });
      actions.forEach(({ name, keepSpell, spell: drawn, ...options }, turn) => {
        const begun = caster.weave ?? caster.reattuning;
        const spell = (keepSpell && spells.find(({ id }) => id === begun?.id)) || drawn;
        const required = name === "emptyMatrix" ? { matrix: options.index } : {};
        const input = { ...required, ...options, caster, spell, spells: [spell], step: 8, difficulty: 7 };
        const before = structuredClone(caster);
        const result = play(system.procedures[name], input, { seed: `${seed}/${turn}` });
        expect(caster).toEqual(before);
        expect(JSON.stringify([result, viewed(workedSpell, input)])).not.toMatch(/undefined|NaN|Infinity/);
        if (result.status === "refused") return;
        completed.add(name);
        caster = result.outcome.caster ?? caster;
        expectSound(caster, before);
      });
    }),
    { seed: 6, numRuns: 40, endOnFailure: true },
  );
  expect([...completed].sort()).toEqual(Object.keys(system.procedures).sort());
}, 30_000);
