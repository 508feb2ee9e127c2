import * as z from "zod/mini";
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
  susceptibility: z._default(whole(0, 100), 0),
  /** A Selaphae has at least one level, whatever is typed. */
  selaphae: z._default(z.boolean(), false),
};

/** An item that a caster casts through. */
export const conduitSchema = z.object({
  name: z._default(text(120), "Conduit"),
  /** In yards. */
  reach: z._default(z.number().check(z.gte(0), z.lte(100)), 0),
  /** The bearer's melee weapon skill with it. */
  skill: z._default(score, 10),
  /** A Conduit Firearm, which can shoot missile charges. */
  firearm: z._default(z.boolean(), false),
  attuned: z._default(z.boolean(), true),
  inHand: z._default(z.boolean(), true),
});
export type Conduit = z.output<typeof conduitSchema>;

const standing = { results: whole(0, MOST.results), penalty: z._default(whole(0, 3), 0) };

const calamitiesSchema = z.object({
  /** Results of 9 to 12 on each spell, and the worst penalty among them. */
  spells: z._default(z.array(z.object({ ...spellIdentity, ...standing })).check(z.maxLength(MOST.spells)), []),
  /** Results of 13 or more on each discipline, and the worst penalty among them. */
  disciplines: z._default(
    z.array(z.object({ discipline: z.enum(DISCIPLINES), ...standing })).check(z.maxLength(DISCIPLINES.length)),
    [],
  ),
  unstableMagery: z._default(z.boolean(), false),
  /** The radius of the Unstable Mana field, in metres. */
  field: z._default(whole(0, MOST.results), 0),
});
export type Calamities = z.output<typeof calamitiesSchema>;

/** A caster, with their Tally and running spells. */
export const casterSchema = z.object({
  name: z._default(text(120), "Mage"),
  iq: z._default(score, 10),
  will: z._default(score, 10),
  perception: z._default(score, 10),
  maxHp: z._default(whole(1, MOST.hp), 10),
  /** HP lost. */
  injury: z._default(whole(0, 10 * MOST.hp), 0),
  dead: z._default(z.boolean(), false),
  ...susceptibilityFields,
  /** For a touch or a strike with the body. */
  unarmedSkill: z._default(score, 10),
  /** For throwing or shooting a missile charge. */
  missileSkill: z._default(score, 10),

  manablooded: z._default(z.boolean(), true),
  spellcaster: z._default(z.boolean(), true),
  requiresConduit: z._default(z.boolean(), false),
  /** The one, two or three disciplines that the caster is limited to. Empty means no limit. */
  disciplines: z._default(
    z.array(z.enum(DISCIPLINES)).check(
      z.maxLength(3, "a limit is to one, two or three disciplines; leave it empty for no limit"),
      z.refine((list) => new Set(list).size === list.length, "must not repeat a discipline"),
    ),
    [],
  ),
  /** Each spell's relative level. */
  spells: z._default(z.array(z.object({ ...spellIdentity, level })).check(z.maxLength(MOST.spells)), []),
  /** The level of every spell that is not listed, or null if only those listed are known. */
  defaultLevel: z._default(z.nullable(level), 0),
  /** Kept for the record: a spell's level is typed in whole. */
  trunks: z._default(z.array(z.object({ trunk: z.enum(TRUNKS), level })).check(z.maxLength(TRUNKS.length)), []),

  conduit: z._default(z.nullable(conduitSchema), null),
  bareHand: z._default(z.boolean(), true),
  /** Materials and focus compounds in hand, or null to suppose that they always are. */
  hands: z._default(
    z.nullable(z.array(z.object({ name: text(120), count: z._default(whole(0, 10_000), 1) })).check(z.maxLength(100))),
    null,
  ),

  tally: z._default(feedback, 0),
  threshold: z._default(whole(0, 100_000), 30),
  /** Taken off the Tally at the start of each day. */
  recovery: z._default(whole(0, 100_000), 8),
  calamities: z.prefault(calamitiesSchema, {}),
  /** When each ritual's drawbacks end. */
  rituals: z._default(z.array(moment).check(z.maxLength(MOST.rituals)), []),

  clock: z._default(moment, 8 * HOUR),
  /** A cast that is under way. */
  casting: z._default(
    z.nullable(z.object({ ...spellIdentity, form: text(120), needed: manoeuvres, done: manoeuvres })),
    null,
  ),
  running: z._default(z.array(runningSchema).check(z.maxLength(MOST.running)), []),
  echoes: z._default(
    z.array(z.object({ ...spellIdentity, form: text(120), fadesAt: moment })).check(z.maxLength(MOST.echoes)),
    [],
  ),
});
export type Caster = z.output<typeof casterSchema>;

/** What every procedure takes. */
export const sheetFields = { caster: casterSchema, switches: z.prefault(switchesSchema, {}) };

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
