import type { Part, Refusal } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { type Caster, hasFeat, sameWords, specialtyIn } from "./caster.ts";
import type { Prerequisite, Working } from "./spell.ts";
import { SCHOOL_LABELS, type School, SKILL_LABELS } from "./vocabulary.ts";
import { prerequisiteText } from "./wording.ts";

export type MageSkill = "erudition" | "specialty";

/** The Skill that a caster's Method rolls. A mage who does not choose takes the higher of their two (AG-R7). */
export function castingSkill(caster: Caster, school: School, choice?: MageSkill): Part {
  const { affinity, erudition, lore } = caster.skills;
  if (caster.method === "improvised") return { label: SKILL_LABELS.affinity, value: affinity, rule: "AG-09" };
  if (caster.method === "sympathetic") return { label: SKILL_LABELS.lore, value: lore, rule: "AG-11" };
  const specialty = specialtyIn(caster, school);
  return (choice ? choice === "specialty" : specialty > erudition)
    ? { label: SCHOOL_LABELS[school], value: specialty, rule: "AG-10" }
    : { label: SKILL_LABELS.erudition, value: erudition, rule: "AG-10" };
}

function rankHeld(caster: Caster, needed: Extract<Prerequisite, { rank: number }>, school: School): number {
  if (needed.kind === "specialty") return specialtyIn(caster, needed.school);
  if (needed.kind === "attribute") return caster.attributes.find(({ name }) => sameWords(name, needed.name))?.rank ?? 0;
  return needed.skill === "casting" ? castingSkill(caster, school).value : caster.skills[needed.skill];
}

/** Each prerequisite that is not met. `story` says that the Weaver agrees to every story condition. */
export function unmetPrerequisites(caster: Caster, spell: Working, story: boolean, rule = "AG-101"): Refusal[] {
  return spell.prerequisites.flatMap((needed) => {
    const wanted = prerequisiteText(needed);
    if (needed.kind === "story") {
      const agreed = story || caster.story.some((met) => sameWords(met, wanted));
      return refuseIf(!agreed, rule, `The Weaver must agree that this holds: ${wanted.replace(/\.$/, "")}.`);
    }
    if (needed.kind === "feat") return refuseIf(!hasFeat(caster, needed.name), rule, `${spell.name} needs ${wanted}.`);
    const held = rankHeld(caster, needed, spell.school);
    return refuseIf(held < needed.rank, rule, `${spell.name} needs ${wanted}, and ${caster.name} has ${held}.`);
  });
}

/** A Working's listed Difficulty, or the figure given for one that is only wording. */
export function difficultyOf({ difficulty }: Working, figure: number | undefined): number {
  return typeof difficulty === "number" ? difficulty : (figure ?? 0);
}

export function missingFigure({ name, difficulty }: Working, figure: number | undefined): Refusal[] {
  const open = typeof difficulty === "string" && figure === undefined;
  return refuseIf(open, "AG-102", `${name} lists its Difficulty as "${difficulty}". Give a figure from 0 to 15.`);
}
