import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { defineProcedure, type Line, type Refusal, type Table } from "../../core/procedure.ts";
import { type Backlash, hasSoundSafety, planBacklash, suffer, type Threat, threatOf } from "./backlash.ts";
import { type Caster, caster, listedDifficulty } from "./caster.ts";
import { type Attempt, approach, methodRefusals, riteRefusals } from "./forms.ts";
import { type AgateEvent, describe } from "./log.ts";
import { facetCounts } from "./metamagic.ts";
import { difficultyOf, missingFigure } from "./prerequisites.ts";
import { refuseIf } from "./refusals.ts";
import { type ByFacet, byFacet, totalOf } from "./shape.ts";
import { working } from "./spell.ts";
import { noteAll } from "./sustain.ts";
import { switches } from "./switches.ts";
import { backlashTables } from "./tables.ts";
import { CIRCLE_SIZE, COHESION_PER_TIER, FACETS, type Facet } from "./vocabulary.ts";

// The game sets no limit. This one is more than a month of ritual.
export const MOST_INTERVALS = 1000;
const MOST_VOICES = CIRCLE_SIZE.most - 1;
export const MOST_COHESION = MOST_INTERVALS * MOST_VOICES * 3;

/** One of a Circle. A `caster` of null is the sheet's own caster, whose Strain then stays on the sheet. */
const member = z.extend(approach, { caster: z._default(z.nullable(caster), null) });
export type Member = z.output<typeof member>;

const voice = z.extend(member, { facet: z.enum(FACETS) });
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
  company: z._default(z.array(caster).check(z.maxLength(CIRCLE_SIZE.most)), []),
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

const formInput = z.extend(sheet, {
  spell: working,
  switches,
  difficulty: z.optional(listedDifficulty),
  anchor: z.prefault(member, {}),
  // Wider than the rule, so that a thirteenth caster gets the rule's reason.
  voices: z.array(voice).check(z.maxLength(50)),
});

function formed({ caster, spell, difficulty, anchor, voices }: z.output<typeof formInput>): Ritual {
  const fresh = { cohesion: byFacet(() => 0), intervals: 0, hindrances: 0 };
  return { caster, circle: { working: spell, difficulty: difficultyOf(spell, difficulty), anchor, voices, ...fresh } };
}

/** Gathers a Circle. Until its first interval, forming it again changes it at no cost. */
export const formCircle = defineProcedure({
  label: "Form a Circle",
  input: formInput,
  refusals(input) {
    const size = input.voices.length + 1;
    return [
      ...refuseIf(
        input.circle?.intervals,
        "AG-78",
        "A Circle is under way, and its roles are fixed. Cast the Working or drop out first.",
      ),
      ...refuseIf(
        size < CIRCLE_SIZE.least,
        "AG-74",
        "A Circle needs at least three casters: an Anchor and two Voices.",
      ),
      ...refuseIf(
        size > CIRCLE_SIZE.most,
        "AG-74",
        `A Circle holds twelve casters at most, and one of ${size} always comes apart.`,
      ),
      ...missingFigure(input.spell, input.difficulty),
      ...memberRefusals(formed(input)),
    ];
  },
  plan(input) {
    const ritual = formed(input);
    const { working, anchor, voices } = ritual.circle;
    const warnings = circleWarnings(ritual.circle);
    const events: AgateEvent[] = [
      { kind: "formed", working: working.name, anchor: (anchor.caster ?? input.caster).name, voices: voices.length },
      ...warnings.map((warning) => ({ kind: "warning" as const, warning })),
    ];
    return { ritual, warnings, events };
  },
  preview: ({ warnings, ritual }) => ({ warnings, circle: ritual.circle }),
  run({ ritual, events }, table: Table<AgateEvent>): Ritual {
    noteAll(events, table);
    return ritual;
  },
  describe,
  measures: {},
});

export interface CollapseOutcome {
  caster: Caster;
  circle: null;
  /** Everyone as the Circle left them, the Anchor first. */
  members: Caster[];
  company: Caster[];
  backlash: Backlash;
}

/** Someone leaves before the final cast. `member` is 0 for the Anchor, and from 1 for the Voices. */
export const dropOut = defineProcedure({
  label: "Drop out of the Circle",
  input: z.extend(circleInput, { member: z._default(whole(0, MOST_VOICES), 0) }),
  refusals: ({ circle, member }) =>
    circle ? refuseIf(member > circle.voices.length, "AG-98", `The Circle has no Voice ${member}.`) : [NO_CIRCLE],
  plan({ caster, circle, tables, member }) {
    const ritual = { caster, circle: circle as Circle };
    const members = castersOf(ritual);
    const threat = circleThreat(ritual);
    const event: AgateEvent = {
      kind: "collapsed",
      name: (members[member] as Caster).name,
      cohesion: totalOf(ritual.circle.cohesion),
    };
    return {
      caster,
      members,
      company: companyOf(ritual.circle, members),
      threat,
      event,
      backlash: planBacklash(threat, tables),
    };
  },
  preview: ({ threat }) => ({ backlash: threat }),
  run({ caster, members, company, event, backlash }, table: Table<AgateEvent>): CollapseOutcome {
    table.note(event);
    return { caster, circle: null, members, company, backlash: suffer(backlash, table) };
  },
  describe,
  measures: {},
});
