import * as z from "zod/mini";
import { diceNotation, someOf, spellIdentity, text, whole } from "../../core/fields.ts";
import { isCharge } from "./form.ts";
import { resistedBySchema, yards } from "./spell.ts";
import { LONGEST } from "./time.ts";
import { CARRIERS, DISCIPLINES, QUALITIES, RANGE_PENALTIES } from "./vocabulary.ts";

export const MOST_FEEDBACK = 1e12;
export const MOST_OBSERVERS = 100;

export const feedback = whole(0, MOST_FEEDBACK);
/** A time on the caster's clock, in seconds from the start of day 1. */
export const moment = whole(0, 1e15);
export const runningKey = whole(1, 1e9);

/** All that costs and calamities need to know of a spell. */
const spellRefSchema = z.object({ ...spellIdentity, discipline: z.enum(DISCIPLINES) });
export type SpellRef = z.output<typeof spellRefSchema>;

const chargeSchema = z.object({
  carrier: z.enum(CARRIERS),
  repeating: z.boolean(),
  /** A Repeating charge cannot be released again before this. */
  readyAt: moment,
  resistedBy: z.nullable(resistedBySchema),
  pronounced: z.boolean(),
  range: z.nullable(yards),
  rangePenalty: z.enum(RANGE_PENALTIES),
});
export type Charge = z.output<typeof chargeSchema>;

/** A spell or charge that is still in force, with the figures that it was cast with. */
export const runningSchema = z.object({
  /** Tells it apart from the caster's other running spells. */
  key: runningKey,
  spell: spellRefSchema,
  form: text(120),
  qualities: someOf(QUALITIES),
  obvious: z.boolean(),
  skill: whole(-2_000_000, 1000),
  margin: whole(0, 1000),
  /** What casting it cost, and so the hours of its echo. */
  paid: feedback,
  /** The cost to maintain or repeat it, before any multiplier. */
  upkeep: whole(0, 2_000_000),
  economised: z.boolean(),
  independent: z.boolean(),
  renewable: z.boolean(),
  duration: whole(1, 2 * LONGEST),
  endsAt: moment,
  damage: z.nullable(diceNotation),
  healing: z.nullable(diceNotation),
  charge: z.nullable(chargeSchema),
  /** Those who have had their one roll to sense it. */
  observers: z.array(text(120)).check(z.maxLength(MOST_OBSERVERS)),
});
export type Running = z.output<typeof runningSchema>;

/** NI-R23 */
export function isMaintained(running: Running): boolean {
  return !running.independent && !isCharge(running);
}

export function isConstant({ qualities }: Running): boolean {
  return qualities.includes("constant");
}
