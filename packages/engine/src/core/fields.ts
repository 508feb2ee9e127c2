import * as z from "zod/mini";
import { InputError } from "./errors.ts";
import { parseDice } from "./notation.ts";

/** A whole number in a range, with one message for every way of missing it. `reason` says why the range ends there. */
export function whole(min: number, max: number, reason?: string): z.ZodMiniNumber<number> {
  const error = `must be a whole number from ${min} to ${max}${reason ? `, since ${reason}` : ""}`;
  return z.int({ error, abort: true }).check(z.gte(min, { error }), z.lte(max, { error }));
}

/** Wording that is shown to players. */
export function text(max = 8000): z.ZodMiniString<string> {
  return z
    .string()
    .check(z.trim(), z.minLength(1, "must not be empty"), z.maxLength(max, `must be at most ${max} characters`));
}

/** Dice notation such as `2d6+1`, kept as it was written. */
export const diceNotation = z.string().check(
  z.superRefine((notation, context) => {
    try {
      parseDice(notation);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const { message } of error.problems) context.addIssue({ code: "custom", message });
    }
  }),
);

/** What every system's spell has. Casters refer to a spell by its id. */
export const spellIdentity = { id: text(200), name: text(120) };

/** A group of optional or defaulted fields that may be left out whole. Unlike `prefault`, it then validates nothing. */
export function defaulted<Group extends z.ZodMiniObject>(group: Group): z.ZodMiniDefault<Group> {
  const fields = group.shape as Record<string, z.ZodMiniDefault>;
  return z._default(group, () => {
    const defaults: Record<string, unknown> = {};
    for (const name in fields) {
      const value = fields[name]?.def.defaultValue;
      if (value !== undefined) defaults[name] = value;
    }
    return defaults as never;
  });
}
