import * as z from "zod";
import { spellIdentity, text, whole } from "../../core/fields.ts";
import { LIMITS } from "../../core/limits.ts";
import { HIGHEST_LISTED_DIFFICULTY, RANGES, SCHOOLS, SEVERITIES, SKILLS, SLOTS, SPEEDS } from "./vocabulary.ts";

const rank = whole(1, 30);

/** One thing that a caster needs before they may try a Working (AG-101). */
export const prerequisite = z.discriminatedUnion("kind", [
  /** `casting` is whichever Skill the cast is rolled with, so that every Method can meet it. */
  z.object({ kind: z.literal("skill"), skill: z.enum(["casting", ...SKILLS]), rank }),
  z.object({ kind: z.literal("specialty"), school: z.enum(SCHOOLS), rank }),
  z.object({ kind: z.literal("attribute"), name: text(60), rank }),
  z.object({ kind: z.literal("feat"), name: text(60) }),
  /** A condition that the Weaver judges, as a clause: "You have stood in the place before". */
  z.object({ kind: z.literal("story"), text: text(400) }),
]);
export type Prerequisite = z.output<typeof prerequisite>;

/** A Damage or Healing Table: a pool of d6 (AG-110). */
export const pool = z
  .object({
    kind: z.enum(["damage", "healing"]).default("damage"),
    dice: whole(1, LIMITS.dice),
    /** The lowest face that is worth 1 HP. */
    hit: whole(1, 6),
    /** The lowest face that adds a die. Leave it out for a pool that never explodes. */
    explode: whole(1, 6).optional(),
  })
  .refine(({ hit, explode }) => hit > 1 || explode !== 1, {
    path: ["explode"],
    error: "a pool cannot explode on every face",
  });
export type Pool = z.output<typeof pool>;

/** What any Method's line may change. A field that is left out stays as the Working lists it. */
const line = {
  /** What this form changes or adds, in words. */
  text: text(2000).optional(),
  range: z.enum(RANGES).optional(),
  extent: text(200).optional(),
  duration: text(200).optional(),
  /** `none` frees this form from the Working's slot. */
  slot: z.enum([...SLOTS, "none"]).optional(),
  /** Dice added to the Damage or Healing Table, or taken from it. */
  extraDice: whole(-20, 20).default(0),
};

const sympathetic = {
  ...line,
  /** The Sympathy that the witch must hold. Leave it out when none is called for. */
  sympathy: text(400).optional(),
  /** Whether a Grimoire may stand in. Never true of Sympathy tied to one person, place or thing (AG-70). */
  grimoire: z.boolean().default(false),
};

/** A Working, with the fields of AG-100 to AG-115. */
export const working = z.object({
  ...spellIdentity,
  /** The primary School, whose table a Backlash is rolled on. */
  school: z.enum(SCHOOLS),
  /** Any other Schools that it draws on. */
  otherSchools: z.array(z.enum(SCHOOLS)).max(8).default([]),
  prerequisites: z.array(prerequisite).max(12).default([]),
  /** 0 to 15. Wording such as "Varies" makes each cast ask for a figure. */
  difficulty: z.union([whole(0, HIGHEST_LISTED_DIFFICULTY), text(40).regex(/[^\d\s.-]|\d\s*-\s*\d/)], {
    error: 'must be a whole number from 0 to 15, or wording such as "Varies"',
  }),
  speed: z.enum(SPEEDS).default("standard"),
  /** How far the effect travels. A Working that stays with its caster is `touch`, with the extent "Self". */
  range: z.enum(RANGES).default("touch"),
  /** Who or what it touches: "Self", "One creature", "Everyone in a Zone". */
  extent: text(200).default("One target"),
  /** True when it covers a whole Zone, so that an extra target is a second Zone. */
  zone: z.boolean().default(false),
  /** How long it lasts, without naming the slot: "Instant", "Up to one Period". */
  duration: text(200).default("Instant"),
  /** The slot that sustains it, if any. */
  slot: z.enum(SLOTS).optional(),
  effect: text().optional(),
  pool: pool.optional(),
  /** What a witch's Setback does instead. */
  twist: text(2000).optional(),
  /** The written safety: the fixed mishap of an inscribed cast's Catastrophe. */
  safety: text(2000).optional(),
  /** What the written safety adds at a severity: minor at Difficulty 0-3, moderate 4-7, major 8-11, dire from 12. */
  safetyAt: z.partialRecord(z.enum(SEVERITIES), text(1000)).optional(),
  /** Without this line it cannot be prepared, though a mage may still cast it cold. */
  prepared: z
    .object({
      ...line,
      /** Effective Rank over a cold cast: more for a deeper bonus, 0 when `text` is a rider in its place. */
      bonus: whole(0, 10).default(1),
    })
    .optional(),
  /** Without this line it is no Charm. */
  charmed: z.object(sympathetic).optional(),
  /** Without this line it is no Rite. */
  rite: z
    .object({
      ...sympathetic,
      /** What it costs beside time. */
      toll: text(400).optional(),
      /** Whose consent it needs: "the spirit of the well". */
      consent: text(400).optional(),
      /** Whether its Sympathy gives +1 Effective Rank, as a Charm's does (AG-R19). */
      sympathyBonus: z.boolean().default(false),
    })
    .optional(),
});
export type Working = z.output<typeof working>;
