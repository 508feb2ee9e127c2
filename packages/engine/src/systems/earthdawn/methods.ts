import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import type { Part, Refusal } from "../../core/procedure.ts";
import { hasLearned, matrixIndex } from "./caster.ts";
import { busyRefusals } from "./clock.ts";
import { fitRefusals, holds, holdsThread, matrixFor } from "./matrices.ts";
import { sheetSchema, switchesSchema } from "./sheet.ts";
import { difficultySchema, MOST_THREADS, spellSchema } from "./spell.ts";
import { figureOf } from "./stat-line.ts";
import { spellcastingRefusals, weavingTalentRefusals } from "./talents.ts";
import { ARMORS, METHODS, type Method } from "./vocabulary.ts";

/** What every stage of a cast takes, so that a screen can send the same input from first thread to effect. */
export const castingSchema = z.extend(sheetSchema, {
  spell: spellSchema,
  switches: switchesSchema,
  /** Once weaving has begun, the method, matrix and grimoire stay as they were. */
  method: z._default(z.enum(METHODS), "matrix"),
  /** A place in `caster.matrices`, from 0. Left out, it is the one that holds the spell, or else the best fit. */
  matrix: z.optional(matrixIndex),
  /** Whose grimoire. Left out, it is the one attuned, or else the caster's own for a learned spell. */
  grimoire: z.optional(z.enum(["own", "borrowed"])),
  /** Steps added to the weaving, attuning and Spellcasting Tests, as for Wounds. */
  modifier: z._default(whole(-50, 50), 0),
  /** Casts on the caster, who counts their own Spell Defense as 2 (ED-P15). */
  onSelf: z._default(z.boolean(), false),
  /** Only in combat does an Excellent success defeat armor (ED-17). */
  combat: z._default(z.boolean(), true),
  /** False leaves the Effect Test out. A raw attack has too many joint results for exact odds with it in. */
  rollEffect: z._default(z.boolean(), true),
  // Figures that the entry leaves open (ED-S7). One that is given replaces the entry's own.
  threads: z.optional(whole(0, MOST_THREADS)),
  weavingDifficulty: z.optional(difficultySchema),
  reattuningDifficulty: z.optional(difficultySchema),
  castingDifficulty: z.optional(difficultySchema),
  armor: z.optional(z.enum(ARMORS.filter((armor) => armor !== "unknown"))),
});

export type Casting = z.output<typeof castingSchema>;

/** The way that one spell is being cast, and how far it has come. */
export interface Route {
  method: Method;
  matrix: number | null;
  borrowed: boolean;
  /** Whether the matrix or grimoire holds the spell now. Raw magic needs neither. */
  attuned: boolean;
  /** Null until a spell that leaves them open is given a figure. */
  threads: number | null;
  /** The thread that the matrix holds, or will once it is attuned (ED-R14). */
  held: number;
  missing: number;
  /** Rounds already spent weaving. */
  rounds: number;
}

export function routeOf(casting: Casting, drop: readonly string[] = []): Route {
  const { caster, spell } = casting;
  const begun = caster.weave?.id === spell.id ? caster.weave : null;
  const book = caster.attunedGrimoire?.id === spell.id ? caster.attunedGrimoire : null;
  const method = begun?.method ?? casting.method;
  const matrix = method === "matrix" ? (begun?.matrix ?? casting.matrix ?? matrixFor(caster, spell, drop)) : null;
  const slot = matrix === null ? undefined : caster.matrices[matrix];
  const wanted = casting.grimoire ? casting.grimoire === "borrowed" : (book?.borrowed ?? !hasLearned(caster, spell));
  const borrowed = method === "grimoire" && (begun?.borrowed ?? wanted);
  const attuned = method === "matrix" ? holds(slot, spell) : method === "raw" || book?.borrowed === borrowed;
  const threads = begun?.threads ?? casting.threads ?? figureOf(spell.threads);
  const held = threads && slot && holdsThread(slot) ? 1 : 0;
  const missing = Math.max(0, (threads ?? 0) - (begun?.woven ?? held));
  return { method, matrix, borrowed, attuned, threads, held, missing, rounds: begun?.rounds ?? 0 };
}

/** The route of a fresh start by one method, whatever the caster is in the middle of. */
export function freshRoute(casting: Casting, method: Method): Route {
  return routeOf({ ...casting, method, caster: { ...casting.caster, weave: null } });
}

/** Steps that the method and the situation add to attuning, weaving and casting. */
export function methodParts({ modifier }: Casting, { borrowed }: Route): Part[] {
  return [
    { label: "Another magician's grimoire", value: borrowed ? -2 : 0, rule: "ED-R18" },
    { label: "Situation", value: modifier },
  ];
}

function barsTo({ caster, spell }: Casting, route: Route, drop: readonly string[] = []): Refusal[] {
  const bars: Refusal[] = [];
  if (!route.borrowed && !hasLearned(caster, spell)) {
    const rule = { matrix: "ED-P8", grimoire: "ED-33", raw: "ED-R19" }[route.method];
    bars.push({ reason: `${caster.name} has not learned ${spell.name}.`, rule });
  }
  if (route.method !== "matrix") return bars;
  if (spell.circle > caster.circle) {
    bars.push({
      reason: `${caster.name} is Circle ${caster.circle}, too low to cast a Circle ${spell.circle} spell from a matrix.`,
      rule: "ED-R7",
    });
  }
  const matrix = route.matrix === null ? undefined : caster.matrices[route.matrix];
  if (matrix) return [...bars, ...fitRefusals(matrix, spell, drop)];
  return [...bars, { reason: `${caster.name} has no ${route.matrix === null ? "" : "such "}matrix.`, rule: "ED-11" }];
}

function waysOut(casting: Casting): string {
  const open: Casting = { ...casting, matrix: undefined, grimoire: undefined };
  const ways = METHODS.flatMap((method) => {
    const route = freshRoute(open, method);
    if (barsTo(open, route).length > 0) return [];
    if (method === "grimoire") return route.borrowed ? "from another magician's grimoire" : "from a grimoire";
    return method === "raw" ? "raw" : "from another matrix";
  });
  return `It can be cast ${ways.join(", or ") || "from another magician's grimoire"}.`;
}

/** Why a method is closed to this caster and spell, however it is prepared. The last reason names those that are open. */
export function methodRefusals(casting: Casting, route: Route, drop: readonly string[] = []): Refusal[] {
  const { caster, spell } = casting;
  const lacking = [...spellcastingRefusals(caster), ...weavingTalentRefusals(caster, spell.discipline)];
  if (lacking.length > 0) return lacking;
  const bars = barsTo(casting, route, drop);
  const last = bars.pop();
  return last ? [...bars, { ...last, reason: `${last.reason} ${waysOut(casting)}` }] : [];
}

/** Why the caster cannot turn to this spell now. */
export function startRefusals(casting: Casting, route: Route): Refusal[] {
  const { caster, spell } = casting;
  return [
    ...busyRefusals(caster, caster.weave?.id === spell.id ? "weave" : undefined),
    ...methodRefusals(casting, route),
  ];
}

/** As `startRefusals`, for a round at the table, where the matrix or grimoire has to be attuned already. */
export function roundRefusals(casting: Casting, route: Route): Refusal[] {
  const refusals = startRefusals(casting, route);
  if (refusals.length > 0 || route.attuned) return refusals;
  const { name } = casting.spell;
  if (route.method === "grimoire")
    return [{ reason: `The grimoire is not attuned to ${name}. Attune it first.`, rule: "ED-S4" }];
  const where = casting.matrix === undefined ? "a matrix" : "that matrix";
  return [
    {
      reason: `${name} is not in ${where}. Attune one, reattune on the fly, or cast it from a grimoire or raw.`,
      rule: "ED-09",
    },
  ];
}

/** Asks for a figure that the entry leaves open (ED-S7). */
export function askFor(name: string, figure: string, printed: string | number | undefined): Refusal {
  const entry = printed === undefined ? `does not give its ${figure}` : `gives its ${figure} as "${printed}"`;
  return { reason: `${name} ${entry}. Enter the figure to use.`, rule: "ED-S7" };
}
