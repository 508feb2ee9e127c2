import * as z from "zod";
import { spellIdentity, text, whole } from "../../core/fields.ts";
import { pool } from "./spell.ts";
import {
  HIGHEST_LISTED_DIFFICULTY,
  METHODS,
  MOST_VESSELS,
  SCHOOLS,
  type School,
  SLOTS,
  TURN_MINUTES,
} from "./vocabulary.ts";

/** The most Strain or Renown that a sheet records. */
export const MOST_TALLY = 9999;
export const MOST_PAGES = 2000;
export const MOST_FEATS = 100;
const MOST_MINUTES = 1e9;

const rank = whole(0, 30);
const bySchool = z.partialRecord(z.enum(SCHOOLS), rank).default({});
const possession = z.enum(["none", "held", "away"]).default("none");
export const listedDifficulty = whole(0, HIGHEST_LISTED_DIFFICULTY);

const page = z.object({
  ...spellIdentity,
  /** Its written safety was botched in copying (AG-41). */
  corrupt: z.boolean().default(false),
  prepared: z.boolean().default(false),
});
export type Page = z.output<typeof page>;

/** What a Spell Check needs of a Working. */
const sustained = z.object({
  ...spellIdentity,
  school: z.enum(SCHOOLS),
  difficulty: listedDifficulty,
  /** The Effective Rank that preparation or Sympathy gave its cast. */
  bonus: whole(0, 40).default(0),
});
export type Sustained = z.output<typeof sustained>;

const vessel = z.object({
  ...sustained.shape,
  holds: z.enum(["effect", "partial", "twist"]).default("effect"),
  inGrimoire: z.boolean().default(false),
  twist: text(2000).nullable().default(null),
  pool: pool.nullable().default(null),
  slot: z.enum(SLOTS).nullable().default(null),
});
export type Vessel = z.output<typeof vessel>;

/** A sorcerer, mage or witch. Only `name` is required. */
export const caster = z.object({
  name: text(60),
  method: z.enum(METHODS).default("improvised"),
  skills: z
    .object({
      affinity: rank.default(0),
      erudition: rank.default(0),
      lore: rank.default(0),
      linguistics: rank.default(0),
    })
    .prefault({}),
  specialties: bySchool,
  attributes: z
    .array(z.object({ name: text(60), rank }))
    .max(30)
    .default([]),
  /** Marginalia and Steady Hand work by name. Others only meet prerequisites. */
  feats: z.array(text(60)).max(MOST_FEATS).default([]),
  /** Story prerequisites that the Weaver has agreed are met, in the Working's words. */
  story: z.array(text(400)).max(200).default([]),
  /** Sympathy in hand, in the words of the Charmed or Rite line. */
  sympathies: z.array(text(400)).max(200).default([]),
  /** Whether they cast with words, gestures, materials or a focus. */
  components: z.boolean().default(false),
  /** Figures from Feats, Rooms and ley lines, which the chapter does not give (AG-S7). */
  extra: z
    .object({
      boons: whole(0, 30).default(0),
      hindrances: whole(0, 30).default(0),
      effectiveRank: whole(-30, 30).default(0),
      preparedCapacity: whole(0, 100).default(0),
      /** What Technique Feats add to the Preparation Bonus, by primary School. */
      technique: bySchool,
    })
    .prefault({}),
  strain: whole(0, MOST_TALLY).default(0),
  strainCap: whole(0, MOST_TALLY).nullable().default(null),
  renown: whole(0, MOST_TALLY).default(0),
  spellbook: possession,
  pages: z.array(page).max(MOST_PAGES).default([]),
  /** Prepared Workings swapped in this Angrean Turn. */
  swaps: whole(0, 2).default(0),
  grimoire: possession,
  vessels: z.array(vessel).max(MOST_VESSELS).default([]),
  concentration: sustained.nullable().default(null),
  focus: sustained.nullable().default(null),
  /** Time spent copying, crafting, waiting and in Circles. */
  minutes: z.number().min(0).max(MOST_MINUTES).default(0),
});
export type Caster = z.output<typeof caster>;

export function sameWords(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function hasFeat({ feats }: Caster, name: string): boolean {
  return feats.some((feat) => sameWords(feat, name));
}

export function specialtyIn({ specialties }: Caster, school: School): number {
  return specialties[school] ?? 0;
}

export function pageOf({ pages }: Caster, id: string): Page | undefined {
  return pages.find((each) => each.id === id);
}

/** Moves the clock on by at least an Angrean Turn, which renews a mage's swaps. */
export function later(who: Caster, minutes = TURN_MINUTES): Caster {
  return { ...who, minutes: Math.min(MOST_MINUTES, who.minutes + minutes), swaps: 0 };
}
