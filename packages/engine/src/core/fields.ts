import * as z from "zod/mini";
import { InputError, type Problem } from "./errors.ts";
import { rollOf } from "./notation.ts";

/**
 * Lets a plainly good value straight through, since setting zod's checks going is a sixth of a first call. Every other
 * value, each message and the JSON Schema are left to zod. Its own `withParser` would add 11 kB to a bundle from 4.7 on.
 */
function quickly<Schema extends z.ZodMiniType>(
  schema: Schema,
  read: (value: unknown) => z.output<Schema> | undefined,
): Schema {
  const { run } = schema._zod;
  schema._zod.run = (payload, context) => {
    const value = context.direction === "backward" ? undefined : read(payload.value);
    if (value === undefined) return run(payload, context);
    payload.value = value;
    return payload;
  };
  return schema;
}

/** A whole number in a range, with one message for every way of missing it. `reason` says why the range ends there. */
export function whole(min: number, max: number, reason?: string): z.ZodMiniNumber<number> {
  const error = `must be a whole number from ${min} to ${max}${reason ? `, since ${reason}` : ""}`;
  return quickly(z.int({ error, abort: true }).check(z.gte(min, { error }), z.lte(max, { error })), (value) =>
    typeof value === "number" && Number.isSafeInteger(value) && value >= min && value <= max ? value : undefined,
  );
}

/** Wording that is shown to players. */
export function text(max = 8000): z.ZodMiniString<string> {
  const checks = [z.trim(), z.minLength(1, "must not be empty"), z.maxLength(max, `must be at most ${max} characters`)];
  return quickly(
    z.string().check(...checks),
    (value) => (typeof value === "string" && value.length <= max && value.trim()) || undefined,
  );
}

/** A list of some of a few names. */
export function someOf<const Names extends readonly string[]>(
  names: Names,
): z.ZodMiniArray<z.ZodMiniEnum<z.core.util.ToEnum<Names[number]>>> {
  return quickly(z.array(z.enum(names)).check(z.maxLength(names.length)), (value) => {
    if (!Array.isArray(value) || value.length > names.length) return undefined;
    for (let index = 0; index < value.length; index++) if (!names.includes(value[index])) return undefined;
    return value.slice();
  });
}

/** A schema whose values must also pass a test. `check` is that test in zod's terms, for messages and JSON Schema. */
export function passing<Schema extends z.ZodMiniType>(
  schema: Schema,
  test: (value: z.output<Schema>) => boolean,
  check: z.core.$ZodCheck<z.output<Schema>>,
): Schema {
  return quickly(schema.check(check), (value) => {
    const { success, data } = z.safeParse(schema, value);
    return success && test(data) ? data : undefined;
  });
}

// The roll is remembered, so a rule that goes on to throw it does not read the notation again.
function faultsIn(notation: string): Problem[] {
  try {
    rollOf(notation);
    return [];
  } catch (error) {
    if (error instanceof InputError) return error.problems;
    throw error;
  }
}

/** Dice notation such as `2d6+1`, kept as it was written. */
export const diceNotation = quickly(
  z.string().check(
    z.superRefine((notation, context) => {
      for (const { message } of faultsIn(notation)) context.addIssue({ code: "custom", message });
    }),
  ),
  (value) => (typeof value === "string" && faultsIn(value).length === 0 ? value : undefined),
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
