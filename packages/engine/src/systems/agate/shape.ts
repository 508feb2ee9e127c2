import { LIMITS } from "../../core/limits.ts";
import { lineOf } from "./forms.ts";
import type { Pool, Working } from "./spell.ts";
import { FACETS, type Facet, type Form, RANGES, rangeLabel, type Slot, type Speed } from "./vocabulary.ts";

export type ByFacet = Record<Facet, number>;

export function byFacet(of: (facet: Facet, index: number) => number): ByFacet {
  return Object.fromEntries(FACETS.map((facet, index) => [facet, of(facet, index)])) as ByFacet;
}

export function totalOf({ dice, range, target, speed, duration }: ByFacet): number {
  return dice + range + target + speed + duration;
}

/** A Working as it will be cast, after its Method's line and any enhancements. */
export interface Shape {
  speed: Speed;
  /** Steps from Touch. */
  rangeStep: number;
  range: string;
  extent: string;
  /** Whether `extraTargets` counts Zones. */
  zone: boolean;
  extraTargets: number;
  duration: string;
  slot: Slot | null;
  /** Tiers of longer duration, for the Weaver to judge (AG-R33). */
  longer: number;
  pool: Pool | null;
}

function withDice(pool: Pool | null | undefined, added: number): Pool | null {
  return pool ? { ...pool, dice: Math.min(LIMITS.dice, Math.max(1, pool.dice + added)) } : null;
}

/** Rites and Circles are always Prolonged (AG-58, AG-96). */
export function shapeOf(spell: Working, form: Form, inCircle: boolean): Shape {
  const line = lineOf(spell, form);
  const rangeStep = RANGES.indexOf(line?.range ?? spell.range);
  const slot = line?.slot ?? spell.slot ?? "none";
  return {
    speed: inCircle || form === "rite" ? "prolonged" : spell.speed,
    rangeStep,
    range: rangeLabel(rangeStep),
    extent: line?.extent ?? spell.extent,
    zone: spell.zone,
    extraTargets: 0,
    duration: line?.duration ?? spell.duration,
    slot: slot === "none" ? null : slot,
    longer: 0,
    pool: withDice(spell.pool, line?.extraDice ?? 0),
  };
}

export function enhance(shape: Shape, { dice, range, target, speed, duration }: ByFacet): Shape {
  const steadied = duration > 0 && shape.slot === "focus";
  return {
    ...shape,
    speed: speed > 0 && shape.speed === "standard" ? "bonus" : shape.speed,
    rangeStep: shape.rangeStep + range,
    range: rangeLabel(shape.rangeStep + range),
    extraTargets: shape.extraTargets + target,
    slot: steadied ? "concentration" : shape.slot,
    longer: shape.longer + duration - Number(steadied),
    pool: withDice(shape.pool, dice),
  };
}
