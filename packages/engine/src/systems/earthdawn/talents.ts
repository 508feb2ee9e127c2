import { type Itemised, itemise, type Part, type Refusal } from "../../core/procedure.ts";
import type { Caster, Talent } from "./caster.ts";
import { stepNotation } from "./steps.ts";
import { DISCIPLINE_LABELS, type Discipline, type Edition, WEAVING_TALENTS, WILLFORCE_CIRCLE } from "./vocabulary.ts";

/** A step with the parts that make it up, and its dice. */
export interface Step extends Itemised {
  dice: string;
}

const LACKING: Talent = { rank: 0 };

export function has(talent: Talent): boolean {
  return talent.rank > 0 || talent.step !== undefined;
}

export function weavingTalent(caster: Caster, discipline: Discipline): Talent {
  return discipline === caster.discipline ? caster.threadWeaving : (caster.otherWeaving[discipline] ?? LACKING);
}

export function stepOf(parts: readonly Part[], edition: Edition): Step {
  const sum = itemise(parts).total;
  const step = itemise([...parts, { label: "No step is lower than 1", value: Math.max(0, 1 - sum), rule: "ED-R3" }]);
  return { ...step, dice: stepNotation(step.total, edition) };
}

/** Names a roll in the log, with the dice to pick up. */
export function rollLabel(test: string, { total, dice }: Step): string {
  return `${test}, step ${total} (${dice})`;
}

function talentParts(name: string, talent: Talent, attribute: Part, rule: string): Part[] {
  if (talent.step !== undefined) return [{ label: `${name} step`, value: talent.step, rule }];
  return [attribute, { label: `${name} rank`, value: talent.rank, rule }];
}

function perception(caster: Caster): Part {
  return { label: "Perception step", value: caster.perceptionStep };
}

export function spellcastingParts(caster: Caster): Part[] {
  return talentParts("Spellcasting", caster.spellcasting, perception(caster), "ED-R5");
}

export function weavingParts(caster: Caster, discipline: Discipline): Part[] {
  return talentParts(WEAVING_TALENTS[discipline], weavingTalent(caster, discipline), perception(caster), "ED-S3");
}

export function readMagicParts(caster: Caster): Part[] {
  return talentParts("Read and Write Magic", caster.readMagic, perception(caster), "ED-S3");
}

/** Willforce once it is bought and the caster is of Fourth Circle, and until then Willpower. */
export function effectParts(caster: Caster): Part[] {
  const willpower = { label: "Willpower step", value: caster.willpowerStep, rule: "ED-27" };
  return caster.circle < WILLFORCE_CIRCLE
    ? [willpower]
    : talentParts("Willforce", caster.willforce, willpower, "ED-R5");
}

export function willforceRefusals({ name, circle }: Caster): Refusal[] {
  if (circle >= WILLFORCE_CIRCLE) return [];
  const reason = `Willforce opens at Circle ${WILLFORCE_CIRCLE}, and ${name} is Circle ${circle}. Until then effects use Willpower.`;
  return [{ reason, rule: "ED-26" }];
}

export function weavingTalentRefusals(caster: Caster, discipline: Discipline): Refusal[] {
  if (has(weavingTalent(caster, discipline))) return [];
  const lack = `${caster.name} lacks ${WEAVING_TALENTS[discipline]}, the weaving talent for ${DISCIPLINE_LABELS[discipline]} spells.`;
  return [{ reason: `${lack} No method works until it is bought.`, rule: "ED-23" }];
}

export function spellcastingRefusals(caster: Caster): Refusal[] {
  if (has(caster.spellcasting)) return [];
  return [{ reason: `${caster.name} lacks Spellcasting. No method works until it is bought.`, rule: "ED-10" }];
}
