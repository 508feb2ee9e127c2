import { parse, play } from "@grimoire/engine";
import { durationOf, effectBonusOf, system, workedSpell, yardsOf } from "@grimoire/engine/earthdawn";
import { describe, expect, it } from "vitest";
import { rulebook } from "../src/generated/earthdawn-rules.ts";
import { spellbook } from "../src/generated/earthdawn-spells.ts";
import { proveSystem } from "./conformance.ts";

const { entries } = spellbook;
const [scholar, apprentice, boneReader, novice] = system.templates.map(({ sheet }) => sheet);

function entry(slug) {
  return entries.find((spell) => spell.slug === slug);
}

// The first seed that leaves the caster as wanted.
function leaving(procedure, input, wanted) {
  const casters = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (seed) => play(system.procedures[procedure], input, { seed }).outcome.caster,
  );
  return casters.find(wanted);
}

function wholeCastOf(spell, index) {
  const caster = { ...scholar.caster, discipline: spell.discipline, grimoire: [spell] };
  const { asks } = workedSpell.of(parse(workedSpell.input, { caster, spell }));
  const figures = { castingDifficulty: 9, armor: "physical" };
  return {
    ...scholar,
    ...Object.fromEntries(asks.map((field) => [field, figures[field]])),
    caster,
    spell,
    method: index % 12 === 0 && !spell.damage ? "raw" : index % 4 === 1 ? "grimoire" : "matrix",
    switches: { edition: [1, 3, 4][index % 3] },
    patience: 4,
  };
}

const sensing = { ...scholar, spell: entry("astral-sense") };
const woven = leaving("weave", sensing, ({ weave }) => weave.woven === 2);
const running = leaving("cast", { ...sensing, caster: woven }, (caster) => caster.running.length > 0);

proveSystem(
  system,
  { entries, rules: rulebook.rules },
  {
    wholeCast: entries.map(wholeCastOf),
    weave: [sensing, { ...sensing, declared: 1 }, { ...boneReader, spell: entry("fog-ghost"), method: "raw" }],
    cast: [
      { ...sensing, caster: woven },
      { ...scholar, spell: entry("aura-strike") },
      { ...boneReader, spell: entry("spirit-dart"), method: "raw" },
    ],
    attune: [{ ...scholar, spell: entry("fireball") }],
    reattune: [{ ...scholar, spell: entry("fireball") }],
    attuneGrimoire: [{ ...apprentice, spell: entry("flying-carpet") }],
    emptyMatrix: [{ ...scholar, matrix: 4 }],
    wait: [{ caster: woven }, { caster: running, unit: "hour" }],
    abandon: [{ caster: woven }],
    newDay: [{ caster: running }],
    takeDamage: [{ caster: woven, amount: 6 }],
    endSpell: [{ caster: running, index: 0 }],
    markConcentration: [{ caster: running, index: 0 }],
    learn: [{ ...apprentice, spell: entry("mind-fog"), teacherRank: 4, giveUp: 2 }],
    chooseStartingSpells: [{ ...novice, spells: [entry("earth-darts"), entry("fireball")] }],
    buyTalent: [{ ...scholar, talent: "nethermancer" }],
    stepTest: [
      { step: 100, difficulty: 100 },
      { ...scholar, step: 1, difficulty: 1 },
    ],
    stepRoll: [{ step: 20 }],
  },
);

describe("the Earthdawn entries", () => {
  it("ED-P7 every range, duration and Effect Test can be worked out", () => {
    const unread = entries.filter(
      (spell) =>
        yardsOf(spell) === null || durationOf(spell) === null || (spell.damage && effectBonusOf(spell) === null),
    );
    expect(unread.map(({ id }) => id)).toEqual([]);
  });

  it.each(system.templates)("$label knows only real spells, as they are listed", ({ sheet }) => {
    const { caster } = parse(system.sheet, sheet);
    for (const known of [...caster.grimoire, ...caster.matrices.flatMap(({ spells }) => spells)]) {
      expect(
        entries.find(({ id }) => id === known.id),
        known.id,
      ).toMatchObject(known);
    }
  });
});
