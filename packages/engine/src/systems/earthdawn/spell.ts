import * as z from "zod";
import { spellIdentity, text, whole } from "../../core/fields.ts";
import { ARMORS, DISCIPLINES, EDITIONS, HIGHEST_CIRCLE } from "./vocabulary.ts";

export const MOST_THREADS = 20;

export const circleSchema = whole(1, HIGHEST_CIRCLE);
export const difficultySchema = whole(1, 500);

function figureOrWording(figure: z.ZodNumber): z.ZodUnion<[z.ZodNumber, z.ZodString]> {
  const error = `must be a whole number from ${figure.minValue} to ${figure.maxValue}, or wording such as "Varies"`;
  return z.union([figure, text(200)], { error });
}

/**
 * A spell's stat line (ED-P7). Range, duration, effect and casting difficulty are written as the book prints them, and
 * `stat-line.ts` reads the figures out of them. Wording that it cannot read is shown as it stands.
 */
export const spellSchema = z.object({
  ...spellIdentity,
  discipline: z.enum(DISCIPLINES),
  circle: circleSchema,
  /** The edition that the figures come from. */
  edition: z.literal(EDITIONS).optional(),
  /** Threads to weave. Given wording, the cast asks for a figure. */
  threads: figureOrWording(whole(0, MOST_THREADS)).default(0),
  /** The difficulty of one thread. Leave it out when there are none. */
  weavingDifficulty: figureOrWording(difficultySchema).optional(),
  /** The difficulty of reattuning on the fly, and of attuning a grimoire. */
  reattuningDifficulty: figureOrWording(difficultySchema).optional(),
  /** "self", "touch", "30 yards", "100 miles", or other wording. */
  range: text(200).optional(),
  /** "instant", "10 hours", "Rank minutes", "Rank+5 rounds", "Rank x 10 minutes", "1 round per Result Level", or other wording. */
  duration: text(200).optional(),
  /** "Willforce+6", "Willpower" and "Willpower-1" are Effect Tests. Anything else is shown and not rolled. */
  effect: text(200).optional(),
  /**
   * A number, "target Spell Defense" or "caster's natural Spell Defense". For other wording, or none, the cast asks for
   * the figure (ED-S7).
   */
  castingDifficulty: figureOrWording(difficultySchema).optional(),
  /** The figure that such wording gives for the ordinary case: 10 for "spirit's Spell Defense (10)". */
  usualDifficulty: difficultySchema.optional(),
  /** Whether the Effect Test is damage that the cast itself deals. Not for a weapon that the spell makes or improves. */
  damage: z.boolean().default(false),
  /** The armor that counts against the spell. With `damage`, "unknown" or nothing here makes the cast ask (ED-S7). */
  armor: z.enum(ARMORS).optional(),
  /** Whether controlling it takes concentration (ED-P12). */
  concentration: z.boolean().default(false),
  /** A homebrew spell's own text. */
  description: text().optional(),
});

export type Spell = z.output<typeof spellSchema>;
