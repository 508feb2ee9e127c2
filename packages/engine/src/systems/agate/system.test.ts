import fc from "fast-check";
import { expect, it } from "vitest";
import { mage, sorcerer, spellWith, tables, witch } from "../../../test/agate.ts";
import { parse } from "../../core/errors.ts";
import { play } from "../../core/play.ts";
import { FACETS, system } from "./index.ts";

const spells = [
  spellWith({ slot: "focus", pool: { dice: 3, hit: 4, explode: 5 } }),
  spellWith({ id: "wall", name: "Wall", difficulty: 5, slot: "concentration" }),
  ...[0, 1, 1, 1, 2, 2, 3].map((difficulty, index) => spellWith({ id: `w${index}`, name: `W${index}`, difficulty })),
];
const picks = spells.slice(3).map(({ id }) => id);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

const action = fc.record({
  name: fc.constantFrom(...Object.keys(system.procedures)),
  seed: fc.nat(),
  options: fc.record({
    spell: fc.constantFrom(...spells, spells[0], spells[1]),
    metamagic: maybe(fc.record({ range: fc.nat(2), sacrifice: fc.nat(1) })),
    tactics: fc.record({ paySetback: fc.boolean(), payCatastrophe: fc.boolean() }),
    cause: fc.constantFrom("damage", "round"),
    slot: fc.constantFrom("focus", "concentration"),
    replace: maybe(fc.constantFrom(...spells.map(({ id }) => id))),
    into: fc.constantFrom("vessel", "grimoire"),
    vessel: fc.nat(1),
    member: fc.nat(4),
    spend: maybe(fc.record({ range: fc.nat(1) })),
    voices: fc.array(fc.record({ caster: fc.constant(sorcerer()), facet: fc.constantFrom(...FACETS) }), {
      minLength: 1,
      maxLength: 4,
    }),
  }),
});
const casters = [
  sorcerer({ components: true, strainCap: 6 }),
  mage(),
  mage({ spellbook: "none", pages: [] }),
  witch({ grimoire: "held" }),
];

it("keeps a sound sheet through any run of allowed and forbidden actions", () => {
  const done = new Set();
  const property = fc.property(
    fc.constantFrom(...casters),
    fc.array(action, { minLength: 60, maxLength: 60 }),
    (caster, actions) => {
      let sheet = parse(system.sheet, { caster });
      for (const { name, seed, options } of actions) {
        const saved = JSON.stringify(sheet);
        const input = { ...sheet, ...options, tables, spells, picks, school: "archemancy", pool: { dice: 2, hit: 4 } };
        const run = play(system.procedures[name], input, { seed });
        expect(JSON.stringify(sheet)).toBe(saved);
        if (run.status === "refused") continue;
        done.add(name);
        expect(run.log.map(({ text }) => text).join(" ")).not.toMatch(/undefined|NaN|null/);
        const { caster = sheet.caster, circle = sheet.circle, company = [] } = run.outcome;
        expect(caster.renown).toBeGreaterThanOrEqual(sheet.caster.renown);
        expect(caster.strain).toBeLessThanOrEqual(caster.strainCap ?? Infinity);
        sheet = parse(system.sheet, JSON.parse(JSON.stringify({ caster, circle, company })));
        expect(sheet).toEqual({ caster, circle, company });
        expect(new Set(caster.pages.map(({ id }) => id)).size).toBe(caster.pages.length);
        const { prepared, swaps, vessels } = system.views.sheet.of(parse(system.views.sheet.input, sheet));
        for (const { used, total } of [prepared, swaps, ...Object.values(vessels)])
          expect(used).toBeLessThanOrEqual(total);
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: 30 });
  expect([...done].sort()).toEqual(Object.keys(system.procedures).sort());
});
