import { parseDice } from "../../core/notation.ts";
import { type Itemised, itemise } from "../../core/procedure.ts";
import { handfulOf } from "../../core/roll.ts";
import type { Caster } from "./caster.ts";
import type { Pool } from "./dice.ts";
import type { Damage, Spell } from "./spell.ts";

/** IA-P7 */
export function proficiencyOf({ proficiency, level }: Caster): number {
  return proficiency ?? Math.min(6, 1 + Math.ceil(level / 4));
}

/** IA-P6 and IA-R3. */
export function saveDrOf(caster: Caster): Itemised {
  if (caster.saveDr !== undefined) return itemise([{ label: "Typed in", value: caster.saveDr, rule: "IA-R3" }]);
  return itemise([
    { label: "Base", value: 5, rule: "IA-P6" },
    { label: caster.castingAbility.toUpperCase(), value: caster.abilities[caster.castingAbility] },
    { label: "Arcane Power", value: proficiencyOf(caster), rule: "IA-P7" },
    { label: "Level", value: caster.level },
  ]);
}

/** IA-P8 */
export function maxManaOf({ maxMana, level }: Caster): number {
  return maxMana ?? 5 * level;
}

/** IA-P9, taking 3.5 for each level's die. */
export function maxHealthOf({ maxHealth, level, abilities: { con } }: Caster): number {
  return maxHealth ?? 6 + con + (level - 1) * (3.5 + con);
}

export function manaOf(caster: Caster): number {
  return Math.min(caster.mana ?? Infinity, maxManaOf(caster));
}

export function healthOf(caster: Caster): number {
  return Math.min(caster.health ?? Infinity, maxHealthOf(caster));
}

/** IA-06 and IA-07. */
export function isHindered({ hinderingArmor, shield, waived }: Caster): boolean {
  return (hinderingArmor || shield === "medium" || shield === "large") && !waived.includes("armor");
}

/** IA-29, IA-30 and IA-R18. */
export function damagePool(
  caster: Caster,
  { dice, scale, extraDice }: Pick<Damage, "dice" | "scale" | "extraDice">,
): Pool {
  const scaled = Math.max(1, Math.ceil(proficiencyOf(caster) * scale));
  const base = dice === undefined ? { dice: handfulOf(scaled + extraDice, 6), modifier: 0 } : parseDice(dice);
  return { dice: base.dice, bonus: base.modifier + caster.abilities[caster.castingAbility] };
}

/** How far this caster reaches with a spell, or null where its range is not a distance. */
export function reachOf(caster: Caster, { range }: Spell): number | null {
  if (range.kind !== "distance" || range.metres === undefined) return null;
  return range.metres * (range.perProficiency ? proficiencyOf(caster) : 1);
}

/** How long a spell lasts for this caster, or null where it gives no figure. */
export function durationOf(caster: Caster, { duration }: Spell): number | null {
  if (duration.seconds === undefined) return null;
  return duration.seconds * (duration.perProficiency ? proficiencyOf(caster) : 1);
}
