import * as z from "zod/mini";
import type { Refusal } from "../../core/procedure.ts";
import { defineView } from "../../core/system.ts";
import { counted } from "../../core/wording.ts";
import { type Caster, casterSchema, hasLearned, rankSchema, type Talent } from "./caster.ts";
import { defineChange } from "./change.ts";
import { roomRefusals } from "./learning.ts";
import { spellSchema } from "./spell.ts";
import { weavingTalent, willforceRefusals } from "./talents.ts";
import { DISCIPLINE_LABELS, DISCIPLINES, WEAVING_TALENTS } from "./vocabulary.ts";

const choiceSchema = z.object({
  caster: casterSchema,
  spells: z._default(z.array(spellSchema).check(z.maxLength(100)), []),
});
type Choice = z.output<typeof choiceSchema>;

// ED-28, ED-29
function budgetOf({ caster, spells }: Choice): { points: number; spent: number } {
  return { points: caster.perceptionStep, spent: spells.reduce((spent, { circle }) => spent + circle, 0) };
}

function choiceRefusals(choice: Choice): Refusal[] {
  const { caster, spells } = choice;
  if (caster.startingSpellsChosen) {
    return [
      { reason: `${caster.name} has already spent their Spell Points. New spells have to be learned.`, rule: "ED-R21" },
    ];
  }
  const refusals = roomRefusals(caster, spells.length);
  spells.forEach((spell, index) => {
    if (spell.discipline !== caster.discipline) {
      refusals.push({
        reason: `${spell.name} is not on the ${DISCIPLINE_LABELS[caster.discipline]} list.`,
        rule: "ED-30",
      });
    } else if (hasLearned(caster, spell) || spells.findIndex(({ id }) => id === spell.id) < index) {
      refusals.push({ reason: `${spell.name} would be in the grimoire twice.`, rule: "ED-R21" });
    }
  });
  const { points, spent } = budgetOf(choice);
  if (spent > points)
    refusals.push({
      reason: `These cost ${counted(spent, "Spell Point")}, and ${caster.name} has ${points}.`,
      rule: "ED-29",
    });
  return refusals;
}

/** The running cost of a choice of starting spells. */
export const spellPoints = defineView({
  label: "Spell Points",
  input: choiceSchema,
  of(choice) {
    const { points, spent } = budgetOf(choice);
    return { points, spent, left: points - spent, refusals: choiceRefusals(choice) };
  },
});

/** Spends a new magician's spell points. */
export const chooseStartingSpells = defineChange({
  label: "Choose starting spells",
  input: choiceSchema,
  refusals: (choice) =>
    choice.spells.length > 0
      ? choiceRefusals(choice)
      : [{ reason: "Choose at least one spell, since points left over are lost.", rule: "ED-R21" }],
  plan(choice) {
    const { caster, spells } = choice;
    const grimoire = [...caster.grimoire, ...spells.map(({ id, name }) => ({ id, name }))];
    return {
      caster: { ...caster, grimoire, startingSpellsChosen: true },
      events: [{ kind: "started", spells: spells.map(({ name }) => name), ...budgetOf(choice) }],
    };
  },
});

const TALENT_LABELS = {
  spellcasting: "Spellcasting",
  willforce: "Willforce",
  readMagic: "Read and Write Magic",
  ...WEAVING_TALENTS,
};
const talentKey = z.enum(["spellcasting", "willforce", "readMagic", ...DISCIPLINES]);

function withRank(caster: Caster, key: z.output<typeof talentKey>, rank: number): Caster {
  if (key === "spellcasting" || key === "willforce" || key === "readMagic")
    return { ...caster, [key]: { ...caster[key], rank } };
  const talent: Talent = { ...weavingTalent(caster, key), rank };
  return key === caster.discipline
    ? { ...caster, threadWeaving: talent }
    : { ...caster, otherWeaving: { ...caster.otherWeaving, [key]: talent } };
}

/** Sets a talent's rank. A Discipline stands for its weaving talent. Legend Points are left to the table. */
export const buyTalent = defineChange({
  label: "Buy a talent",
  input: z.object({ caster: casterSchema, talent: talentKey, rank: z._default(rankSchema, 1) }),
  refusals: ({ caster, talent, rank }) => (talent === "willforce" && rank > 0 ? willforceRefusals(caster) : []),
  plan: ({ caster, talent, rank }) => ({
    caster: withRank(caster, talent, rank),
    events: [{ kind: "bought", talent: TALENT_LABELS[talent], rank }],
  }),
});
