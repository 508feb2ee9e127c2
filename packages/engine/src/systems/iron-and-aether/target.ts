import * as z from "zod/mini";
import { text, whole } from "../../core/fields.ts";
import { abilitiesSchema, figure, MOST_TARGETS } from "./caster.ts";
import { mana } from "./spell.ts";
import { type Defence, SAVES } from "./vocabulary.ts";

/** Counts of the sources of each (IA-P5). */
export const edgeFields = { advantage: z._default(whole(0, 10), 0), disadvantage: z._default(whole(0, 10), 0) };
export const resistance = z._default(z.enum(["none", "resistant", "vulnerable"]), "none");

/** Someone in a spell's way. The default is an average creature with no defences (IA-S4). */
export const targetSchema = z.object({
  /** Targets with no name are numbered. */
  name: z.optional(text(80)),
  abilities: abilitiesSchema,
  rDef: z._default(figure, 0),
  armor: z._default(figure, 0),
  naturalArmor: z._default(figure, 0),
  /** Of the Helmet, Boots or Gauntlets that meet the spell, if any do (IA-32). */
  armorBonus: z._default(figure, 0),
  resistance,
  /** Its pick among the spell's saves. Otherwise it takes the one that it is likeliest to pass (IA-35). */
  save: z.optional(z.enum(SAVES)),
  ...edgeFields,
});

/** Where a spell is pointed, which can change until the cast completes (IA-23). */
export const aimSchema = z.object({
  targets: z.prefault(z.array(targetSchema).check(z.maxLength(MOST_TARGETS)), [{}]),
  /** "unseen" is a clear line with no view along it, and "blocked" is no line at all. */
  sight: z._default(z.enum(["seen", "unseen", "blocked"]), "seen"),
  /** On the damage roll. */
  ...edgeFields,
  /** The targets at once do whatever the spell's damage waits for, such as touching it. */
  contact: z._default(z.boolean(), false),
  /** For Counterspell: the cost of the other spell. Without it, that is 1 more than is paid. */
  rivalCost: z.optional(mana),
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
