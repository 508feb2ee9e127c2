import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";

/** One thing wrong with an input, and where it is. */
export interface Problem {
  field: string;
  message: string;
}

/** An argument of the wrong shape or past a limit. Forbidden play is a `Refusal`, not an error. */
export class InputError extends Error {
  override name = "InputError";
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(({ field, message }) => (field ? `${field}: ${message}` : message)).join("; "));
    this.problems = problems;
  }
}

export function reject(field: string, message: string): never {
  throw new InputError([{ field, message }]);
}

/** Validates once, at the edge, and throws an `InputError` that names each bad field. */
export function parse<Schema extends z.ZodMiniType>(schema: Schema, value: unknown): z.output<Schema> {
  // Compiling a parser costs more than the one parse that follows, and a content security policy forbids it.
  const result = z.safeParse(schema, value, { jitless: true, error: (issue) => english().localeError(issue) });
  if (result.success) return result.data;
  throw new InputError(result.error.issues.map(({ path, message }) => ({ field: path.join("."), message })));
}

export function checkWhole(field: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    reject(field, `must be a whole number from ${min} to ${max}`);
  }
}
