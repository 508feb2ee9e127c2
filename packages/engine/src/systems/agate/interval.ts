import * as z from "zod/mini";
import { amountOf, type Band, categoryOf, chanceOf } from "../../core/measures.ts";
import { defineProcedure, type Refusal, type Table } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { type Backlash, planBacklash } from "./backlash.ts";
import { type Caster, later } from "./caster.ts";
import {
  type Circle,
  castersOf,
  circleInput,
  circleThreat,
  type Member,
  MOST_COHESION,
  MOST_INTERVALS,
  memberRefusals,
  NO_CIRCLE,
  type Ritual,
  type Sheet,
  tierCount,
} from "./circle.ts";
import { mageSkill } from "./forms.ts";
import { type AgateEvent, describe } from "./log.ts";
import { totalOf } from "./shape.ts";
import { casterAfter, ENDINGS, type Ending, type EndingName } from "./strain.ts";
import { tableDegree, tactics } from "./trial.ts";
import { CIRCLE_SIZE, PERIOD_MINUTES } from "./vocabulary.ts";
import { planVoices, progressOf, singInterval } from "./voices.ts";

export interface IntervalOutcome extends Ritual {
  /** How each Voice's check ended. */
  endings: EndingName[];
  banked: number;
  /** The Voices' change in Strain, all told. */
  strain: number;
  backlashes: Backlash[];
}

type Course = "backlash" | "hindered" | "steady";

const COURSE_BANDS: readonly Band<Course>[] = [
  { value: "backlash", label: "Backlash", tone: "dire" },
  { value: "hindered", label: "Hindered next interval", tone: "poor" },
  { value: "steady", label: "Steady", tone: "good" },
];

function courseOf({ backlashes, circle }: IntervalOutcome): Course {
  if (backlashes.length > 0) return "backlash";
  return circle.hindrances > 0 ? "hindered" : "steady";
}

export function intervalRefusals({ caster, circle }: Pick<Sheet, "caster" | "circle">): Refusal[] {
  if (!circle) return [NO_CIRCLE];
  const full =
    circle.intervals >= MOST_INTERVALS || totalOf(circle.cohesion) + 3 * circle.voices.length > MOST_COHESION;
  return [
    ...refuseIf(full, "AG-97", `Grimoire follows a Circle for at most ${MOST_INTERVALS} intervals.`),
    ...memberRefusals({ caster, circle }),
  ];
}

function seated<Who extends Member>(who: Who, caster: Caster): Who {
  return who.caster ? { ...who, caster } : who;
}

/** Runs one interval. `calls` gives, Voice by Voice, any degree rolled at the table and a mage's choice of Skill. */
export const interval = defineProcedure({
  label: "Run an interval",
  input: z.extend(circleInput, {
    tactics,
    calls: z._default(
      z.array(z.object({ degree: tableDegree, skill: mageSkill })).check(z.maxLength(CIRCLE_SIZE.most - 1)),
      [],
    ),
  }),
  refusals: intervalRefusals,
  plan(input) {
    const ritual = { caster: input.caster, circle: input.circle as Circle };
    const [anchor, ...others] = castersOf(ritual).map((who) => later(who, PERIOD_MINUTES)) as [Caster, ...Caster[]];
    const threat = circleThreat(ritual);
    return {
      ritual,
      threat,
      voices: planVoices(ritual, input.switches, input.tactics, input.calls),
      backlash: planBacklash(threat, input.tables),
      time: { kind: "time", minutes: PERIOD_MINUTES } as const,
      anchor: seated(ritual.circle.anchor, anchor),
      own: ritual.circle.anchor.caster ? ritual.caster : anchor,
      // By Voice, then by ending.
      seats: ritual.circle.voices.map((voice, index) =>
        ENDINGS.map((ending) => {
          const before = others[index] as Caster;
          const caster = casterAfter(before, ending);
          return { caster, voice: seated(voice, caster), strain: caster.strain - before.strain };
        }),
      ),
    };
  },
  preview: ({ voices, threat }) => ({
    checks: voices.map(({ check }) => check),
    backlash: threat,
    minutes: PERIOD_MINUTES,
  }),
  run(plan, table: Table<AgateEvent>): IntervalOutcome {
    const before = plan.ritual.circle;
    const progress = progressOf(plan.ritual, plan.voices);
    singInterval(plan.voices, progress, plan.backlash, table);
    table.note(plan.time);

    const voices: Circle["voices"] = [];
    const endings: EndingName[] = [];
    let caster = plan.own;
    let strain = 0;
    for (const byEnding of plan.seats) {
      const ending = progress.endings[voices.length] as Ending;
      const seat = byEnding[ending.index] as (typeof byEnding)[number];
      if (!seat.voice.caster) caster = seat.caster;
      strain += seat.strain;
      voices.push(seat.voice);
      endings.push(ending.name);
    }
    const [dice = 0, range = 0, target = 0, speed = 0, duration = 0] = progress.cohesion;
    const cohesion = { dice, range, target, speed, duration };
    const { working, difficulty, intervals } = before;
    const circle = {
      working,
      difficulty,
      anchor: plan.anchor,
      voices,
      cohesion,
      intervals: intervals + 1,
      hindrances: progress.hindrances,
    };
    return {
      caster,
      circle,
      endings,
      banked: totalOf(cohesion) - totalOf(before.cohesion),
      strain,
      backlashes: progress.backlashes,
    };
  },
  describe,
  measures: {
    course: categoryOf("The interval", COURSE_BANDS, courseOf),
    banked: amountOf("Cohesion banked", ({ banked }: IntervalOutcome) => banked),
    tiers: amountOf("Tiers in all", ({ circle }: IntervalOutcome) => tierCount(circle)),
    backlash: chanceOf("Backlash", ({ backlashes }: IntervalOutcome) => backlashes.length > 0),
    strain: amountOf("Strain, all Voices", ({ strain }: IntervalOutcome) => strain),
  },
});
