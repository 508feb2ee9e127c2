import * as z from "zod";
import { text, whole } from "../../core/fields.ts";
import { abilitiesSchema, figure, MOST_TARGETS } from "./caster.ts";
import { mana } from "./spell.ts";
import { type Defence, SAVES } from "./vocabulary.ts";

/** Counts of the sources of each (IA-P5). */
export const edgeFields = { advantage: whole(0, 10).default(0), disadvantage: whole(0, 10).default(0) };
export const resistance = z.enum(["none", "resistant", "vulnerable"]).default("none");

/** Someone in a spell's way. The default is an average creature with no defences (IA-S4). */
export const targetSchema = z.object({
  /** Targets with no name are numbered. */
  name: text(80).optional(),
  abilities: abilitiesSchema,
  rDef: figure.default(0),
  armor: figure.default(0),
  naturalArmor: figure.default(0),
  /** Of the Helmet, Boots or Gauntlets that meet the spell, if any do (IA-32). */
  armorBonus: figure.default(0),
  resistance,
  /** Its pick among the spell's saves. Otherwise it takes the one that it is likeliest to pass (IA-35). */
  save: z.enum(SAVES).optional(),
  ...edgeFields,
});

/** Where a spell is pointed, which can change until the cast completes (IA-23). */
export const aimSchema = z.object({
  targets: z.array(targetSchema).max(MOST_TARGETS).prefault([{}]),
  /** "unseen" is a clear line with no view along it, and "blocked" is no line at all. */
  sight: z.enum(["seen", "unseen", "blocked"]).default("seen"),
  /** On the damage roll. */
  ...edgeFields,
  /** The targets at once do whatever the spell's damage waits for, such as touching it. */
  contact: z.boolean().default(false),
  /** For Counterspell: the cost of the other spell. Without it, that is 1 more than is paid. */
  rivalCost: mana.optional(),
});

export type Target = z.output<typeof targetSchema>;
export type Aim = z.output<typeof aimSchema>;

export function namesOf(targets: readonly Target[]): string[] {
  return targets.map(({ name }, index) => name ?? `Target ${index + 1}`);
}

/** IA-31 and IA-32. */
export function defenceOf(target: Target, reducedBy: Defence): number {
  if (reducedBy === "natural-armor") return target.naturalArmor + target.armorBonus;
  return reducedBy === "r-def" ? target.rDef : reducedBy === "armor" ? target.armor : 0;
}

const FACTORS = { none: 1, resistant: 0.5, vulnerable: 2 };

/** IA-P13, IA-R19 and IA-R22. */
export function finalDamage(rolled: number, defence: number, resisting: Target["resistance"]): number {
  return Math.max(0, rolled - defence) * FACTORS[resisting];
}
