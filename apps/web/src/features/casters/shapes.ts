import * as z from "zod/mini";
import { FORMAT } from "@/features/storage/format";
import { INFO } from "@/systems/registry";
import type { Caster, Step } from "./seat";

// These check what the site itself reads. The engine checks what is inside a sheet.
const count = z.int().check(z.minimum(0));
const moment = z.number().check(z.minimum(0), z.maximum(8.64e15));
const values = z.record(z.string(), z.unknown());
const sheet = z.object({ caster: z.object({ name: z.string() }) });
const faces = z.array(z.object({ sides: count, face: count }));
const line = { text: z.string(), rule: z.optional(z.string()) };

export const systemId = z.enum(Object.values(INFO).map(({ id }) => id));
export const runFields = {
  title: z.string().check(z.maxLength(1000)),
  procedure: z.string().check(z.maxLength(80)),
  rulesVersion: count,
  input: values,
  answers: z.array(z.union([z.array(z.number()), z.string()])),
};

const run = z.object({
  ...runFields,
  log: z.array(
    z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("roll"), label: z.string(), dice: faces, ...line }),
      z.object({ kind: z.literal("choice"), label: z.string(), ...line }),
      z.object({ kind: z.literal("note"), ...line }),
    ]),
  ),
});

const option = z.object({ value: z.string(), label: z.string(), detail: z.optional(z.string()) });
const question = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("dice"), label: z.string(), sides: z.array(count), rolled: faces }),
  z.object({ kind: z.literal("choice"), label: z.string(), options: z.array(option) }),
]);

const caster = z.object({
  id: z.string().check(z.minLength(1), z.maxLength(200)),
  format: z.literal(FORMAT),
  system: systemId,
  sheet,
  switches: values,
  pending: z.optional(z.extend(run, { question, sheet, pauses: z.array(count), seed: z.optional(z.string()) })),
  done: count,
  length: count,
  created: moment,
  changed: moment,
  deleted: z.boolean(),
  seen: z.array(z.object({ tab: z.string(), serial: count })),
});

const step = z.object({
  id: z.string(),
  index: count,
  at: moment,
  title: z.string(),
  before: sheet,
  after: sheet,
  run: z.optional(run),
});

const change = z.object({
  origin: z.extend(caster, { steps: z.array(step) }),
  stamp: z.object({ tab: z.string(), serial: count, at: moment }),
  action: z.union([
    z.extend(z.omit(step, { id: true, index: true, at: true }), { kind: z.literal("step") }),
    z.object({ kind: z.enum(["undo", "redo"]), step }),
    z.object({ kind: z.literal("switch"), key: z.string() }),
    z.object({ kind: z.literal("pause"), pending: caster.shape.pending }),
    z.object({ kind: z.enum(["keep", "delete"]) }),
  ]),
});

/** The first field of a value that does not fit a shape, in words. */
export function flawIn(shape: z.ZodMiniType, value: unknown): string | undefined {
  const path = shape.safeParse(value, { jitless: true }).error?.issues[0]?.path;
  return (
    path && (path.length > 0 ? `“${path.join(".").slice(0, 80)}” is missing or damaged` : "it holds something else")
  );
}

/** Why a row is not a caster that this version can read. */
export function casterFlaw(row: unknown): string | undefined {
  const { format } = (row ?? {}) as { format?: unknown };
  if (typeof format === "number" && format > FORMAT) return `a newer Grimoire saved it, in format ${format}`;
  return flawIn(caster, row);
}

export function isCaster(row: unknown): row is Caster {
  return !casterFlaw(row);
}

export function isStep(row: unknown): row is Step {
  return !flawIn(step, row);
}

export function areChanges(value: unknown): boolean {
  return !flawIn(z.array(change), value);
}

/** What to call a row that may be damaged. */
export function nameIn(row: unknown): string {
  const name = (row as Partial<Caster> | null)?.sheet?.caster?.name;
  return typeof name === "string" ? name.slice(0, 120) : "A caster with no name";
}
