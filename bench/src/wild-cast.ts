// The Aetherfall cast that several comparisons share: as the engine takes it, and as a peer's user would write it.
import type { CasterInput, SpellInput } from "@grimoire/engine/aetherfall";
import type { Draws } from "./comparison.ts";

/** Every run of costs that the game's spells have. */
const EXHAUSTION = [
  { weak: 2, standard: 4, strong: 6, spectacular: 10 },
  { weak: 3, standard: 6, strong: 9, spectacular: 14 },
  { weak: 4, standard: 8, strong: 12, spectacular: 18 },
  { weak: 6, standard: 10, strong: 16, spectacular: 24 },
];

/** By result: a misfire, then Weak to Spectacular. */
export const BACKLASH = [10, 10, 15, 20, 30];

export type Spell = SpellInput & { exhaustion: (typeof EXHAUSTION)[number] };

export interface WildCast {
  caster: CasterInput & { target: number; maxEp: number };
  spell: Spell;
}

export function drawSpell({ pick }: Draws): Spell {
  return { id: "bench", name: "Bench", school: "Warding", time: 2, exhaustion: pick(EXHAUSTION) };
}

export function drawWildCast(draws: Draws): WildCast {
  const caster = { target: draws.between(30, 95), maxEp: draws.between(16, 40) };
  return { caster: { path: "wild", ...caster, schools: ["Warding"] }, spell: drawSpell(draws) };
}

/** By result. */
export function costsOf({ exhaustion: { weak, standard, strong, spectacular } }: Spell): number[] {
  return [weak, weak, standard, strong, spectacular];
}

/** HP lost to the part of a cost that EP cannot pay. */
export function overflow(cost: number, ep: number): number {
  return Math.max(0, (cost - ep) >> 1);
}

export function resultOf(first: number, second: number, target: number): number {
  const lead = Math.abs(first - target) - Math.abs(second - target);
  const margin = target - (lead > 0 ? first : lead < 0 ? second : Math.min(first, second));
  return margin < 0 ? 0 : margin <= 10 ? 1 : margin <= 30 ? 2 : margin <= 50 ? 3 : 4;
}
