import type { Caster } from "./caster.ts";
import { type Degree, MOST_TALLY } from "./vocabulary.ts";

export type EndingName = Degree | "averted" | "partial";

/** How a check ends, once any Strain has been paid. */
export interface Ending {
  /** Its place in `ENDINGS`. */
  index: number;
  name: EndingName;
  degree: Degree;
  strain: number;
  renown: number;
}

export const CATASTROPHE: Ending = { index: 0, name: "catastrophe", degree: "catastrophe", strain: 0, renown: 0 };
export const AVERTED: Ending = { index: 1, name: "averted", degree: "catastrophe", strain: 5, renown: 0 };
export const SETBACK: Ending = { index: 2, name: "setback", degree: "setback", strain: 0, renown: 0 };
export const PARTIAL: Ending = { index: 3, name: "partial", degree: "setback", strain: 3, renown: 0 };
export const SUCCESS: Ending = { index: 4, name: "success", degree: "success", strain: 1, renown: 0 };
export const TRIUMPH: Ending = { index: 5, name: "triumph", degree: "triumph", strain: -3, renown: 1 };
export const ENDINGS: readonly Ending[] = [CATASTROPHE, AVERTED, SETBACK, PARTIAL, SUCCESS, TRIUMPH];

export function capOf({ strainCap }: Caster): number {
  return strainCap ?? MOST_TALLY;
}

/** AG-R4, AG-S6. A cap typed below the Strain already carried stops it rising, and removes none. */
export function strainAfter(ending: Ending, strain: number, cap: number): number {
  return Math.max(0, Math.min(strain + ending.strain, Math.max(cap, strain)));
}

export function casterAfter(caster: Caster, ending: Ending): Caster {
  if (ending.strain === 0) return caster;
  const strain = strainAfter(ending, caster.strain, capOf(caster));
  return { ...caster, strain, renown: Math.min(MOST_TALLY, caster.renown + ending.renown) };
}
