import { rollOf } from "../../core/notation.ts";
import { type Itemised, itemise, type Part } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import { counted } from "../../core/wording.ts";
import { onDiscipline, onSpell } from "./calamity.ts";
import { activeRituals, type Caster, readyConduit } from "./caster.ts";
import { baseSkill, levelOf } from "./levels.ts";
import { isMaintained, type SpellRef } from "./running.ts";
import { DISCIPLINE_LABELS, type Manner } from "./vocabulary.ts";

const MANNER_PARTS: Record<Manner, Part> = {
  plain: { label: "Plain casting", value: 0 },
  pronounced: { label: "Pronounced", value: 2, rule: "NI-59" },
  subdued: { label: "Subdued", value: -2, rule: "NI-61" },
  methodical: { label: "Methodical", value: 4, rule: "NI-63" },
};

function ritualPart(caster: Caster): Part {
  return { label: "After the ritual", value: 0 - 2 * activeRituals(caster), rule: "NI-54" };
}

/** What weighs on every cast that this caster makes. */
export function burdens(caster: Caster): Part[] {
  const maintained = caster.running.filter(isMaintained).length;
  return [
    { label: `Maintaining ${counted(maintained, "spell")}`, value: 0 - 2 * maintained, rule: "NI-32" },
    ritualPart(caster),
  ];
}

/** NI-04, NI-R1 */
export function castingSkill(caster: Caster, spell: SpellRef, manner: Manner, others: readonly Part[]): Itemised {
  const { calamities } = caster;
  return itemise([
    { label: "IQ − 5", value: baseSkill(caster), rule: "NI-04" },
    { label: "Spell level", value: levelOf(caster, spell.id) ?? 0, rule: "NI-R1" },
    MANNER_PARTS[manner],
    ...burdens(caster),
    { label: `Calamity on ${spell.name}`, value: 0 - onSpell(calamities, spell).penalty, rule: "NI-40" },
    {
      label: `Calamity on ${DISCIPLINE_LABELS[spell.discipline]}`,
      value: 0 - onDiscipline(calamities, spell).penalty,
      rule: "NI-41",
    },
    ...others,
  ]);
}

/** The skill that lands a touch spell or a charge. */
export function attackSkill(caster: Caster, by: "body" | "conduit" | "missile", others: readonly Part[]): Itemised {
  const conduit = by === "conduit" ? readyConduit(caster) : null;
  const first: Part = conduit
    ? { label: `Weapon skill with ${conduit.name}`, value: conduit.skill, rule: "NI-73" }
    : by === "missile"
      ? { label: "Missile skill", value: caster.missileSkill, rule: "NI-99" }
      : { label: "Unarmed skill", value: caster.unarmedSkill, rule: "NI-10" };
  return itemise([first, ritualPart(caster), ...others]);
}

export interface EffectRoll {
  label: string;
  roll: Roll<number>;
}

/** The dice that a form reads out when it takes effect. */
export function effectRolls(form: {
  damage?: string | null | undefined;
  healing?: string | null | undefined;
}): EffectRoll[] {
  const rolls: EffectRoll[] = [];
  if (form.damage) rolls.push({ label: `Damage, ${form.damage}`, roll: rollOf(form.damage) });
  if (form.healing) rolls.push({ label: `Healing, ${form.healing}`, roll: rollOf(form.healing) });
  return rolls;
}
