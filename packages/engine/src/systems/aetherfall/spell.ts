import * as z from "zod/mini";
import { defaulted, diceNotation, passing, spellIdentity, text, whole } from "../../core/fields.ts";
import { DICE_KINDS, DURATION_UNITS, SCHOOLS } from "./vocabulary.ts";

export const MOST_EXHAUSTION = 1000;
export const LONGEST_TIME = 100_000;
const MOST_DICE = 6;

/** A number, or wording such as "Varies", for which a cast must be given a figure. */
function figure(most: number): z.ZodMiniUnion<[z.ZodMiniNumber<number>, z.ZodMiniString<string>]> {
  return z.union([whole(0, most), text(200)], {
    error: `must be a whole number from 0 to ${most}, or wording such as "Varies"`,
  });
}

const diceFields = z.object({
  /** Such as `2d6`. */
  dice: diceNotation,
  kind: z.enum(DICE_KINDS),
  /** For a duration. */
  unit: z.optional(z.enum(DURATION_UNITS)),
  /** Whom or what the roll is for. It follows the kind in the log: "Damage (each target)". */
  to: z.optional(text(120)),
  /**
   * True where the caster takes it at once, so that the engine changes their HP or EP (AF-S7). Leave it out for
   * anything that waits, such as damage added to the next hit.
   */
  caster: z._default(z.boolean(), false),
  /** With `caster`: a question that must be answered yes first, such as "Is a ley line at hand?". */
  condition: z.optional(text(200)),
});

function canApply({ caster, kind }: z.output<typeof diceFields>): boolean {
  return !caster || ["damage", "healing", "recovery", "loss"].includes(kind);
}

const spellDice = passing(
  diceFields,
  canApply,
  z.refine(canApply, {
    path: ["caster"],
    error: "only damage, healing, recovery and loss can be applied to the caster",
  }),
);

const effect = defaulted(
  z.object({
    text: z.optional(text()),
    dice: z._default(
      passing(z.array(spellDice), ({ length }) => length <= MOST_DICE, z.maxLength(MOST_DICE)),
      [],
    ),
  }),
);

const exhaustion = figure(MOST_EXHAUSTION);

/** A spell, from the content package or of your own. */
export const spellSchema = z.object({
  ...spellIdentity,
  school: z.enum(SCHOOLS),
  /** The game's rating, from 1 to 4. No rule reads it. */
  complexity: z.optional(whole(1, 10)),
  /** Counts on the timing track, or minutes for a ritual. */
  time: figure(LONGEST_TIME),
  ritual: z._default(z.boolean(), false),
  /** EP by tier. A misfire costs the Weak figure (AF-70). */
  exhaustion: z.object({ weak: exhaustion, standard: exhaustion, strong: exhaustion, spectacular: exhaustion }),
  /** What holds at every tier. */
  description: z.optional(text()),
  tiers: defaulted(z.object({ weak: effect, standard: effect, strong: effect, spectacular: effect })),
  misfire: effect,
  /** True where a wild caster must keep the rolled tier or push, as with Enchant (AF-S7). */
  noSuppression: z._default(z.boolean(), false),
  /** A further d100 after any backlash on a fired spell: at or below `chance`, the sentence in `text` comes true. */
  onBacklash: z.optional(z.object({ chance: whole(1, 100), text: text(400) })),
});

export type Spell = z.output<typeof spellSchema>;
export type SpellInput = z.input<typeof spellSchema>;
export type Effect = Spell["misfire"];
export type SpellDice = Effect["dice"][number];
