import * as z from "zod/mini";
import { defaulted, someOf, spellIdentity, text, whole } from "../../core/fields.ts";
import { LAST_TICK } from "./area.ts";
import { MOST_EXHAUSTION } from "./spell.ts";
import { PATHS, SCHOOLS } from "./vocabulary.ts";
import { PERMANENT } from "./wild-effects.ts";

export const MOST_POINTS = 100_000;
export const MOST_SPELLS = 1000;

const attribute = z._default(whole(-3, 3), 0);

const knownSpell = z.object({
  ...spellIdentity,
  school: z.enum(SCHOOLS),
  /** Decoded wrongly from a found text, so that its first cast misfires (AF-S5). */
  misread: z._default(z.boolean(), false),
});

const residue = z.object({
  face: whole(1, 10),
  /** 1 is the first form, 2 the escalated and 3 the permanent. */
  stage: whole(1, PERMANENT),
  /** How much longer the symptom runs. */
  minutesLeft: z._default(whole(0, 10_000), 0),
  awaitsTouch: z._default(z.boolean(), false),
});

const casting = z.object({
  ...spellIdentity,
  weakCost: whole(0, MOST_EXHAUSTION),
  ritual: z.boolean(),
  /** Counts on the timing track, or for a ritual, minutes on the area's clock. */
  begins: whole(0, LAST_TICK),
  resolves: whole(0, LAST_TICK),
});

/** A caster. Every field has a default, but a scholar needs `spells` and a wild caster `schools`. */
export const casterSchema = z.object({
  name: z._default(text(120), "Caster"),
  path: z._default(z.enum(PATHS), "scholarly"),
  /** Before any permanent wild effect. */
  attributes: defaulted(
    z.object({ BR: attribute, PC: attribute, IN: attribute, SP: attribute, AW: attribute, PW: attribute }),
  ),
  /** The level of Scholarly Casting or Wild Casting. */
  skill: z._default(whole(0, 5), 2),
  /** A typed casting target, which is final (AF-R4). With null it is worked out. */
  target: z._default(z.nullable(whole(-1000, 1000)), null),
  /** Typed sizes for the two tracks. With null they come from PW and BR. */
  maxEp: z._default(z.nullable(whole(0, MOST_POINTS)), null),
  maxHp: z._default(z.nullable(whole(1, MOST_POINTS)), null),
  epLost: z._default(whole(0, MOST_POINTS), 0),
  hpLost: z._default(whole(0, MOST_POINTS), 0),
  /** From armour and shield. */
  hinder: z._default(whole(0, 20), 0),
  xp: z._default(whole(0, MOST_POINTS), 0),
  /** A scholar's book. */
  spells: z._default(z.array(knownSpell).check(z.maxLength(MOST_SPELLS)), []),
  hasBook: z._default(z.boolean(), true),
  /** A wild caster's schools. */
  schools: z._default(someOf(SCHOOLS), []),
  residue: z._default(
    z.array(residue).check(
      z.maxLength(10),
      z.refine((all) => new Set(all.map(({ face }) => face)).size === all.length, "must list each effect at most once"),
    ),
    [],
  ),
  /** The spell that has been declared and has not yet resolved. */
  casting: z._default(z.nullable(casting), null),
  /** The last action was abandoned, which slows the next (AF-P11). */
  abandoned: z._default(z.boolean(), false),
});

export type Caster = z.output<typeof casterSchema>;
export type CasterInput = z.input<typeof casterSchema>;
export type KnownSpell = Caster["spells"][number];
export type Residue = Caster["residue"][number];
export type Casting = NonNullable<Caster["casting"]>;

/** A copy with other losses. A forecast makes them by the hundred thousand, and a spread is several times slower. */
export function withLosses(caster: Caster, epLost: number, hpLost: number): Caster {
  return {
    name: caster.name,
    path: caster.path,
    attributes: caster.attributes,
    skill: caster.skill,
    target: caster.target,
    maxEp: caster.maxEp,
    maxHp: caster.maxHp,
    epLost,
    hpLost,
    hinder: caster.hinder,
    xp: caster.xp,
    spells: caster.spells,
    hasBook: caster.hasBook,
    schools: caster.schools,
    residue: caster.residue,
    casting: caster.casting,
    abandoned: caster.abandoned,
  };
}
