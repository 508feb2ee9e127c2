import fc from "fast-check";
import { expect, it } from "vitest";
import { burn, minute, reflex, sheetOf, spellOf, tables } from "../../../test/iron-and-aether.ts";
import { parse } from "../../core/errors.ts";
import { play } from "../../core/play.ts";
import { casterSchema, system } from "./index.ts";

const renewable = [{ text: "+1", effect: "Longer.", mana: 1, atExpiry: true }];
const spells = [
  spellOf({ ...burn, ...reflex, ...minute, modifications: renewable }, 1),
  spellOf({ ...minute, id: "focus", concentration: true }, 3),
  spellOf({ id: "portal", procedure: "portal", duration: { text: "Until ended" } }, 9),
];
const small = fc.integer({ min: 1, max: 3 });
const action = fc.record({
  name: fc.constantFrom("cast", "cast", "begin", ...Object.keys(system.procedures)),
  spell: fc.constantFrom(...spells),
  slowBy: fc.constantFrom(0, 0, 1, 5),
  trap: fc.boolean(),
  key: small,
  figure: small,
  misfire: fc.boolean(),
  length: fc.constantFrom("quick", "night"),
  seed: fc.nat(),
});

function inputOf(caster, { name, trap, key, figure, ...options }) {
  const casts = name === "cast" || name === "begin";
  const rest = casts
    ? trap && { glyph: {} }
    : { glyph: key, running: key, mana: figure, ...(trap && { move: { up: figure } }) };
  const shared = { caster, tables, switches: { misfireFactor: 5 }, destination: { familiarity: "not" } };
  return { ...shared, ...options, ...rest, damage: figure * 3.5, saveDr: 15 };
}

it("keeps a sound sheet through any run of legal and illegal actions", () => {
  const runs = fc.property(
    fc.constantFrom(...system.templates),
    fc.array(action, { minLength: 30, maxLength: 60 }),
    (template, actions) => {
      let caster = parse(casterSchema, template.sheet.caster);
      for (const step of actions) {
        const before = JSON.stringify(caster);
        const played = play(system.procedures[step.name], inputOf(caster, step), { seed: step.seed });
        expect(JSON.stringify(caster)).toBe(before);
        if (played.status === "refused") continue;
        expect(played.log.map(({ text }) => text).join(" ")).not.toMatch(/undefined|NaN|null/);
        caster = played.outcome.caster ?? caster;
        expect(parse(casterSchema, JSON.parse(JSON.stringify(caster)))).toStrictEqual(caster);
        const { maxMana, maxHealth } = sheetOf(caster);
        expect((caster.mana ?? 0) <= maxMana && (caster.health ?? 0) <= maxHealth).toBe(true);
        expect(caster.running.filter(({ charge }) => charge.concentration).length).toBeLessThan(2);
        const keys = [...caster.running, ...caster.glyphs].map(({ key }) => key);
        expect(new Set(keys).size).toBe(keys.length);
      }
    },
  );
  fc.assert(runs, { seed: 4, numRuns: 30 });
});
