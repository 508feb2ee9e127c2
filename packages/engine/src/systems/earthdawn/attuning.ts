import * as z from "zod/mini";
import { text } from "../../core/fields.ts";
import type { Refusal } from "../../core/procedure.ts";
import { casterSchema, type Matrix, matrixIndex } from "./caster.ts";
import { type Change, defineChange } from "./change.ts";
import { busyRefusals } from "./clock.ts";
import { matrixName, withMatrix, withSpellIn } from "./matrices.ts";
import { type Casting, castingSchema, methodRefusals, type Route, routeOf } from "./methods.ts";
import { passRounds } from "./running.ts";
import { roundsIn } from "./stat-line.ts";

export const REATTUNING_STRAIN = 1;
const ATTUNING_ROUNDS = roundsIn(10, "minute");

export const attuningSchema = z.extend(castingSchema, {
  /** Ids of spells to take out of a Shared Matrix, to make room. */
  drop: z._default(z.array(text(200)).check(z.maxLength(50)), []),
});
type Attuning = z.output<typeof attuningSchema>;

// A try that failed is retried on the same matrix.
export function matrixRoute(input: Attuning): Route {
  const { caster } = input;
  const matrix = input.matrix ?? caster.reattuning?.matrix;
  return routeOf({ ...input, method: "matrix", matrix, caster: { ...caster, weave: null } }, input.drop);
}

export function attuningRefusals(casting: Casting, route: Route, drop: readonly string[] = []): Refusal[] {
  const refusals = methodRefusals(casting, route, drop);
  if (refusals.length > 0 || !route.attuned) return refusals;
  return [{ reason: `The ${route.method} is already attuned to ${casting.spell.name}.`, rule: "ED-09" }];
}

/** Ten minutes' work with no test (ED-P13). */
export function attuneAtLeisure({ caster, spell }: Casting, index: number, drop: readonly string[] = []): Change {
  const after = passRounds(withSpellIn(caster, index, spell, drop), ATTUNING_ROUNDS);
  const matrix = matrixName(caster.matrices[index] as Matrix);
  return { caster: after.caster, events: [{ kind: "attuned", spell: spell.name, matrix }, ...after.events] };
}

/** Puts a spell in a matrix at leisure, with no test. */
export const attune = defineChange({
  label: "Attune a matrix",
  input: attuningSchema,
  refusals: (input) => [...busyRefusals(input.caster), ...attuningRefusals(input, matrixRoute(input), input.drop)],
  plan: (input) => attuneAtLeisure(input, matrixRoute(input).matrix as number, input.drop),
});

/** Clears one matrix. */
export const emptyMatrix = defineChange({
  label: "Empty a matrix",
  input: z.object({ caster: casterSchema, matrix: matrixIndex }),
  refusals: ({ caster, matrix }) =>
    caster.matrices[matrix] ? busyRefusals(caster) : [{ reason: `${caster.name} has no such matrix.`, rule: "ED-11" }],
  plan: ({ caster, matrix }) => ({
    caster: withMatrix(caster, matrix, () => []),
    events: [{ kind: "emptied", matrix: matrixName(caster.matrices[matrix] as Matrix) }],
  }),
});
