import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import type { Itemised } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import { attemptSchema, castingTime } from "./attempt.ts";
import { passMinutes } from "./clock.ts";
import type { Event } from "./events.ts";
import { Fork } from "./fork.ts";
import { castingTarget } from "./target.ts";
import { castingRoll, hardCap, type Rank, stepsDown } from "./tiers.ts";
import { hpLeft } from "./tracks.ts";
import { RESULTS, TACTICS } from "./vocabulary.ts";

export const castSchema = z.extend(attemptSchema, {
  /** A situational modifier to the casting target. A typed target ignores it. */
  modifier: z._default(whole(-500, 500), 0),
  /** Stands for the part of the target that skill and PW give, to ask what any figure would do. */
  baseTarget: z.optional(whole(-500, 500)),
  tactic: z._default(z.enum(TACTICS), "keep"),
  /** The suggested answer when the spell asks whether a condition holds. */
  conditionsHold: z._default(z.boolean(), true),
});
export type CastInput = z.output<typeof castSchema>;

export interface CastPlan {
  given: CastInput;
  /** As things stand when the dice are thrown. */
  input: CastInput;
  opening: Event[];
  target: Itemised;
  stepsDown: number;
  /** Null when a misread spell misfires with no roll. */
  roll: Roll<Rank> | null;
  rule: string;
  /** With false, a cast finds only whether a wild effect comes, and not which. */
  rollWildEffect: boolean;
  hpBefore: number;
  /** By rolled rank. */
  forks: Fork[];
}

// A ritual's minutes pass before its roll, and a declared spell brings the track to its count.
function atResolution(input: CastInput, opening: Event[]): CastInput {
  const { caster, area, spell } = input;
  const { casting } = caster;
  const ready = { ...caster, casting: null, abandoned: false };
  if (spell.ritual) {
    const minutes = casting ? Math.max(0, casting.resolves - area.minute) : (castingTime(input)?.total ?? 0);
    const log = { note: (event: Event) => void opening.push(event) };
    return { ...input, ...passMinutes({ caster: ready, area }, minutes, "AF-81", log) };
  }
  if (!casting || casting.resolves <= area.count) return { ...input, caster: ready };
  opening.push({ kind: "clock", clock: "count", now: casting.resolves });
  return { ...input, caster: ready, area: { ...area, count: casting.resolves } };
}

// A misread spell misfires once, and is then known rightly (AF-S5).
function corrected(input: CastInput, opening: Event[]): CastInput {
  const { caster, spell } = input;
  opening.push({ kind: "misread", spell: spell.name });
  const spells = caster.spells.map((known) => (known.id === spell.id ? { ...known, misread: false } : known));
  return { ...input, caster: { ...caster, spells } };
}

export function planCast(given: CastInput, rollWildEffect = true): CastPlan {
  const opening: Event[] = [];
  const waited = given.spell.ritual || given.caster.casting || given.caster.abandoned;
  let input = waited ? atResolution(given, opening) : given;
  const { caster, spell, switches } = input;

  const misread = caster.spells.some((known) => known.misread && known.id === spell.id);
  if (misread) input = corrected(input, opening);

  const wild = caster.path === "wild";
  const target = castingTarget(input, input.modifier, input.baseTarget);
  const steps = wild && spell.noSuppression ? 0 : stepsDown(caster.path, target.total);
  const cap = RESULTS.indexOf(hardCap(target.total));
  return {
    given,
    input,
    opening,
    target,
    stepsDown: steps,
    roll: misread ? null : castingRoll(caster.path, target.total, switches.equalRoll, switches.wildTie),
    rule: wild ? "AF-26" : "AF-03",
    rollWildEffect,
    hpBefore: hpLeft(caster),
    forks: RESULTS.map((_, rolled) => new Fork(input, rolled, steps, cap)),
  };
}
