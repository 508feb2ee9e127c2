import * as z from "zod/mini";
import { diceNotation, spellIdentity, text, whole } from "../../core/fields.ts";
import { DEFENCES, RANGES, SAVES } from "./vocabulary.ts";

export const mana = whole(0, 10_000);
export const metres = z.number().check(z.gte(0), z.lte(1e8));
export const seconds = z.number().check(z.gte(0), z.lte(1e12));
const size = z.number().check(z.positive(), z.lte(1e6));
/** The wording as printed, which is what readers see. */
const printed = text(200);

/** Each shape with its dimensions in metres, or else a number of targets (IA-47 to IA-53). */
export const shapes = {
  /** Leave out `width` where one figure is printed (IA-S7). */
  cone: z.object({ shape: z.literal("cone"), length: size, width: z.optional(size) }),
  cube: z.object({ shape: z.literal("cube"), side: size }),
  cylinder: z.object({ shape: z.literal("cylinder"), diameter: size, length: size }),
  line: z.object({ shape: z.literal("line"), length: size, height: z.optional(metres), width: z.optional(size) }),
  sphere: z.object({ shape: z.literal(["sphere", "semi-sphere"]), diameter: size }),
  /** Creatures, objects or points. */
  targets: z.object({ shape: z.literal("targets"), count: z._default(whole(1, 10_000), 1) }),
};

export const areaSchema = z.discriminatedUnion("shape", [
  z.extend(shapes.cone, { text: printed }),
  z.extend(shapes.cube, { text: printed }),
  z.extend(shapes.cylinder, { text: printed }),
  z.extend(shapes.line, { text: printed }),
  z.extend(shapes.sphere, { text: printed }),
  z.extend(shapes.targets, { text: printed }),
  /** "Everywhere", and any other area with no figures. */
  z.object({ shape: z.literal("other"), text: printed }),
]);

export const damageSchema = z.object({
  text: printed,
  /** In lower case and in full: burn, freeze, physical. Empty where the type varies. */
  types: z._default(z.array(text(40)).check(z.maxLength(12)), []),
  /** Listed dice, rolled as they stand (IA-29). Without them the spell rolls d6s by proficiency (IA-30). */
  dice: z.optional(diceNotation),
  /** The d6s for each point of proficiency: 0.5 for half, 2 for double. */
  scale: z._default(z.number().check(z.positive(), z.lte(10)), 1),
  /** Further d6s on top of the scaled ones, as a designed spell may have. */
  extraDice: z._default(whole(0, 50), 0),
  /** Use "nothing" for true damage, and for damage dealt as final damage. */
  reducedBy: z._default(z.enum(DEFENCES), "r-def"),
  /** It can land again for as long as the spell lasts. */
  sustained: z._default(z.boolean(), false),
  /** "unless-saved": a full success avoids it. "later": casting deals none, and it waits on contact or some act. */
  lands: z._default(z.enum(["on-cast", "unless-saved", "later"]), "on-cast"),
});

const modification = z.object({
  /** The price as printed, such as "+2 per step". */
  text: printed,
  /** What it buys, as a sentence. */
  effect: text(1000),
  mana,
  /** "extra" adds `mana`, "total" makes it the spell's whole cost, and "times" multiplies the cost by it. */
  pricing: z._default(z.enum(["extra", "total", "times"]), "extra"),
  /** How often it can be bought in one cast. Write 99 for "each" or "per step" with no stated limit. */
  most: z._default(whole(1, 99), 1),
  /** Modifications with the same group are alternatives. All "total" ones already are. */
  group: z.optional(text(40)),
  /** It is paid when the spell runs out, and not on casting (IA-45). */
  atExpiry: z._default(z.boolean(), false),
  /** What each purchase adds, where it is one of these. */
  addsTargets: z.optional(whole(1, 100)),
  addsSeconds: z.optional(seconds),
  /** To a sphere's diameter or a cube's side. */
  addsMetres: z.optional(size),
  /** The sides of the die that it rolls for damage, in place of each d6. */
  damageDie: z.optional(whole(2, 100)),
});

/** A spell. Each trait keeps its printed wording in `text`, and has figures beside it where the wording gives any. */
export const spellSchema = z.object({
  ...spellIdentity,
  /** The spell lists that it is on, such as Fire or Common. */
  lists: z._default(z.array(text(40)).check(z.maxLength(20)), []),
  mana: z.object({
    text: printed,
    /** The cost, or the least of "1+" or "2/3/4". Without it the cast asks for a figure (IA-S1). */
    cost: z.optional(mana),
    /** The caster names any figure from `cost` up, as with "1+". "2/3/4" is not open: it has "total" modifications. */
    open: z._default(z.boolean(), false),
  }),
  /** Leave it out where none is listed. Wording with no figure makes the cast ask for one. */
  time: z.optional(z.object({ text: printed, seconds: z.optional(seconds), reaction: z._default(z.boolean(), false) })),
  range: z.object({
    text: printed,
    /** "Self/30m" is a distance, and "Everywhere" is unlimited. */
    kind: z._default(z.enum(RANGES), "distance"),
    metres: z.optional(metres),
    /** `metres` is for each point of proficiency. */
    perProficiency: z._default(z.boolean(), false),
  }),
  damage: z.optional(damageSchema),
  save: z.optional(
    z.object({
      text: printed,
      /** The target picks among them (IA-35). */
      options: z.array(z.enum(SAVES)).check(z.minLength(1), z.maxLength(3)),
      /** The target saves again on later turns. */
      repeats: z._default(z.boolean(), false),
      /** There is no save unless some damage gets through. */
      onlyIfDamaged: z._default(z.boolean(), false),
    }),
  ),
  duration: z.prefault(
    z.object({
      /** Without the Concentration tag, which has its own field. */
      text: printed,
      /** 0 is instant. Count a round as 3 seconds and a month as 30 days. Without it the spell lasts until ended. */
      seconds: z.optional(seconds),
      /** `seconds` is for each point of proficiency. */
      perProficiency: z._default(z.boolean(), false),
    }),
    { text: "Instant", seconds: 0 },
  ),
  concentration: z._default(z.boolean(), false),
  area: z.optional(areaSchema),
  /** Its Notable Effects, a sentence or two each. */
  effects: z._default(z.array(text()).check(z.maxLength(40)), []),
  modifications: z._default(z.array(modification).check(z.maxLength(20)), []),
  /** "portal" rolls on the familiarity table (IA-R43). "counter" stops another's spell as Counterspell does (IA-P14). */
  procedure: z.optional(z.enum(["portal", "counter"])),
});

export type Spell = z.output<typeof spellSchema>;
export type Area = z.output<typeof areaSchema>;
export type Damage = z.output<typeof damageSchema>;
export type Modification = z.output<typeof modification>;
