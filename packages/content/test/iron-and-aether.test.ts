import { odds, play } from "@grimoire/engine";
import { begin, cast, system } from "@grimoire/engine/iron-and-aether";
import { describe, expect, it } from "vitest";
import { rulebook } from "../src/generated/iron-and-aether-rules.ts";
import { spellbook } from "../src/generated/iron-and-aether-spells.ts";
import { profile } from "../src/systems/iron-and-aether/profile.ts";
import { proveSystem } from "./conformance.ts";

const { entries, tables } = spellbook;
const entry = (slug) => entries.find((one) => one.slug === slug);
const caster = { level: 20, abilities: { int: 5 } };
const after = (procedure, input) => play(procedure, { caster, ...input }, { seed: 1 }).outcome.caster;

const fireball = entry("fireball");
const targets = [
  { rDef: 8 },
  { name: "Ogre", abilities: { str: 7.5, con: 6 }, resistance: "resistant" },
  { advantage: 1 },
];
const midCast = after(begin, { caster: after(cast, { spell: entry("absolute-radiance") }), spell: fireball });
const trapped = { caster: after(cast, { spell: fireball, glyph: { extraDays: 2 } }), glyph: 1 };
const lasting = entries.find(
  ({ modifications, duration }) => duration.seconds && modifications.some((one) => one.atExpiry),
);

function plainly(spell) {
  const open = spell.mana.open || spell.mana.cost === undefined;
  return {
    caster,
    spell,
    contact: true,
    destination: { familiarity: "hardly" },
    ...(open && { mana: spell.mana.cost ?? 1 }),
  };
}

proveSystem(
  system,
  { entries, rules: rulebook.rules },
  {
    cast: [
      ...entries.map(plainly),
      { caster, spell: fireball, targets, tables, switches: { misfireFactor: 25 } },
      { caster: { mana: 0 }, spell: fireball, slowBy: 1, glyph: {}, enemyInMelee: true },
    ],
    begin: [{ caster, spell: fireball, slowBy: 1 }],
    complete: [{ caster: midCast, spell: fireball, targets }],
    interrupt: [{ caster: midCast, tables, misfire: true }],
    takeHit: [{ caster: midCast, damage: 12, tables, misfire: true }],
    countered: [{ caster: midCast, mana: 1, saveDr: 22 }],
    watch: [{ caster, sleightOfHand: { proficiency: 2 }, beguilement: { proficiency: 1 }, dr: 6 }],
    linger: [{ caster: midCast, running: 1, targets: [{ name: "Wolf", armor: 4 }] }],
    renew: [{ caster: after(cast, plainly(lasting)), running: 1 }],
    release: [{ caster: midCast, running: 1 }],
    triggerGlyph: [
      { ...trapped, targets },
      { ...trapped, move: { east: 1 } },
    ],
    inspectGlyph: [{ ...trapped, skill: { proficiency: 5 } }],
    dispelGlyph: [{ ...trapped, mana: 2 }],
    portal: [{ familiarity: "not", level: 9 }],
    misfire: [{ caster: { mana: 1, health: 3 }, tables }],
    rest: [
      { caster: { level: 5, mana: 0, health: 2 }, length: "quick" },
      { caster: midCast, length: "day" },
    ],
    wait: [{ caster: trapped.caster, seconds: 1e6 }],
  },
);

describe("the 2023 edition's content", () => {
  it("IA-P17 lists 251 spells, with their figures", () => {
    expect(entries).toHaveLength(251);
    expect(entry("burst")).toMatchObject({
      mana: { cost: 2 },
      time: { seconds: 3.5 },
      save: { options: ["fortitude", "reflex"] },
    });
  });

  it("IA-P16 has fifty misfires, of which three change the sheet and the last calls for two more", () => {
    const { misfires } = tables;
    expect(misfires).toHaveLength(50);
    expect(misfires.filter(({ change }) => change).map(({ from, change }) => [from, change])).toEqual([
      [13, "full-health"],
      [53, "no-health"],
      [85, "full-mana"],
    ]);
    expect(misfires.at(-1).again).toBe(2);
  });

  it("prints in the rules reference the same misfire table that it rolls on", () => {
    const { markdown } = rulebook.topics.find(({ title }) => title === "Misfires");
    const printed = [...markdown.matchAll(/^\| (\d+)–(\d+) +\| (.+?) +\| (.+?) +\|$/gm)];
    const affected = { "Caster or target": "caster-or-target", Caster: "caster", "—": "nobody" };
    expect(printed.map(([, from, to, who, effect]) => [Number(from), Number(to), affected[who], effect])).toEqual(
      tables.misfires.map(({ from, to, affects, effect }) => [from, to, affects, effect]),
    );
  });

  it("IA-29 rolls d8s for a modified Elemental Strike", () => {
    const input = { ...plainly(entry("elemental-strike")), modifications: [1] };
    expect(odds(cast, input).preview.damage).toBe("6d8 + 5");
  });

  it("IA-R43 rolls accuracy for Portal, Teleport and the three Gates", () => {
    const astray = (spell) => odds(cast, plainly(spell)).measures.result.chances.astray > 0;
    expect(entries.filter(astray).map(({ name }) => name)).toEqual([
      "Adjacent Gate",
      "Elemental Gate",
      "Interplanar Gate",
      "Portal",
      "Teleport",
    ]);
  });

  it("finds the spells that can be glyphs by one facet, or by leaving out Concentration and Self", () => {
    const has = (key, value) => (spell) =>
      profile.facets
        .find((facet) => facet.key === key)
        .of(spell)
        .includes(value);
    const glyphs = entries.filter(has("glyph", "Yes"));
    expect(glyphs).toEqual(
      entries.filter((spell) => !has("concentration", "Yes")(spell) && !has("reach", "Self")(spell)),
    );
    expect(glyphs).toContain(fireball);
    expect(glyphs).not.toContain(entry("absolute-radiance"));
  });
});
