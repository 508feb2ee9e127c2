import type { Caster } from "./caster.ts";

/** A spell's relative level, or null if the caster has not learnt it. */
export function levelOf({ spells, defaultLevel }: Caster, id: string): number | null {
  return spells.find((spell) => spell.id === id)?.level ?? defaultLevel;
}

/** The skill with a spell at level +0. NI-04 */
export function baseSkill({ iq }: Caster): number {
  return iq - 5;
}

/** NI-65, NI-R21 */
export function tweakSlots(level: number): number {
  return Math.max(0, Math.floor(level / 3));
}
