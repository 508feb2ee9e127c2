import * as z from "zod/mini";
import { spellIdentity, text, whole } from "../../core/fields.ts";
import { circleSchema, difficultySchema, MOST_THREADS } from "./spell.ts";
import { DISCIPLINES, MATRIX_KINDS, METHODS } from "./vocabulary.ts";

/** How long each of a caster's lists may grow, and where a running total stops. */
export const MOST = { matrices: 30, grimoire: 2000, running: 100, recoveryTests: 12, total: 1_000_000 } as const;

export const rankSchema = whole(0, 50);
const stepSchema = whole(1, 300);
export const armorSchema = whole(0, 200);
export const matrixIndex = whole(0, MOST.matrices - 1);

/** Rank 0 with no step is a talent that the caster lacks. */
const talentSchema = z.object({
  rank: z._default(rankSchema, 0),
  /** Used as it stands, in place of attribute step plus rank, as for a creature (ED-18). */
  step: z.optional(stepSchema),
});

const matrixSchema = z
  .object({
    kind: z._default(z.enum(MATRIX_KINDS), "standard"),
    rank: z._default(whole(1, 50), 1),
    spells: z._default(z.array(z.object({ ...spellIdentity, circle: circleSchema })).check(z.maxLength(50)), []),
  })
  .check(
    z.refine(({ kind, spells }) => kind === "shared" || spells.length <= 1, {
      path: ["spells"],
      error: "only a Shared Matrix holds more than one spell",
    }),
  );

/** A spell that is part-woven, or woven and due to be cast. */
const weaveSchema = z.object({
  ...spellIdentity,
  method: z.enum(METHODS),
  matrix: z.nullable(matrixIndex),
  /** Whether it is read from another magician's grimoire. */
  borrowed: z.boolean(),
  threads: whole(1, MOST_THREADS),
  /** Threads in place, counting one that the matrix holds. */
  woven: whole(0, MOST_THREADS),
  /** Rounds spent on it so far. */
  rounds: whole(1, MOST.total),
});

const runningSchema = z.object({
  ...spellIdentity,
  circle: circleSchema,
  /** Null when the duration has no figure, so that it runs until it is ended. */
  roundsLeft: z.nullable(whole(1, Number.MAX_SAFE_INTEGER)),
  concentration: z.boolean(),
});

/** A magician, as saved. Circle, ranks, matrices and Recovery Tests are typed in (ED-S5). */
export const casterSchema = z.object({
  name: text(120),
  discipline: z._default(z.enum(DISCIPLINES), "wizard"),
  circle: z._default(circleSchema, 1),
  perceptionStep: z._default(whole(1, 100), 6),
  willpowerStep: z._default(whole(1, 100), 6),
  /** Unmodified, as raw magic tests it. */
  spellDefense: z._default(difficultySchema, 8),
  /** Natural, as raw magic counts it. */
  mysticArmor: z._default(armorSchema, 2),

  spellcasting: z.prefault(talentSchema, { rank: 1 }),
  /** The weaving talent of the caster's own Discipline. */
  threadWeaving: z.prefault(talentSchema, { rank: 1 }),
  /** Weaving talents bought from other Disciplines. */
  otherWeaving: z._default(z.partialRecord(z.enum(DISCIPLINES), talentSchema), {}),
  willforce: z.prefault(talentSchema, {}),
  /** Read and Write Magic. */
  readMagic: z.prefault(talentSchema, { rank: 1 }),

  matrices: z.prefault(z.array(matrixSchema).check(z.maxLength(MOST.matrices)), [{}]),
  /** The spells learned. */
  grimoire: z._default(z.array(z.object(spellIdentity)).check(z.maxLength(MOST.grimoire)), []),
  startingSpellsChosen: z._default(z.boolean(), false),

  /** Recovery Tests a day. */
  recoveryTests: z._default(whole(0, MOST.recoveryTests), 2),
  recoveryTestsUsed: z._default(whole(0, MOST.recoveryTests), 0),
  /** Whether today's one free Read and Write Magic Test is spent. */
  studiedToday: z._default(z.boolean(), false),
  /** Damage and Strain together. */
  damage: z._default(whole(0, MOST.total), 0),
  horrorMarks: z._default(whole(0, MOST.total), 0),

  weave: z._default(z.nullable(weaveSchema), null),
  /** A reattuning on the fly that has failed so far. */
  reattuning: z._default(
    z.nullable(z.object({ ...spellIdentity, matrix: matrixIndex, tries: whole(1, MOST.total) })),
    null,
  ),
  attunedGrimoire: z._default(z.nullable(z.object({ ...spellIdentity, borrowed: z.boolean() })), null),
  running: z._default(z.array(runningSchema).check(z.maxLength(MOST.running)), []),
});

export type Caster = z.output<typeof casterSchema>;
export type Talent = z.output<typeof talentSchema>;
export type Matrix = z.output<typeof matrixSchema>;
export type Weave = z.output<typeof weaveSchema>;
export type RunningSpell = z.output<typeof runningSchema>;

/** Adds to a running total, which stops where the sheet does. */
export function added(total: number, amount: number): number {
  return Math.min(MOST.total, total + amount);
}

export function hasLearned(caster: Caster, { id }: { id: string }): boolean {
  return caster.grimoire.some((spell) => spell.id === id);
}

export function recoveryTestsLeft(caster: Caster): number {
  return Math.max(0, caster.recoveryTests - caster.recoveryTestsUsed);
}
