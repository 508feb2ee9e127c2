import * as z from "zod";
import { text, whole } from "../../core/fields.ts";
import { mana, seconds } from "./spell.ts";
import { FAMILIARITIES } from "./vocabulary.ts";

export const MOST_DOUBLINGS = 200;

export const switchesSchema = z.object({
  /** IA-H1 */
  leastCost: z.literal([1, 0]).default(1),
  /** IA-H2. 0 is off. */
  misfireFactor: z.number().min(0).max(100).default(0),
});

export const destinationSchema = z.object({
  familiarity: z.enum(FAMILIARITIES).default("very"),
  /** The place has changed a great deal since (IA-81). */
  changed: z.boolean().default(false),
});

export const trapSchema = z.object({
  host: text(200).default("the floor"),
  /** A surface or small object that the caster can touch (IA-65). */
  touchable: z.boolean().default(true),
  trigger: text(400).default("It is touched"),
  centimetres: z.number().min(0).max(1e6).default(30),
  /** In degrees from north. */
  facing: whole(0, 359).default(0),
  extraDays: mana.default(0),
});

/** All that is declared as a cast begins (IA-45). */
export const orderSchema = z.object({
  /** The cost of a spell that leaves it open (IA-S1). */
  mana: mana.optional(),
  /** Replaces the listed casting time (IA-R11). */
  seconds: seconds.optional(),
  /** How many times the casting time is doubled. */
  slowBy: whole(0, MOST_DOUBLINGS).default(0),
  /** How many times each of the spell's modifications is bought, in the spell's order. */
  modifications: z.array(whole(0, 99)).max(20).default([]),
  /** Modifications that the spell does not list (IA-S1). */
  ownModifications: z
    .array(
      z.object({
        name: text(120),
        mana,
        addsTargets: whole(0, 100).default(0),
        /** It puts the first save at disadvantage (IA-37). */
        disadvantage: z.boolean().default(false),
      }),
    )
    .max(10)
    .default([]),
  /** Sets the spell as a glyph, in place of releasing it. */
  glyph: trapSchema.optional(),
  /** For Portal and spells like it. */
  destination: destinationSchema.prefault({}),
});

export type Switches = z.output<typeof switchesSchema>;
export type Order = z.output<typeof orderSchema>;
export type Destination = z.output<typeof destinationSchema>;
