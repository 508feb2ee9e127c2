import * as z from "zod/mini";
import { text, whole } from "../../core/fields.ts";
import type { Line, Refusal } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { hasSoundSafety, type Threat, threatOf } from "./backlash.ts";
import { type Caster, caster, listedDifficulty } from "./caster.ts";
import { type Attempt, approach, methodRefusals, riteRefusals } from "./forms.ts";
import { facetCounts } from "./metamagic.ts";
import { type ByFacet, byFacet } from "./shape.ts";
import { working } from "./spell.ts";
import { switches } from "./switches.ts";
import { backlashTables } from "./tables.ts";
import { CIRCLE_SIZE, COHESION_PER_TIER, FACETS, type Facet, MOST_VISITS } from "./vocabulary.ts";

// The game sets no limit. This one is more than a month of ritual.
export const MOST_INTERVALS = 1000;
export const MOST_VOICES = CIRCLE_SIZE.most - 1;
export const MOST_COHESION = MOST_INTERVALS * MOST_VOICES * 3;

/** Someone other than the sheet's own caster. `home` names a sheet of their own, which no rule reads. */
const companion = z.extend(caster, {
  home: z.optional(z.object({ sheet: text(300), visit: text(60), joined: caster })),
});
export type Companion = z.output<typeof companion>;

/** One of a Circle. A `caster` of null is the sheet's own caster, whose Strain then stays on the sheet. */
export const member = z.extend(approach, { caster: z._default(z.nullable(companion), null) });
export type Member = z.output<typeof member>;

export const voice = z.extend(member, { facet: z.enum(FACETS) });
export type Voice = z.output<typeof voice>;

/** A Circle in progress. It keeps its own copy of the Working. */
export const circle = z.object({
  working,
  /** The listed Difficulty, or the figure that was given for it. */
  difficulty: listedDifficulty,
  anchor: member,
  voices: z.array(voice).check(z.minLength(CIRCLE_SIZE.least - 1), z.maxLength(MOST_VOICES)),
  cohesion: z.prefault(facetCounts(MOST_COHESION), {}),
  intervals: z._default(whole(0, MOST_INTERVALS), 0),
  /** What every Voice carries into the next interval. */
  hindrances: z._default(whole(0, MOST_VOICES), 0),
});
export type Circle = z.output<typeof circle>;

/** All that lingers between procedures. */
export const sheet = z.object({
  caster,
  circle: z._default(z.nullable(circle), null),
  /** The others from the last Circle, with the Strain and Renown that it left them. */
  company: z._default(z.array(companion).check(z.maxLength(CIRCLE_SIZE.most)), []),
  /** The visits to other casters' Circles whose Strain and Renown this sheet already holds. */
  visits: z.optional(z.array(text(60)).check(z.maxLength(MOST_VISITS))),
});
export type Sheet = z.output<typeof sheet>;

export const circleInput = z.extend(sheet, { tables: z.optional(backlashTables), switches });

/** A sheet whose Circle has begun. */
export interface Ritual {
  caster: Caster;
  circle: Circle;
}

export const NO_CIRCLE: Refusal = { reason: "No Circle has been formed.", rule: "AG-74" };

export function attemptOf({ caster, circle }: Ritual, who: Member): Attempt & { difficulty: number } {
  return { ...who, caster: who.caster ?? caster, spell: circle.working, difficulty: circle.difficulty };
}

/** Everyone in the Circle, the Anchor first. */
export function castersOf({ caster, circle }: Ritual): Caster[] {
  return [circle.anchor, ...circle.voices].map((who) => who.caster ?? caster);
}

/** Of everyone in a Circle, the Anchor first, those who are not the sheet's own caster. */
export function companyOf({ anchor, voices }: Circle, members: Caster[]): Caster[] {
  return members.filter((_, place) => (place === 0 ? anchor : voices[place - 1])?.caster);
}

export function tiersIn(cohesion: number): number {
  return Math.floor(cohesion / COHESION_PER_TIER);
}

/** AG-R31: each Facet's whole tiers, with no pooling of what is left over. */
export function tiersOf({ cohesion }: Circle): ByFacet {
  return byFacet((facet) => tiersIn(cohesion[facet]));
}

export function tierCount({ cohesion: { dice, range, target, speed, duration } }: Circle): number {
  return tiersIn(dice) + tiersIn(range) + tiersIn(target) + tiersIn(speed) + tiersIn(duration);
}

/** AG-R35, AG-R10: tiers of these Facets can buy only Effective Rank. */
export function rankOnly({ working }: Circle, facet: Facet): boolean {
  return facet === "speed" || (facet === "dice" && !working.pool);
}

/** A Backlash before the final cast: by the Anchor's Method, at the Difficulty reached (AG-R28, AG-R29). */
export function circleThreat({ caster, circle }: Ritual): Threat {
  const { working, difficulty, anchor } = circle;
  return threatOf(working, difficulty + tierCount(circle), hasSoundSafety(anchor.caster ?? caster, working), true);
}

export function circleWarnings(ritual: Circle): Line[] {
  return FACETS.filter((facet) => rankOnly(ritual, facet) && ritual.voices.some((each) => each.facet === facet)).map(
    (facet) =>
      facet === "speed"
        ? { text: "A Circle is always Prolonged, so tiers of Speed can buy only Effective Rank.", rule: "AG-R35" }
        : { text: `${ritual.working.name} has no pool, so tiers of Dice can buy only Effective Rank.`, rule: "AG-R10" },
  );
}

/** AG-R25. The Anchor alone casts, so the Anchor alone owes a Rite's Toll and consent. */
export function memberRefusals(ritual: Ritual): Refusal[] {
  const { anchor, voices } = ritual.circle;
  const members = [anchor, ...voices];
  return [
    ...refuseIf(
      members.filter((who) => !who.caster).length > 1,
      "AG-75",
      `${ritual.caster.name} can take only one role in the Circle.`,
    ),
    ...members.flatMap((who, place) => {
      const attempt = attemptOf(ritual, who);
      const refusals = [...methodRefusals(attempt), ...(place === 0 ? riteRefusals(attempt) : [])];
      const role = `${place === 0 ? "The Anchor" : `Voice ${place}`}, ${attempt.caster.name}`;
      return refusals.map(({ reason, rule }) => ({ reason: `${role}: ${reason}`, rule }));
    }),
  ];
}
