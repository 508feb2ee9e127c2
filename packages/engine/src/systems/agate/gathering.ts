import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { noteAll } from "../../core/log.ts";
import { defineProcedure, type Table } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { type Backlash, planBacklash, suffer } from "./backlash.ts";
import { type Caster, listedDifficulty } from "./caster.ts";
import {
  type Circle,
  castersOf,
  circleInput,
  circleThreat,
  circleWarnings,
  companyOf,
  MOST_VOICES,
  member,
  memberRefusals,
  NO_CIRCLE,
  type Ritual,
  sheet,
  voice,
} from "./circle.ts";
import { type AgateEvent, describe } from "./log.ts";
import { difficultyOf, missingFigure } from "./prerequisites.ts";
import { byFacet, totalOf } from "./shape.ts";
import { working } from "./spell.ts";
import { switches } from "./switches.ts";
import { CIRCLE_SIZE } from "./vocabulary.ts";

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
