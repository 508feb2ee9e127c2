import * as z from "zod";
import { InputError } from "./errors.ts";
import { parseDice } from "./notation.ts";

/** A whole number in a range, with one message for every way of missing it. */
export function whole(min: number, max: number): z.ZodNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.number({ error }).int({ error, abort: true }).min(min, { error }).max(max, { error });
}

/** Wording that is shown to players. */
export function text(max = 8000): z.ZodString {
  return z.string().trim().min(1, "must not be empty").max(max, `must be at most ${max} characters`);
}

/** Dice notation such as `2d6+1`, kept as it was written. */
export const diceNotation = z.string().superRefine((notation, context) => {
  try {
    parseDice(notation);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const { message } of error.problems) context.addIssue({ code: "custom", message });
  }
});

/** What every system's spell has. Casters refer to a spell by its id. */
export const spellIdentity = { id: text(200), name: text(120) };
