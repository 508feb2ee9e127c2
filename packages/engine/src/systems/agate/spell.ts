import * as z from "zod/mini";
import { spellIdentity, text, whole } from "../../core/fields.ts";
import { LIMITS } from "../../core/limits.ts";
import { HIGHEST_LISTED_DIFFICULTY, RANGES, SCHOOLS, SEVERITIES, SKILLS, SLOTS, SPEEDS } from "./vocabulary.ts";

const rank = whole(1, 30);

/** One thing that a caster needs before they may try a Working (AG-101). */
const prerequisite = z.discriminatedUnion("kind", [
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
    kind: z._default(z.enum(["damage", "healing"]), "damage"),
    dice: whole(1, LIMITS.dice),
    /** The lowest face that is worth 1 HP. */
    hit: whole(1, 6),
    /** The lowest face that adds a die. Leave it out for a pool that never explodes. */
    explode: z.optional(whole(1, 6)),
  })
  .check(
    z.refine(({ hit, explode }) => hit > 1 || explode !== 1, {
      path: ["explode"],
      error: "a pool cannot explode on every face",
    }),
  );
export type Pool = z.output<typeof pool>;

/** What any Method's line may change. A field that is left out stays as the Working lists it. */
const line = {
  /** What this form changes or adds, in words. */
  text: z.optional(text(2000)),
  range: z.optional(z.enum(RANGES)),
  extent: z.optional(text(200)),
  duration: z.optional(text(200)),
  /** `none` frees this form from the Working's slot. */
  slot: z.optional(z.enum([...SLOTS, "none"])),
  /** Dice added to the Damage or Healing Table, or taken from it. */
  extraDice: z._default(whole(-20, 20), 0),
};

const sympathetic = {
  ...line,
  /** The Sympathy that the witch must hold. Leave it out when none is called for. */
  sympathy: z.optional(text(400)),
  /** Whether a Grimoire may stand in. Never true of Sympathy tied to one person, place or thing (AG-70). */
  grimoire: z._default(z.boolean(), false),
};

/** A Working, with the fields of AG-100 to AG-115. */
export const working = z.object({
  ...spellIdentity,
  /** The primary School, whose table a Backlash is rolled on. */
  school: z.enum(SCHOOLS),
  /** Any other Schools that it draws on. */
  otherSchools: z._default(z.array(z.enum(SCHOOLS)).check(z.maxLength(8)), []),
  prerequisites: z._default(z.array(prerequisite).check(z.maxLength(12)), []),
  /** 0 to 15. Wording such as "Varies" makes each cast ask for a figure. */
  difficulty: z.union([whole(0, HIGHEST_LISTED_DIFFICULTY), text(40).check(z.regex(/[^\d\s.-]|\d\s*-\s*\d/))], {
    error: 'must be a whole number from 0 to 15, or wording such as "Varies"',
  }),
  speed: z._default(z.enum(SPEEDS), "standard"),
  /** How far the effect travels. A Working that stays with its caster is `touch`, with the extent "Self". */
  range: z._default(z.enum(RANGES), "touch"),
  /** Who or what it touches: "Self", "One creature", "Everyone in a Zone". */
  extent: z._default(text(200), "One target"),
  /** True when it covers a whole Zone, so that an extra target is a second Zone. */
  zone: z._default(z.boolean(), false),
  /** How long it lasts, without naming the slot: "Instant", "Up to one Period". */
  duration: z._default(text(200), "Instant"),
  /** The slot that sustains it, if any. */
  slot: z.optional(z.enum(SLOTS)),
  effect: z.optional(text()),
  pool: z.optional(pool),
  /** What a witch's Setback does instead. */
  twist: z.optional(text(2000)),
  /** The written safety: the fixed mishap of an inscribed cast's Catastrophe. */
  safety: z.optional(text(2000)),
  /** What the written safety adds at a severity: minor at Difficulty 0-3, moderate 4-7, major 8-11, dire from 12. */
  safetyAt: z.optional(z.partialRecord(z.enum(SEVERITIES), text(1000))),
  /** Without this line it cannot be prepared, though a mage may still cast it cold. */
  prepared: z.optional(
    z.object({
      ...line,
      /** Effective Rank over a cold cast: more for a deeper bonus, 0 when `text` is a rider in its place. */
      bonus: z._default(whole(0, 10), 1),
    }),
  ),
  /** Without this line it is no Charm. */
  charmed: z.optional(z.object(sympathetic)),
  /** Without this line it is no Rite. */
  rite: z.optional(
    z.object({
      ...sympathetic,
      /** What it costs beside time. */
      toll: z.optional(text(400)),
      /** Whose consent it needs: "the spirit of the well". */
      consent: z.optional(text(400)),
      /** Whether its Sympathy gives +1 Effective Rank, as a Charm's does (AG-R19). */
      sympathyBonus: z._default(z.boolean(), false),
    }),
  ),
});
export type Working = z.output<typeof working>;
