import * as z from "zod/mini";
import { spellIdentity, text, whole } from "../../core/fields.ts";
import { pool } from "./spell.ts";
import {
  HIGHEST_LISTED_DIFFICULTY,
  METHODS,
  MOST_TALLY,
  MOST_VESSELS,
  SCHOOLS,
  type School,
  SLOTS,
  TURN_MINUTES,
} from "./vocabulary.ts";

export const MOST_PAGES = 2000;
export const MOST_FEATS = 100;
const MOST_MINUTES = 1e9;

const rank = whole(0, 30);
const bySchool = z._default(z.partialRecord(z.enum(SCHOOLS), rank), {});
const possession = z._default(z.enum(["none", "held", "away"]), "none");
export const listedDifficulty = whole(0, HIGHEST_LISTED_DIFFICULTY);

const page = z.object({
  ...spellIdentity,
  /** Its written safety was botched in copying (AG-41). */
  corrupt: z._default(z.boolean(), false),
  prepared: z._default(z.boolean(), false),
});
export type Page = z.output<typeof page>;

/** What a Spell Check needs of a Working. */
const sustained = z.object({
  ...spellIdentity,
  school: z.enum(SCHOOLS),
  difficulty: listedDifficulty,
  /** The Effective Rank that preparation or Sympathy gave its cast. */
  bonus: z._default(whole(0, 40), 0),
});
export type Sustained = z.output<typeof sustained>;

const vessel = z.object({
  ...sustained.shape,
  holds: z._default(z.enum(["effect", "partial", "twist"]), "effect"),
  inGrimoire: z._default(z.boolean(), false),
  twist: z._default(z.nullable(text(2000)), null),
  pool: z._default(z.nullable(pool), null),
  slot: z._default(z.nullable(z.enum(SLOTS)), null),
});
export type Vessel = z.output<typeof vessel>;

/** A sorcerer, mage or witch. Only `name` is required. */
export const caster = z.object({
  name: text(60),
  method: z._default(z.enum(METHODS), "improvised"),
  skills: z.prefault(
    z.object({
      affinity: z._default(rank, 0),
      erudition: z._default(rank, 0),
      lore: z._default(rank, 0),
      linguistics: z._default(rank, 0),
    }),
    {},
  ),
  specialties: bySchool,
  attributes: z._default(z.array(z.object({ name: text(60), rank })).check(z.maxLength(30)), []),
  /** Marginalia and Steady Hand work by name. Others only meet prerequisites. */
  feats: z._default(z.array(text(60)).check(z.maxLength(MOST_FEATS)), []),
  /** Story prerequisites that the Weaver has agreed are met, in the Working's words. */
  story: z._default(z.array(text(400)).check(z.maxLength(200)), []),
  /** Sympathy in hand, in the words of the Charmed or Rite line. */
  sympathies: z._default(z.array(text(400)).check(z.maxLength(200)), []),
  /** Whether they cast with words, gestures, materials or a focus. */
  components: z._default(z.boolean(), false),
  /** Figures from Feats, Rooms and ley lines, which the chapter does not give (AG-S7). */
  extra: z.prefault(
    z.object({
      boons: z._default(whole(0, 30), 0),
      hindrances: z._default(whole(0, 30), 0),
      effectiveRank: z._default(whole(-30, 30), 0),
      preparedCapacity: z._default(whole(0, 100), 0),
      /** What Technique Feats add to the Preparation Bonus, by primary School. */
      technique: bySchool,
    }),
    {},
  ),
  strain: z._default(whole(0, MOST_TALLY), 0),
  strainCap: z._default(z.nullable(whole(0, MOST_TALLY)), null),
  renown: z._default(whole(0, MOST_TALLY), 0),
  spellbook: possession,
  pages: z._default(z.array(page).check(z.maxLength(MOST_PAGES)), []),
  /** Prepared Workings swapped in this Angrean Turn. */
  swaps: z._default(whole(0, 2), 0),
  grimoire: possession,
  vessels: z._default(z.array(vessel).check(z.maxLength(MOST_VESSELS)), []),
  concentration: z._default(z.nullable(sustained), null),
  focus: z._default(z.nullable(sustained), null),
  /** Time spent copying, crafting, waiting and in Circles. */
  minutes: z._default(z.number().check(z.gte(0), z.lte(MOST_MINUTES)), 0),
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
