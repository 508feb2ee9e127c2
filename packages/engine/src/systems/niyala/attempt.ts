import * as z from "zod/mini";
import { text, whole } from "../../core/fields.ts";
import { type Caster, readyConduit, sheetFields } from "./caster.ts";
import { breakConcentration } from "./concentration.ts";
import type { Log } from "./events.ts";
import { durationOf, formNamed, hasRange, isCharge, usualForm } from "./form.ts";
import { subjectSchema } from "./resistance.ts";
import { baseCost, type Form, formSchema, manoeuvres, modifier, spellSchema, yards } from "./spell.ts";
import { LONGEST, MINUTE } from "./time.ts";
import { CARRIERS, type Carrier, MANNERS, TWEAKS } from "./vocabulary.ts";

/** One attempt to cast a form of a spell. */
export const attemptSchema = z.object({
  ...sheetFields,
  spell: spellSchema,
  /** The form's name. Leave it out for the usual form. */
  form: z.optional(text(120)),
  /** A use that the GM has priced, in place of a preset form. */
  improvised: z.optional(formSchema),
  /** The GM's figure, in place of the form's own or where it gives only wording. */
  cost: z.optional(baseCost),
  /** Likewise, in manoeuvres. */
  castingTime: z.optional(manoeuvres),
  /** Likewise, in seconds, with 0 for instant. */
  duration: z.optional(whole(0, LONGEST)),
  /** A declared limit on the duration, in seconds. */
  limit: z.optional(whole(1, LONGEST)),
  manner: z._default(z.enum(MANNERS), "plain"),
  inDanger: z._default(z.boolean(), false),
  tweaks: z._default(z.array(z.enum(TWEAKS)).check(z.maxLength(20)), []),
  /** Names of further tweaks, which fill slots and are left to the GM. */
  otherTweaks: z._default(z.array(text(60)).check(z.maxLength(20)), []),
  /** Yards to the subject. */
  distance: z._default(yards, 0),
  /** Yards of radius to add to an Area form. */
  extraYards: z._default(whole(0, 1000), 0),
  /** Any other modifier to the casting roll. */
  modifier: z._default(modifier, 0),
  subjects: z.prefault(z.array(subjectSchema).check(z.maxLength(60)), [{}]),
  /** What takes a charge or makes a touch. Left out, it is an attuned conduit, or failing that a limb. */
  carrier: z.optional(z.enum(CARRIERS)),
  /** Whether a touch needs an attack roll to land. */
  attack: z._default(z.boolean(), false),
});
export type Attempt = z.output<typeof attemptSchema>;

/** The figures that an attempt settles on. Null marks one that is still only wording. */
export interface Terms {
  form: Form;
  cost: number | null;
  manoeuvres: number | null;
  /** Seconds, after Lingering and any declared limit. */
  duration: number | null;
  carrier: Carrier;
  touches: boolean;
}

const METHODICAL = 10 * MINUTE;

function figure(given: number | undefined, listed: number | string): number | null {
  return given ?? (typeof listed === "number" ? listed : null);
}

export function termsOf(attempt: Attempt): Terms {
  const { spell, caster } = attempt;
  const form = attempt.improvised ?? formNamed(spell, attempt.form ?? spell.name) ?? usualForm(spell);
  const time = figure(attempt.castingTime, form.castingTime);
  const listed = attempt.duration ?? durationOf(form);
  const mustLast = isCharge(form) || form.qualities.includes("constant") || form.qualities.includes("controlled");
  const stretch = attempt.tweaks.includes("lingering") ? 2 : 1; // NI-68
  const open = listed === null || (listed === 0 && mustLast);
  return {
    form,
    cost: figure(attempt.cost, form.cost),
    manoeuvres: time !== null && attempt.manner === "methodical" ? Math.max(time, METHODICAL) : time, // NI-S4
    duration: open ? null : Math.min(listed * stretch, attempt.limit ?? Number.POSITIVE_INFINITY),
    carrier: attempt.carrier ?? (readyConduit(caster) ? "conduit" : "limb"),
    touches: hasRange(form, "Touch") && !isCharge(form),
  };
}

/** The manoeuvres already spent on this form. */
export function progressOn({ caster: { casting }, spell }: Attempt, form: Form): number {
  return casting?.id === spell.id && casting.form === form.name ? casting.done : 0;
}

/** Turns the caster's mind to this form, and so away from anything else. NI-16, NI-19 */
export function takeUp(attempt: Attempt, form: Form, log: Log): Caster {
  if (progressOn(attempt, form) > 0) return { ...attempt.caster, casting: null };
  return breakConcentration(
    attempt.caster,
    form.qualities.includes("reactive") ? "reactive-spell" : "another-spell",
    log,
  );
}
