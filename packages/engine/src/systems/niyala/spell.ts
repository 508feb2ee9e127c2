import * as z from "zod/mini";
import { diceNotation, someOf, spellIdentity, text, whole } from "../../core/fields.ts";
import { DISCIPLINES, QUALITIES, RANGE_PENALTIES, TIERS } from "./vocabulary.ts";

export const baseCost = whole(0, 10_000);
export const manoeuvres = whole(1, 100_000);
export const yards = z.number().check(z.gte(0), z.lte(1_000_000));
export const modifier = whole(-100, 100);

export const resistedBySchema = z.object({
  /** An attribute or skill, such as Will, HT or Acrobatics. */
  trait: text(60),
  /** Added to the subject's roll. */
  modifier: z._default(modifier, 0),
});

/** One preset way to cast a spell. */
export const formSchema = z
  .object({
    name: text(120),
    /** What it does in play. */
    effect: z.optional(text()),
    /** Feedback. Wording such as "Varies" makes the cast ask for a figure. */
    cost: z.union([baseCost, text(80)]),
    /** Concentrate manoeuvres, of a second each. Wording makes the cast ask for a figure. */
    castingTime: z._default(z.union([manoeuvres, text(80)]), 1),
    /** "Self", "Touch", or the furthest in yards. Other wording sets no limit. For a missile, how far it flies. */
    range: z._default(z.union([yards, text(80)]), "Self"),
    /** On the casting roll; for a missile, on the attack roll instead. */
    rangePenalty: z._default(z.enum(RANGE_PENALTIES), "none"),
    /** Leave it out if nobody can resist. A charge is resisted when it is released. */
    resistedBy: z.optional(resistedBySchema),
    /**
     * "Instant", or a whole number of seconds, minutes, hours or days: "10 minutes". Other wording makes the cast ask
     * for a figure. For a charge it is how long the charge is held, and "Instant" gives the usual minute. Constant
     * and Controlled forms need a duration.
     */
    duration: z._default(text(80), "Instant"),
    /** Feedback to restart the duration. Leave it out and the full cost is paid. */
    maintenance: z.optional(baseCost),
    /** False if the duration cannot be restarted. Charges never can be. */
    renewable: z._default(z.boolean(), true),
    /** Material components, which are used up. */
    materials: z._default(z.array(text(120)).check(z.maxLength(10)), []),
    /** Focus compounds, which are kept. */
    focus: z._default(z.array(text(120)).check(z.maxLength(10)), []),
    /** "missile" is Charged (Missile), and stands without "charged". */
    qualities: z._default(someOf(QUALITIES), []),
    /** For an Area form: the radius in yards that its cost buys, and the Feedback for each further yard. */
    area: z.optional(z.object({ radius: whole(1, 10_000), costPerYard: whole(0, 1000) })),
    /** True if anyone can see or hear the effect, so that noticing it takes no roll. */
    obvious: z._default(z.boolean(), false),
    /** Dice of damage, such as `2d6+1`. Name the type in `effect`. */
    damage: z.optional(diceNotation),
    /** Dice of HP restored. */
    healing: z.optional(diceNotation),
  })
  .check(
    z.refine((form) => !form.area || form.qualities.includes("area"), {
      path: ["qualities"],
      error: 'must include "area" when the form has an area',
    }),
  );

/** A spell with its forms, from the content package or of your own. */
export const spellSchema = z.object({
  ...spellIdentity,
  discipline: z.enum(DISCIPLINES),
  /** The trunk skill that it branches from. */
  tier: z._default(z.enum(TIERS), "basic"),
  /** Its tree, in a discipline that has several. */
  tree: z.optional(text(60)),
  /** The principle of the spell, which covers improvised uses too. */
  description: z.optional(text()),
  /** The usual form is the one that shares the spell's name, or else the first. */
  forms: z.array(formSchema).check(
    z.minLength(1, "needs at least one form"),
    z.maxLength(30),
    z.refine((forms) => new Set(forms.map(({ name }) => name.toLowerCase())).size === forms.length, {
      error: "each form needs a name of its own",
    }),
  ),
});

export type Form = z.output<typeof formSchema>;
export type Spell = z.output<typeof spellSchema>;
