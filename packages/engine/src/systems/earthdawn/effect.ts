import type { Part, Refusal } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import type { Casting } from "./methods.ts";
import type { Target } from "./sheet.ts";
import { effectBonusOf } from "./stat-line.ts";
import { totalRoll } from "./step-rolls.ts";
import { EXCELLENT } from "./success-levels.ts";
import { effectParts, rollLabel, type Step, stepOf } from "./talents.ts";
import { ARMOR_LABELS, type Armor } from "./vocabulary.ts";

/** A spell's Effect Test (ED-R6). */
export interface Effect {
  step: Step;
  label: string;
  /** Whether the total is damage. Otherwise it is only read out. */
  damage: boolean;
  /** The target's armor against that damage, or null where none counts. */
  armor: Part | null;
  /** Whether an Excellent success would defeat the armor (ED-17). */
  defeatable: boolean;
  whole: Roll<number>;
  lessArmor: Roll<number>;
}

function armorOf({ armor, spell }: Casting): Armor {
  return armor ?? spell.armor ?? "unknown";
}

function ratingOf(target: Target, armor: Armor): number | null {
  if (armor === "physical") return target.physicalArmor;
  if (armor === "non-metal") return Math.max(0, target.physicalArmor - target.metalArmor);
  return armor === "mystic" ? target.mysticArmor : null;
}

export function armorRefusals(casting: Casting): Refusal[] {
  const { spell } = casting;
  if (!spell.damage || effectBonusOf(spell) === null || armorOf(casting) !== "unknown") return [];
  return [{ reason: `Which armor counts against ${spell.name} is not known. Choose one, or none.`, rule: "ED-S7" }];
}

export function effectOf(casting: Casting): Effect | null {
  const { caster, spell, switches } = casting;
  const bonus = effectBonusOf(spell);
  if (bonus === null) return null;
  const step = stepOf([...effectParts(caster), { label: spell.name, value: bonus, rule: "ED-R6" }], switches.edition);
  const kind = armorOf(casting);
  const rating = spell.damage ? ratingOf(casting.target, kind) : null;
  return {
    step,
    label: rollLabel("Effect Test", step),
    damage: spell.damage,
    armor: rating === null ? null : { label: ARMOR_LABELS[kind], value: rating, rule: "ED-R6" },
    defeatable: casting.combat && rating !== null,
    whole: totalRoll(step.total, switches.edition, 0),
    lessArmor: totalRoll(step.total, switches.edition, rating ?? 0),
  };
}

export function defeatsArmor(effect: Effect, grade: number): boolean {
  return effect.defeatable && grade >= EXCELLENT;
}

/** The damage that a successful cast of this grade rolls. */
export function damageRoll(effect: Effect, grade: number): Roll<number> {
  return defeatsArmor(effect, grade) ? effect.whole : effect.lessArmor;
}
