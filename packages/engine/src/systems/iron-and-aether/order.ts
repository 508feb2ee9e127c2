import * as z from "zod/mini";
import { text, whole } from "../../core/fields.ts";
import { mana, seconds } from "./spell.ts";
import { FAMILIARITIES } from "./vocabulary.ts";

export const MOST_DOUBLINGS = 200;

/** The house rules, which `system.houseRules` describes. */
export const switchesSchema = z.object({
  /** IA-H1 */
  leastCost: z._default(z.literal([1, 0]), 1),
  /** IA-H2. 0 is off. */
  misfireFactor: z._default(z.number().check(z.gte(0), z.lte(100)), 0),
});

export const destinationSchema = z.object({
  familiarity: z._default(z.enum(FAMILIARITIES), "very"),
  /** The place has changed a great deal since (IA-81). */
  changed: z._default(z.boolean(), false),
});

export const trapSchema = z.object({
  host: z._default(text(200), "the floor"),
  /** A surface or small object that the caster can touch (IA-65). */
  touchable: z._default(z.boolean(), true),
  trigger: z._default(text(400), "It is touched"),
  centimetres: z._default(z.number().check(z.gte(0), z.lte(1e6)), 30),
  /** In degrees from north. */
  facing: z._default(whole(0, 359), 0),
  extraDays: z._default(mana, 0),
});

/** All that is declared as a cast begins (IA-45). */
export const orderSchema = z.object({
  /** The cost of a spell that leaves it open (IA-S1). */
  mana: z.optional(mana),
  /** Replaces the listed casting time (IA-R11). */
  seconds: z.optional(seconds),
  /** How many times the casting time is doubled. */
  slowBy: z._default(whole(0, MOST_DOUBLINGS), 0),
  /** How many times each of the spell's modifications is bought, in the spell's order. */
  modifications: z._default(z.array(whole(0, 99)).check(z.maxLength(20)), []),
  /** Modifications that the spell does not list (IA-S1). */
  ownModifications: z._default(
    z
      .array(
        z.object({
          name: text(120),
          mana,
          addsTargets: z._default(whole(0, 100), 0),
          /** It puts the first save at disadvantage (IA-37). */
          disadvantage: z._default(z.boolean(), false),
        }),
      )
      .check(z.maxLength(10)),
    [],
  ),
  /** Sets the spell as a glyph, in place of releasing it. */
  glyph: z.optional(trapSchema),
  /** For Portal and spells like it. */
  destination: z.prefault(destinationSchema, {}),
});

export type Switches = z.output<typeof switchesSchema>;
export type Order = z.output<typeof orderSchema>;
export type Destination = z.output<typeof destinationSchema>;
