import * as z from "zod";
import { spellIdentity, text, whole } from "../../core/fields.ts";
import { feedback, moment, type Running, runningSchema } from "./running.ts";
import { manoeuvres } from "./spell.ts";
import { switchesSchema } from "./switches.ts";
import { HOUR } from "./time.ts";
import { DISCIPLINES, TRUNKS } from "./vocabulary.ts";

/** How many of each a sheet can hold. */
export const MOST = { spells: 1000, running: 50, echoes: 200, rituals: 100, results: 1000, hp: 10_000 } as const;

export const score = whole(-100, 200);
export const level = whole(-100, 100);

/** Magic Susceptibility, for a caster or a subject. */
export const susceptibilityFields = {
  susceptibility: whole(0, 100).default(0),
  /** A Selaphae has at least one level, whatever is typed. */
  selaphae: z.boolean().default(false),
};

export const conduitSchema = z.object({
  name: text(120).default("Conduit"),
  /** In yards. */
  reach: z.number().min(0).max(100).default(0),
  /** The bearer's melee weapon skill with it. */
  skill: score.default(10),
  /** A Conduit Firearm, which can shoot missile charges. */
  firearm: z.boolean().default(false),
  attuned: z.boolean().default(true),
  inHand: z.boolean().default(true),
});
export type Conduit = z.output<typeof conduitSchema>;

const standing = { results: whole(0, MOST.results), penalty: whole(0, 3).default(0) };

const calamitiesSchema = z.object({
  /** Results of 9 to 12 on each spell, and the worst penalty among them. */
  spells: z
    .array(z.object({ ...spellIdentity, ...standing }))
    .max(MOST.spells)
    .default([]),
  /** Results of 13 or more on each discipline, and the worst penalty among them. */
  disciplines: z
    .array(z.object({ discipline: z.enum(DISCIPLINES), ...standing }))
    .max(DISCIPLINES.length)
    .default([]),
  unstableMagery: z.boolean().default(false),
  /** The radius of the Unstable Mana field, in metres. */
  field: whole(0, MOST.results).default(0),
});
export type Calamities = z.output<typeof calamitiesSchema>;

export const casterSchema = z.object({
  name: text(120).default("Mage"),
  iq: score.default(10),
  will: score.default(10),
  perception: score.default(10),
  maxHp: whole(1, MOST.hp).default(10),
  /** HP lost. */
  injury: whole(0, 10 * MOST.hp).default(0),
  dead: z.boolean().default(false),
  ...susceptibilityFields,
  /** For a touch or a strike with the body. */
  unarmedSkill: score.default(10),
  /** For throwing or shooting a missile charge. */
  missileSkill: score.default(10),

  manablooded: z.boolean().default(true),
  spellcaster: z.boolean().default(true),
  requiresConduit: z.boolean().default(false),
  /** The one, two or three disciplines that the caster is limited to. Empty means no limit. */
  disciplines: z
    .array(z.enum(DISCIPLINES))
    .max(3, "a limit is to one, two or three disciplines; leave it empty for no limit")
    .refine((list) => new Set(list).size === list.length, "must not repeat a discipline")
    .default([]),
  /** Each spell's relative level. */
  spells: z
    .array(z.object({ ...spellIdentity, level }))
    .max(MOST.spells)
    .default([]),
  /** The level of every spell that is not listed, or null if only those listed are known. */
  defaultLevel: level.nullable().default(0),
  /** Kept for the record: a spell's level is typed in whole. */
  trunks: z
    .array(z.object({ trunk: z.enum(TRUNKS), level }))
    .max(TRUNKS.length)
    .default([]),

  conduit: conduitSchema.nullable().default(null),
  bareHand: z.boolean().default(true),
  /** Materials and focus compounds in hand, or null to suppose that they always are. */
  hands: z
    .array(z.object({ name: text(120), count: whole(0, 10_000).default(1) }))
    .max(100)
    .nullable()
    .default(null),

  tally: feedback.default(0),
  threshold: whole(0, 100_000).default(30),
  /** Taken off the Tally at the start of each day. */
  recovery: whole(0, 100_000).default(8),
  calamities: calamitiesSchema.prefault({}),
  /** When each ritual's drawbacks end. */
  rituals: z.array(moment).max(MOST.rituals).default([]),

  clock: moment.default(8 * HOUR),
  /** A cast that is under way. */
  casting: z
    .object({ ...spellIdentity, form: text(120), needed: manoeuvres, done: manoeuvres })
    .nullable()
    .default(null),
  running: z.array(runningSchema).max(MOST.running).default([]),
  echoes: z
    .array(z.object({ ...spellIdentity, form: text(120), fadesAt: moment }))
    .max(MOST.echoes)
    .default([]),
});
export type Caster = z.output<typeof casterSchema>;

/** What every procedure takes. */
export const sheetFields = { caster: casterSchema, switches: switchesSchema.prefault({}) };

/** The conduit, if it can be used. */
export function readyConduit({ conduit }: Caster): Conduit | null {
  return conduit?.attuned && conduit.inHand ? conduit : null;
}

export function activeRituals({ rituals, clock }: Caster): number {
  return rituals.filter((endsAt) => endsAt > clock).length;
}

export function injured(caster: Caster, damage: number): Caster {
  return { ...caster, injury: Math.min(caster.injury + damage, 10 * MOST.hp) };
}

export function runningAt({ running }: Caster, key: number): Running | undefined {
  return running.find((each) => each.key === key);
}

export function withRunning(caster: Caster, changed: Running): Caster {
  return { ...caster, running: caster.running.map((each) => (each.key === changed.key ? changed : each)) };
}
