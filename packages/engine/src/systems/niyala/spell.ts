import * as z from "zod";
import { diceNotation, spellIdentity, text, whole } from "../../core/fields.ts";
import { DISCIPLINES, QUALITIES, RANGE_PENALTIES, TIERS } from "./vocabulary.ts";

export const baseCost = whole(0, 10_000);
export const manoeuvres = whole(1, 100_000);
export const yards = z.number().min(0).max(1_000_000);
export const modifier = whole(-100, 100);

export const resistedBySchema = z.object({
  /** An attribute or skill, such as Will, HT or Acrobatics. */
  trait: text(60),
  /** Added to the subject's roll. */
  modifier: modifier.default(0),
});

/** One preset way to cast a spell. */
export const formSchema = z
  .object({
    name: text(120),
    /** What it does in play. */
    effect: text().optional(),
    /** Feedback. Wording such as "Varies" makes the cast ask for a figure. */
    cost: z.union([baseCost, text(80)]),
    /** Concentrate manoeuvres, of a second each. Wording makes the cast ask for a figure. */
    castingTime: z.union([manoeuvres, text(80)]).default(1),
    /** "Self", "Touch", or the furthest in yards. Other wording sets no limit. For a missile, how far it flies. */
    range: z.union([yards, text(80)]).default("Self"),
    /** On the casting roll; for a missile, on the attack roll instead. */
    rangePenalty: z.enum(RANGE_PENALTIES).default("none"),
    /** Leave it out if nobody can resist. A charge is resisted when it is released. */
    resistedBy: resistedBySchema.optional(),
    /**
     * "Instant", or a whole number of seconds, minutes, hours or days: "10 minutes". Other wording makes the cast ask
     * for a figure. For a charge it is how long the charge is held, and "Instant" gives the usual minute. Constant
     * and Controlled forms need a duration.
     */
    duration: text(80).default("Instant"),
    /** Feedback to restart the duration. Leave it out and the full cost is paid. */
    maintenance: baseCost.optional(),
    /** False if the duration cannot be restarted. Charges never can be. */
    renewable: z.boolean().default(true),
    /** Material components, which are used up. */
    materials: z.array(text(120)).max(10).default([]),
    /** Focus compounds, which are kept. */
    focus: z.array(text(120)).max(10).default([]),
    /** "missile" is Charged (Missile), and stands without "charged". */
    qualities: z.array(z.enum(QUALITIES)).max(QUALITIES.length).default([]),
    /** For an Area form: the radius in yards that its cost buys, and the Feedback for each further yard. */
    area: z.object({ radius: whole(1, 10_000), costPerYard: whole(0, 1000) }).optional(),
    /** True if anyone can see or hear the effect, so that noticing it takes no roll. */
    obvious: z.boolean().default(false),
    /** Dice of damage, such as `2d6+1`. Name the type in `effect`. */
    damage: diceNotation.optional(),
    /** Dice of HP restored. */
    healing: diceNotation.optional(),
  })
  .refine((form) => !form.area || form.qualities.includes("area"), {
    path: ["qualities"],
    error: 'must include "area" when the form has an area',
  });

export const spellSchema = z.object({
  ...spellIdentity,
  discipline: z.enum(DISCIPLINES),
  /** The trunk skill that it branches from. */
  tier: z.enum(TIERS).default("basic"),
  /** Its tree, in a discipline that has several. */
  tree: text(60).optional(),
  /** The principle of the spell, which covers improvised uses too. */
  description: text().optional(),
  /** The usual form is the one that shares the spell's name, or else the first. */
  forms: z
    .array(formSchema)
    .min(1, "needs at least one form")
    .max(30)
    .refine((forms) => new Set(forms.map(({ name }) => name.toLowerCase())).size === forms.length, {
      error: "each form needs a name of its own",
    }),
});

export type Form = z.output<typeof formSchema>;
export type Spell = z.output<typeof spellSchema>;
