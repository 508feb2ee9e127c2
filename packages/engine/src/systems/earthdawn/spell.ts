import * as z from "zod/mini";
import { spellIdentity, text, whole } from "../../core/fields.ts";
import { ARMORS, DISCIPLINES, EDITIONS, HIGHEST_CIRCLE } from "./vocabulary.ts";

export const MOST_THREADS = 20;

export const circleSchema = whole(1, HIGHEST_CIRCLE, "the game has no other Circles and no method works outside them");
export const difficultySchema = whole(1, 500);

function figureOrWording(min: number, max: number): z.ZodMiniUnion<[z.ZodMiniNumber<number>, z.ZodMiniString<string>]> {
  const error = `must be a whole number from ${min} to ${max}, or wording such as "Varies"`;
  return z.union([whole(min, max), text(200)], { error });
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
  edition: z.optional(z.literal(EDITIONS)),
  /** Threads to weave. Given wording, the cast asks for a figure. */
  threads: z._default(figureOrWording(0, MOST_THREADS), 0),
  /** The difficulty of one thread. Leave it out when there are none. */
  weavingDifficulty: z.optional(figureOrWording(1, 500)),
  /** The difficulty of reattuning on the fly, and of attuning a grimoire. */
  reattuningDifficulty: z.optional(figureOrWording(1, 500)),
  /** "self", "touch", "30 yards", "100 miles", or other wording. */
  range: z.optional(text(200)),
  /** "instant", "10 hours", "Rank minutes", "Rank+5 rounds", "Rank x 10 minutes", "1 round per Result Level", or other wording. */
  duration: z.optional(text(200)),
  /** "Willforce+6", "Willpower" and "Willpower-1" are Effect Tests. Anything else is shown and not rolled. */
  effect: z.optional(text(200)),
  /**
   * A number, "target Spell Defense" or "caster's natural Spell Defense". For other wording, or none, the cast asks for
   * the figure (ED-S7).
   */
  castingDifficulty: z.optional(figureOrWording(1, 500)),
  /** The figure that such wording gives for the ordinary case: 10 for "spirit's Spell Defense (10)". */
  usualDifficulty: z.optional(difficultySchema),
  /** Whether the Effect Test is damage that the cast itself deals. Not for a weapon that the spell makes or improves. */
  damage: z._default(z.boolean(), false),
  /** The armor that counts against the spell. With `damage`, "unknown" or nothing here makes the cast ask (ED-S7). */
  armor: z.optional(z.enum(ARMORS)),
  /** Whether controlling it takes concentration (ED-P12). */
  concentration: z._default(z.boolean(), false),
  /** A homebrew spell's own text. */
  description: z.optional(text()),
});

export type Spell = z.output<typeof spellSchema>;
