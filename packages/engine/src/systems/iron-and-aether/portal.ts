import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { amountOf, categoryOf, chanceOf } from "../../core/measures.ts";
import { defineProcedure, type Itemised, itemise, type Table } from "../../core/procedure.ts";
import { type Roll, reading } from "../../core/roll.ts";
import { die, percent, sum } from "../../core/sums.ts";
import { type Caster, casterSchema } from "./caster.ts";
import { branchingOn } from "./dice.ts";
import { describe, type Event } from "./events.ts";
import { type Destination, destinationSchema } from "./order.ts";
import { FAMILIARITY, type Familiarity } from "./vocabulary.ts";

export interface PortalFigures {
  /** The grade that counts, after any drop for a changed place. */
  familiarity: Familiarity;
  band: Itemised;
  /** The highest d100 that is on target. */
  onTarget: number;
  /** How far a miss lands. It is null where there can be none. */
  miss: { dice: number; leastKm: number; meanKm: number; mostKm: number } | null;
}

export interface PortalPlan {
  figures: PortalFigures;
  accuracy: Roll<boolean>;
  distance: Roll<number>;
  bearing: Roll<number>;
}

// IA-81 and IA-R33.
const CHANGED: Partial<Record<Familiarity, Familiarity>> = {
  very: "somewhat",
  somewhat: "casually",
  casually: "hardly",
};
const ON_TARGET: Event = { kind: "on-target" };

/** IA-R32 */
export function arcanistLevel({ arcanist, level }: Caster): number {
  return arcanist ? level : 0;
}

export function planPortal({ familiarity: picked, changed, level }: Destination & { level: number }): PortalPlan {
  const familiarity = (changed && CHANGED[picked]) || picked;
  const { label, band: base, dice, rule } = FAMILIARITY[familiarity];
  const band = itemise([
    { label, value: base, rule },
    { label: "Arcanist level", value: dice > 0 ? level : 0, rule: "IA-R32" },
  ]);
  const onTarget = Math.min(100, band.total);
  const miss = onTarget < 100 ? { dice, leastKm: dice, meanKm: 5.5 * dice, mostKm: 10 * dice } : null;
  const degrees = reading(
    die(360),
    (face) => face % 360,
    (_, bearing) => `${bearing}°`,
  );
  return {
    figures: { familiarity, band, onTarget, miss },
    accuracy: percent(onTarget),
    distance: sum(dice, 10),
    bearing: branchingOn(degrees, () => "anywhere"),
  };
}

/** Opens a Portal, and returns the kilometres by which it misses. */
export function openPortal(plan: PortalPlan, table: Table<Event>): number {
  if (plan.figures.miss === null || table.roll(plan.accuracy, "Accuracy", "IA-74")) {
    table.note(ON_TARGET);
    return 0;
  }
  const km = table.roll(plan.distance, "Kilometres off", "IA-75");
  table.note({ kind: "astray", km, bearing: table.roll(plan.bearing, "Bearing", "IA-S5") });
  return km;
}

type Opened = { kmOff: number };

/** The accuracy roll by itself, at any level and for no Mana (IA-R43). The `astray` event has a miss's bearing. */
export const portal = defineProcedure({
  label: "Open a Portal",
  input: z.extend(destinationSchema, {
    caster: z.optional(casterSchema),
    /** Replaces the caster's Arcanist level. */
    level: z.optional(whole(0, 1000)),
  }),
  refusals: () => [],
  plan: ({ caster, level, ...destination }) =>
    planPortal({ ...destination, level: level ?? (caster ? arcanistLevel(caster) : 0) }),
  preview: ({ figures }) => figures,
  run: (plan, table: Table<Event>): Opened => ({ kmOff: openPortal(plan, table) }),
  describe,
  measures: {
    result: categoryOf(
      "Result",
      [
        { value: "astray", label: "Off target", tone: "bad" },
        { value: "on-target", label: "On target", tone: "good" },
      ],
      ({ kmOff }: Opened) => (kmOff > 0 ? "astray" : "on-target"),
    ),
    onTarget: chanceOf("On target", ({ kmOff }: Opened) => kmOff === 0),
    kmOff: amountOf("Kilometres off", ({ kmOff }: Opened) => kmOff),
  },
});
