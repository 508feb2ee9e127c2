import * as z from "zod/mini";
import { text, whole } from "../../core/fields.ts";
import { destinationSchema, orderSchema, trapSchema } from "./order.ts";
import { areaSchema, damageSchema, mana, spellSchema } from "./spell.ts";
import { CASTING_ABILITIES } from "./vocabulary.ts";

export const MOST_KEPT = 200;
export const MOST_TARGETS = 24;

export const score = z._default(z.number().check(z.gte(0), z.lte(10), z.multipleOf(0.5, "must be in half points")), 2);
export const figure = z.number().check(z.gte(0), z.lte(100_000));
export const key = whole(1, 1e9);
const timeLeft = z.number().check(z.gte(0), z.lte(1e80));
const paid = whole(0, 1e9);
const offset = z._default(z.number().check(z.gte(-3), z.lte(3)), 0);

/** IA-P1. Any that is left out is average. */
export const abilitiesSchema = z.prefault(
  z.object({ str: score, con: score, agi: score, dex: score, int: score, wis: score, cha: score }),
  {},
);

/** A spell as it was cast, with its caster's figures of that moment. It needs neither of them again. */
const charge = z.object({
  spellId: text(200),
  name: text(120),
  manaPaid: paid,
  saveDr: figure,
  proficiency: whole(0, 10),
  damage: z.optional(
    z.extend(z.pick(damageSchema, { reducedBy: true, lands: true, sustained: true }), {
      dice: z.array(whole(-1000, 1000).check(z.refine(Boolean, "must not be 0"))).check(z.maxLength(200)),
      bonus: z.number().check(z.gte(-2e6), z.lte(2e6)),
    }),
  ),
  save: spellSchema.shape.save,
  /** Sources of disadvantage that were bought for the first save. */
  disadvantage: whole(0, 10),
  /** Null lasts until it is ended. */
  seconds: z.nullable(timeLeft),
  concentration: z.boolean(),
  area: z.optional(areaSchema),
  portal: z.optional(z.extend(destinationSchema, { level: whole(0, 100) })),
  counter: z.boolean(),
  /** What more time costs when it runs out. */
  renewal: z.optional(z.object({ mana, seconds: timeLeft })),
});

const running = z.object({
  key,
  charge,
  secondsLeft: z.nullable(timeLeft),
  /** Those against whom its damage has been rolled this turn (IA-33). */
  struck: z._default(z.array(text(80)).check(z.maxLength(MOST_KEPT)), []),
});

const glyph = z.extend(trapSchema, {
  key,
  charge,
  secondsLeft: timeLeft,
  /** Metres from where it was set. */
  moved: z.prefault(z.object({ east: offset, north: offset, up: offset }), {}),
});

/** A caster, with their running spells and glyphs. */
export const casterSchema = z.object({
  name: z._default(text(80), "Arcanist"),
  level: z._default(whole(1, 100), 1),
  /** Only an Arcanist adds a level on the Portal table (IA-R32). */
  arcanist: z._default(z.boolean(), true),
  abilities: abilitiesSchema,
  castingAbility: z._default(z.enum(CASTING_ABILITIES), "int"),
  /** These four replace the 2023 edition's formulas when they are typed in (IA-R3). */
  proficiency: z.optional(whole(0, 10)),
  saveDr: z.optional(figure),
  maxMana: z.optional(whole(0, 100_000)),
  maxHealth: z.optional(figure),
  /** These two are full when left out. */
  mana: z.optional(whole(0, 100_000)),
  health: z.optional(figure),
  canGesture: z._default(z.boolean(), true),
  canSound: z._default(z.boolean(), true),
  /** Armor that puts DEX checks at disadvantage. */
  hinderingArmor: z._default(z.boolean(), false),
  shield: z._default(z.enum(["none", "small", "medium", "large"]), "none"),
  /** Requirements that a feature, an innate ability or the GM lifts. */
  waived: z._default(z.array(z.enum(["gestures", "sound", "armor"])).check(z.maxLength(3)), []),
  /** Since the last longer rest. */
  quickRests: z._default(whole(0, 2), 0),
  /** A cast that has begun and is not yet paid for. */
  casting: z._default(
    z.nullable(
      z.object({ spellId: text(200), name: text(120), manaDue: paid, secondsLeft: timeLeft, order: orderSchema }),
    ),
    null,
  ),
  running: z._default(z.array(running).check(z.maxLength(MOST_KEPT)), []),
  glyphs: z._default(z.array(glyph).check(z.maxLength(MOST_KEPT)), []),
});

export type Caster = z.output<typeof casterSchema>;
export type Charge = z.output<typeof charge>;
export type Running = z.output<typeof running>;
export type Glyph = z.output<typeof glyph>;
