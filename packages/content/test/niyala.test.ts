import { play } from "@grimoire/engine";
import { DISCIPLINES, durationOf, formNamed, QUALITIES, system, TIERS } from "@grimoire/engine/niyala";
import { describe, expect, it } from "vitest";
import { rulebook } from "../src/generated/niyala-rules.ts";
import { spellbook } from "../src/generated/niyala-spells.ts";
import { profile } from "../src/systems/niyala/profile.ts";
import { proveSystem } from "./conformance.ts";

const { entries } = spellbook;
const { cast, advance, concentrate } = system.procedures;
const [{ caster }] = system.templates.map(({ sheet }) => sheet);
const forms = entries.flatMap((spell) => spell.forms.map((form) => ({ spell, form })));
const entry = (slug) => entries.find((spell) => spell.slug === slug);

// Where a form gives only wording, the GM's figure is needed.
function attemptAt({ spell, form }) {
  return {
    caster,
    spell,
    form: form.name,
    ...(typeof form.cost === "string" && { cost: 6 }),
    ...(typeof form.castingTime === "string" && { castingTime: 2 }),
    ...(durationOf(form) === null && { duration: 60 }),
  };
}

function holding(quality, options = {}) {
  const attempt = attemptAt(forms.find(({ form }) => form.qualities.includes(quality) && !form.resistedBy));
  const { outcome } = play(cast, { ...attempt, ...options }, { answers: [[3, 3, 4]], seed: 1 });
  return { caster: outcome.caster, key: 1 };
}

const halt = { caster, spell: entry("control-thoughts"), form: "Halt Thought" };
const halted = play(cast, halt, {
  answers: [
    [3, 3, 4],
    [6, 6, 5],
  ],
}).outcome.caster;
const due = play(advance, { caster: { ...halted, tally: 40 }, seconds: halted.running[0].duration }).outcome.caster;
const overdrawn = { ...caster, tally: 85, injury: 9, calamities: { unstableMagery: true } };

proveSystem(
  system,
  { entries, rules: rulebook.rules },
  {
    cast: [
      ...entries.map((spell, index) => ({
        ...attemptAt({ spell, form: spell.forms[index % spell.forms.length] }),
        caster: { ...caster, tally: (index % 4) * 14 },
      })),
      { ...halt, caster: overdrawn, subjects: [{}, { resistance: 14 }], switches: { failedCastCost: 1 } },
      { ...halt, subjects: Array(7).fill({}), manner: "methodical", modifier: 4, switches: { ruleOf16: true } },
    ],
    concentrate: [halt, { ...halt, caster: due, upkeep: "keep" }],
    interrupt: [{ caster: play(concentrate, halt).outcome.caster, cause: "damage", damage: 3 }],
    maintain: [{ caster: due, key: 1 }],
    end: [{ caster: halted, key: 1 }],
    control: [holding("controlled")],
    release: [holding("missile", { tweaks: ["repeating"] })],
    advance: [{ caster: due, seconds: 25, upkeep: "keep" }, { caster: due }],
    ritual: [{ caster: overdrawn }],
    setTally: [{ caster: overdrawn, tally: 0 }],
    recognise: [{ caster, manner: "subdued" }],
    sense: [{ caster: halted, key: 1 }],
    attune: [{ caster, conduit: { name: "Rod" } }],
    learn: [{ caster, spell: entries[0], level: 6 }],
  },
);

describe("the Niyala spell list", () => {
  it("has four or more spells in each discipline, over both tiers, and uses every quality", () => {
    for (const discipline of DISCIPLINES) {
      const spells = entries.filter((spell) => spell.discipline === discipline);
      expect(spells.length, discipline).toBeGreaterThanOrEqual(4);
      expect(new Set(spells.map(({ tier }) => tier)), discipline).toEqual(new Set(TIERS));
    }
    expect(forms.length).toBeGreaterThanOrEqual(72);
    expect(new Set(forms.flatMap(({ form }) => form.qualities))).toEqual(new Set(QUALITIES));
  });

  it("lets the example caster cast every form", () => {
    expect(forms.flatMap((each) => play(cast, attemptAt(each), { seed: 1 }).refusals ?? [])).toEqual([]);
  });

  it("NI-S2 is all labelled as a stand-in, with control fire in Thermal and control thoughts in Mind", () => {
    expect(new Set(entries.map(({ basis }) => basis))).toEqual(new Set(["stand-in"]));
    expect([entry("control-fire").discipline, entry("control-thoughts").discipline]).toEqual(["thermal", "mind"]);
  });

  it("NI-105 has control thoughts, with an instant suggestion and a maintained halt thought", () => {
    const spell = entry("control-thoughts");
    expect(profile.aliases(spell)).toEqual(["Suggestion", "Halt Thought"]);
    expect(durationOf(formNamed(spell, "suggestion"))).toBe(0);
    expect(halted.running).toMatchObject([{ form: "Halt Thought", renewable: true }]);
    expect(formNamed(spell, "halt thought").effect).toMatch(/stunned/i);
  });

  it("NI-86 offers no teleportation or time magic", () => {
    const offers = entries.flatMap(({ name, summary, keywords }) => [name, summary, ...keywords]);
    const all = [...offers, ...forms.flatMap(({ form }) => [form.name, form.effect ?? ""])];
    expect(all.filter((words) => /teleport|time travel|(stop|slow|rewind|reverse)s? time/i.test(words))).toEqual([]);
  });
});
