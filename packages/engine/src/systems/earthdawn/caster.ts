import * as z from "zod";
import { spellIdentity, text, whole } from "../../core/fields.ts";
import { circleSchema, difficultySchema, MOST_THREADS } from "./spell.ts";
import { DISCIPLINES, MATRIX_KINDS, METHODS } from "./vocabulary.ts";

/** How long each of a caster's lists may grow, and where a running total stops. */
export const MOST = { matrices: 30, grimoire: 2000, running: 100, recoveryTests: 12, total: 1_000_000 } as const;

export const rankSchema = whole(0, 50);
export const stepSchema = whole(1, 300);
export const armorSchema = whole(0, 200);
export const matrixIndex = whole(0, MOST.matrices - 1);

/** Rank 0 with no step is a talent that the caster lacks. */
const talentSchema = z.object({
  rank: rankSchema.default(0),
  /** Used as it stands, in place of attribute step plus rank, as for a creature (ED-18). */
  step: stepSchema.optional(),
});

const matrixSchema = z
  .object({
    kind: z.enum(MATRIX_KINDS).default("standard"),
    rank: whole(1, 50).default(1),
    spells: z
      .array(z.object({ ...spellIdentity, circle: circleSchema }))
      .max(50)
      .default([]),
  })
  .refine(({ kind, spells }) => kind === "shared" || spells.length <= 1, {
    path: ["spells"],
    error: "only a Shared Matrix holds more than one spell",
  });

/** A spell that is part-woven, or woven and due to be cast. */
const weaveSchema = z.object({
  ...spellIdentity,
  method: z.enum(METHODS),
  matrix: matrixIndex.nullable(),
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
  roundsLeft: whole(1, Number.MAX_SAFE_INTEGER).nullable(),
  concentration: z.boolean(),
});

/** A magician, as saved. Circle, ranks, matrices and Recovery Tests are typed in (ED-S5). */
export const casterSchema = z.object({
  name: text(120),
  discipline: z.enum(DISCIPLINES).default("wizard"),
  circle: circleSchema.default(1),
  perceptionStep: whole(1, 100).default(6),
  willpowerStep: whole(1, 100).default(6),
  /** Unmodified, as raw magic tests it. */
  spellDefense: difficultySchema.default(8),
  /** Natural, as raw magic counts it. */
  mysticArmor: armorSchema.default(2),

  spellcasting: talentSchema.prefault({ rank: 1 }),
  /** The weaving talent of the caster's own Discipline. */
  threadWeaving: talentSchema.prefault({ rank: 1 }),
  /** Weaving talents bought from other Disciplines. */
  otherWeaving: z.partialRecord(z.enum(DISCIPLINES), talentSchema).default({}),
  willforce: talentSchema.prefault({}),
  /** Read and Write Magic. */
  readMagic: talentSchema.prefault({ rank: 1 }),

  matrices: z.array(matrixSchema).max(MOST.matrices).prefault([{}]),
  /** The spells learned. */
  grimoire: z.array(z.object(spellIdentity)).max(MOST.grimoire).default([]),
  startingSpellsChosen: z.boolean().default(false),

  /** Recovery Tests a day. */
  recoveryTests: whole(0, MOST.recoveryTests).default(2),
  recoveryTestsUsed: whole(0, MOST.recoveryTests).default(0),
  /** Whether today's one free Read and Write Magic Test is spent. */
  studiedToday: z.boolean().default(false),
  /** Damage and Strain together. */
  damage: whole(0, MOST.total).default(0),
  horrorMarks: whole(0, MOST.total).default(0),

  weave: weaveSchema.nullable().default(null),
  /** A reattuning on the fly that has failed so far. */
  reattuning: z
    .object({ ...spellIdentity, matrix: matrixIndex, tries: whole(1, MOST.total) })
    .nullable()
    .default(null),
  attunedGrimoire: z
    .object({ ...spellIdentity, borrowed: z.boolean() })
    .nullable()
    .default(null),
  running: z.array(runningSchema).max(MOST.running).default([]),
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
