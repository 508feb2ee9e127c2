import * as z from "zod";
import { spellIdentity, text, whole } from "../../core/fields.ts";
import { LAST_TICK } from "./area.ts";
import { MOST_EXHAUSTION } from "./spell.ts";
import { PATHS, SCHOOLS } from "./vocabulary.ts";
import { PERMANENT } from "./wild-effects.ts";

export const MOST_POINTS = 100_000;
export const MOST_SPELLS = 1000;

const attribute = whole(-3, 3).default(0);

const knownSpell = z.object({
  ...spellIdentity,
  school: z.enum(SCHOOLS),
  /** Decoded wrongly from a found text, so that its first cast misfires (AF-S5). */
  misread: z.boolean().default(false),
});

const residue = z.object({
  face: whole(1, 10),
  /** 1 is the first form, 2 the escalated and 3 the permanent. */
  stage: whole(1, PERMANENT),
  /** How much longer the symptom runs. */
  minutesLeft: whole(0, 10_000).default(0),
  awaitsTouch: z.boolean().default(false),
});

const casting = z.object({
  ...spellIdentity,
  weakCost: whole(0, MOST_EXHAUSTION),
  ritual: z.boolean(),
  /** Counts on the timing track, or for a ritual, minutes on the area's clock. */
  begins: whole(0, LAST_TICK),
  resolves: whole(0, LAST_TICK),
});

export const casterSchema = z.object({
  name: text(120).default("Caster"),
  path: z.enum(PATHS).default("scholarly"),
  /** Before any permanent wild effect. */
  attributes: z
    .object({ BR: attribute, PC: attribute, IN: attribute, SP: attribute, AW: attribute, PW: attribute })
    .prefault({}),
  /** The level of Scholarly Casting or Wild Casting. */
  skill: whole(0, 5).default(2),
  /** A typed casting target, which is final (AF-R4). With null it is worked out. */
  target: whole(-1000, 1000).nullable().default(null),
  /** Typed sizes for the two tracks. With null they come from PW and BR. */
  maxEp: whole(0, MOST_POINTS).nullable().default(null),
  maxHp: whole(1, MOST_POINTS).nullable().default(null),
  epLost: whole(0, MOST_POINTS).default(0),
  hpLost: whole(0, MOST_POINTS).default(0),
  /** From armour and shield. */
  hinder: whole(0, 20).default(0),
  xp: whole(0, MOST_POINTS).default(0),
  /** A scholar's book. */
  spells: z.array(knownSpell).max(MOST_SPELLS).default([]),
  hasBook: z.boolean().default(true),
  /** A wild caster's schools. */
  schools: z.array(z.enum(SCHOOLS)).max(SCHOOLS.length).default([]),
  residue: z
    .array(residue)
    .max(10)
    .refine((all) => new Set(all.map(({ face }) => face)).size === all.length, "must list each effect at most once")
    .default([]),
  /** The spell that has been declared and has not yet resolved. */
  casting: casting.nullable().default(null),
  /** The last action was abandoned, which slows the next (AF-P11). */
  abandoned: z.boolean().default(false),
});

export type Caster = z.output<typeof casterSchema>;
export type CasterInput = z.input<typeof casterSchema>;
export type KnownSpell = Caster["spells"][number];
export type Residue = Caster["residue"][number];
export type Casting = NonNullable<Caster["casting"]>;
