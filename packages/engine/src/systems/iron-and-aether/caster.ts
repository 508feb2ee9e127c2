import * as z from "zod";
import { text, whole } from "../../core/fields.ts";
import { destinationSchema, orderSchema, trapSchema } from "./order.ts";
import { areaSchema, damageSchema, mana, spellSchema } from "./spell.ts";
import { CASTING_ABILITIES } from "./vocabulary.ts";

export const MOST_KEPT = 200;
export const MOST_TARGETS = 24;

export const score = z.number().min(0).max(10).multipleOf(0.5, "must be in half points").default(2);
export const figure = z.number().min(0).max(100_000);
export const key = whole(1, 1e9);
const timeLeft = z.number().min(0).max(1e80);
const paid = whole(0, 1e9);
const offset = z.number().min(-3).max(3).default(0);

/** IA-P1. Any that is left out is average. */
export const abilitiesSchema = z
  .object({ str: score, con: score, agi: score, dex: score, int: score, wis: score, cha: score })
  .prefault({});

/** A spell as it was cast, with its caster's figures of that moment. It needs neither of them again. */
const charge = z.object({
  spellId: text(200),
  name: text(120),
  manaPaid: paid,
  saveDr: figure,
  proficiency: whole(0, 10),
  damage: damageSchema
    .pick({ reducedBy: true, lands: true, sustained: true })
    .extend({
      dice: z.array(whole(-1000, 1000).refine(Boolean, "must not be 0")).max(200),
      bonus: z.number().min(-2e6).max(2e6),
    })
    .optional(),
  save: spellSchema.shape.save,
  /** Sources of disadvantage that were bought for the first save. */
  disadvantage: whole(0, 10),
  /** Null lasts until it is ended. */
  seconds: timeLeft.nullable(),
  concentration: z.boolean(),
  area: areaSchema.optional(),
  portal: destinationSchema.extend({ level: whole(0, 100) }).optional(),
  counter: z.boolean(),
  /** What more time costs when it runs out. */
  renewal: z.object({ mana, seconds: timeLeft }).optional(),
});

const running = z.object({
  key,
  charge,
  secondsLeft: timeLeft.nullable(),
  /** Those against whom its damage has been rolled this turn (IA-33). */
  struck: z.array(text(80)).max(MOST_KEPT).default([]),
});

const glyph = trapSchema.extend({
  key,
  charge,
  secondsLeft: timeLeft,
  /** Metres from where it was set. */
  moved: z.object({ east: offset, north: offset, up: offset }).prefault({}),
});

export const casterSchema = z.object({
  name: text(80).default("Arcanist"),
  level: whole(1, 100).default(1),
  /** Only an Arcanist adds a level on the Portal table (IA-R32). */
  arcanist: z.boolean().default(true),
  abilities: abilitiesSchema,
  castingAbility: z.enum(CASTING_ABILITIES).default("int"),
  /** These four replace the 2023 edition's formulas when they are typed in (IA-R3). */
  proficiency: whole(0, 10).optional(),
  saveDr: figure.optional(),
  maxMana: whole(0, 100_000).optional(),
  maxHealth: figure.optional(),
  /** These two are full when left out. */
  mana: whole(0, 100_000).optional(),
  health: figure.optional(),
  canGesture: z.boolean().default(true),
  canSound: z.boolean().default(true),
  /** Armor that puts DEX checks at disadvantage. */
  hinderingArmor: z.boolean().default(false),
  shield: z.enum(["none", "small", "medium", "large"]).default("none"),
  /** Requirements that a feature, an innate ability or the GM lifts. */
  waived: z
    .array(z.enum(["gestures", "sound", "armor"]))
    .max(3)
    .default([]),
  /** Since the last longer rest. */
  quickRests: whole(0, 2).default(0),
  /** A cast that has begun and is not yet paid for. */
  casting: z
    .object({ spellId: text(200), name: text(120), manaDue: paid, secondsLeft: timeLeft, order: orderSchema })
    .nullable()
    .default(null),
  running: z.array(running).max(MOST_KEPT).default([]),
  glyphs: z.array(glyph).max(MOST_KEPT).default([]),
});

export type Caster = z.output<typeof casterSchema>;
export type Charge = z.output<typeof charge>;
export type Running = z.output<typeof running>;
export type Glyph = z.output<typeof glyph>;
