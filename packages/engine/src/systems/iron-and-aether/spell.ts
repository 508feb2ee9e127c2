import * as z from "zod";
import { diceNotation, spellIdentity, text, whole } from "../../core/fields.ts";
import { DEFENCES, RANGES, SAVES } from "./vocabulary.ts";

export const mana = whole(0, 10_000);
export const metres = z.number().min(0).max(1e8);
export const seconds = z.number().min(0).max(1e12);
const size = z.number().positive().max(1e6);
/** The wording as printed, which is what readers see. */
const printed = text(200);

/** Each shape with its dimensions in metres, or else a number of targets (IA-47 to IA-53). */
export const shapes = {
  /** Leave out `width` where one figure is printed (IA-S7). */
  cone: z.object({ shape: z.literal("cone"), length: size, width: size.optional() }),
  cube: z.object({ shape: z.literal("cube"), side: size }),
  cylinder: z.object({ shape: z.literal("cylinder"), diameter: size, length: size }),
  line: z.object({ shape: z.literal("line"), length: size, height: metres.optional(), width: size.optional() }),
  sphere: z.object({ shape: z.literal(["sphere", "semi-sphere"]), diameter: size }),
  /** Creatures, objects or points. */
  targets: z.object({ shape: z.literal("targets"), count: whole(1, 10_000).default(1) }),
};

export const areaSchema = z.discriminatedUnion("shape", [
  shapes.cone.extend({ text: printed }),
  shapes.cube.extend({ text: printed }),
  shapes.cylinder.extend({ text: printed }),
  shapes.line.extend({ text: printed }),
  shapes.sphere.extend({ text: printed }),
  shapes.targets.extend({ text: printed }),
  /** "Everywhere", and any other area with no figures. */
  z.object({ shape: z.literal("other"), text: printed }),
]);

export const damageSchema = z.object({
  text: printed,
  /** In lower case and in full: burn, freeze, physical. Empty where the type varies. */
  types: z.array(text(40)).max(12).default([]),
  /** Listed dice, rolled as they stand (IA-29). Without them the spell rolls d6s by proficiency (IA-30). */
  dice: diceNotation.optional(),
  /** The d6s for each point of proficiency: 0.5 for half, 2 for double. */
  scale: z.number().positive().max(10).default(1),
  /** Further d6s on top of the scaled ones, as a designed spell may have. */
  extraDice: whole(0, 50).default(0),
  /** Use "nothing" for true damage, and for damage dealt as final damage. */
  reducedBy: z.enum(DEFENCES).default("r-def"),
  /** It can land again for as long as the spell lasts. */
  sustained: z.boolean().default(false),
  /** "unless-saved": a full success avoids it. "later": casting deals none, and it waits on contact or some act. */
  lands: z.enum(["on-cast", "unless-saved", "later"]).default("on-cast"),
});

const modification = z.object({
  /** The price as printed, such as "+2 per step". */
  text: printed,
  /** What it buys, as a sentence. */
  effect: text(1000),
  mana,
  /** "extra" adds `mana`, "total" makes it the spell's whole cost, and "times" multiplies the cost by it. */
  pricing: z.enum(["extra", "total", "times"]).default("extra"),
  /** How often it can be bought in one cast. Write 99 for "each" or "per step" with no stated limit. */
  most: whole(1, 99).default(1),
  /** Modifications with the same group are alternatives. All "total" ones already are. */
  group: text(40).optional(),
  /** It is paid when the spell runs out, and not on casting (IA-45). */
  atExpiry: z.boolean().default(false),
  /** What each purchase adds, where it is one of these. */
  addsTargets: whole(1, 100).optional(),
  addsSeconds: seconds.optional(),
  /** To a sphere's diameter or a cube's side. */
  addsMetres: size.optional(),
});

/** A spell. Each trait keeps its printed wording in `text`, and has figures beside it where the wording gives any. */
export const spellSchema = z.object({
  ...spellIdentity,
  /** The spell lists that it is on, such as Fire or Common. */
  lists: z.array(text(40)).max(20).default([]),
  mana: z.object({
    text: printed,
    /** The cost, or the least of "1+" or "2/3/4". Without it the cast asks for a figure (IA-S1). */
    cost: mana.optional(),
    /** The caster names any figure from `cost` up, as with "1+". "2/3/4" is not open: it has "total" modifications. */
    open: z.boolean().default(false),
  }),
  /** Leave it out where none is listed. Wording with no figure makes the cast ask for one. */
  time: z.object({ text: printed, seconds: seconds.optional(), reaction: z.boolean().default(false) }).optional(),
  range: z.object({
    text: printed,
    /** "Self/30m" is a distance, and "Everywhere" is unlimited. */
    kind: z.enum(RANGES).default("distance"),
    metres: metres.optional(),
    /** `metres` is for each point of proficiency. */
    perProficiency: z.boolean().default(false),
  }),
  damage: damageSchema.optional(),
  save: z
    .object({
      text: printed,
      /** The target picks among them (IA-35). */
      options: z.array(z.enum(SAVES)).min(1).max(3),
      /** The target saves again on later turns. */
      repeats: z.boolean().default(false),
      /** There is no save unless some damage gets through. */
      onlyIfDamaged: z.boolean().default(false),
    })
    .optional(),
  duration: z
    .object({
      /** Without the Concentration tag, which has its own field. */
      text: printed,
      /** 0 is instant. Count a round as 3 seconds and a month as 30 days. Without it the spell lasts until ended. */
      seconds: seconds.optional(),
      /** `seconds` is for each point of proficiency. */
      perProficiency: z.boolean().default(false),
    })
    .prefault({ text: "Instant", seconds: 0 }),
  concentration: z.boolean().default(false),
  area: areaSchema.optional(),
  /** Its Notable Effects, a sentence or two each. */
  effects: z.array(text()).max(40).default([]),
  modifications: z.array(modification).max(20).default([]),
  /** "portal" rolls on the familiarity table (IA-R43). "counter" stops another's spell as Counterspell does (IA-P14). */
  procedure: z.enum(["portal", "counter"]).optional(),
});

export type Spell = z.output<typeof spellSchema>;
export type Area = z.output<typeof areaSchema>;
export type Damage = z.output<typeof damageSchema>;
export type Modification = z.output<typeof modification>;
