import { odds, parse } from "../../src/index.ts";
import { cast, gauge } from "../../src/systems/niyala/index.ts";
import type { Kinds } from "./kind.ts";

function weigh(form, input) {
  const spell = { id: "spell", name: "Spell", discipline: "mind" as const, forms: [{ name: "Spell", ...form }] };
  const found = odds(cast, { spell, ...input });
  if (found.status !== "done") throw new Error(JSON.stringify(found.refusals));
  return found;
}

export const kinds: Kinds = {
  "niyala-calamity": ({ excess }) => {
    const { rows } = gauge.of(parse(gauge.input, { caster: { tally: 30, threshold: 30 }, cost: excess }));
    return Object.fromEntries(rows.map(({ value, chance }) => [value, chance]));
  },

  "niyala-contest": ({ skill, resistance }) => {
    // IQ 5 adds nothing, which leaves the level as the whole skill.
    const { measures } = weigh(
      { cost: 1, resistedBy: { trait: "Will" } },
      { caster: { iq: 5, defaultLevel: skill }, subjects: [{ resistance }] },
    );
    const { casts, takesEffect, criticalFailure } = measures;
    return { casts: casts.chance, takesEffect: takesEffect.chance, criticalFailure: criticalFailure.chance };
  },

  "niyala-cost": ({ base, spellResults, disciplineResults, economised, afterRitual }) => {
    const calamities = {
      spells: [{ id: "spell", name: "Spell", results: spellResults }],
      disciplines: [{ discipline: "mind", results: disciplineResults }],
    };
    const caster = { defaultLevel: 3, tally: 1, calamities, clock: 0, rituals: afterRitual ? [36_000] : [] };
    return { cost: weigh({ cost: base }, { caster, tweaks: economised ? ["economised"] : [] }).preview.cost.total };
  },
};
