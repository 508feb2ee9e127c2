import * as z from "zod/mini";
import { branches } from "../../core/branches.ts";
import { whole } from "../../core/fields.ts";
import { noteAll } from "../../core/log.ts";
import { amountOf, categoryOf, chanceOf, share } from "../../core/measures.ts";
import { defineProcedure, type Refusal, type Table } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import { defineView } from "../../core/system.ts";
import { counted } from "../../core/wording.ts";
import { type Caster, casterSchema, hasLearned, MOST, rankSchema, recoveryTestsLeft } from "./caster.ts";
import { consequencesOf } from "./change.ts";
import { busyRefusals } from "./clock.ts";
import { describe, type Event } from "./events.ts";
import { learningDifficulty } from "./learning-difficulty.ts";
import { breakConcentration } from "./running.ts";
import { switchesSchema } from "./sheet.ts";
import { spellSchema } from "./spell.ts";
import { plainTest } from "./step-rolls.ts";
import { has, readMagicParts, rollLabel, type Step, spellcastingParts, stepOf } from "./talents.ts";

const studySchema = z.object({
  caster: casterSchema,
  spell: spellSchema,
  switches: switchesSchema,
  /** The teacher's rank in the weaving talent of the spell's Discipline. 0 is learning from another's grimoire. */
  teacherRank: z._default(rankSchema, 0),
});
type StudyInput = z.output<typeof studySchema>;

interface Study {
  step: Step;
  difficulty: number;
  label: string;
  test: Roll<boolean>;
  lesson: { step: Step; rank: number; label: string; test: Roll<boolean>; helped: Roll<boolean> } | null;
}

export interface LearningOutcome {
  caster: Caster;
  learned: boolean;
  attempts: number;
  /** Recovery Tests given up. */
  givenUp: number;
}

function studyOf({ caster, spell, switches: { edition }, teacherRank: rank }: StudyInput): Study {
  const difficulty = learningDifficulty(spell.circle);
  const step = stepOf(readMagicParts(caster), edition);
  const casting = stepOf(spellcastingParts(caster), edition);
  const lesson = {
    step: casting,
    rank,
    label: rollLabel("Spellcasting Test to follow the teacher", casting),
    test: plainTest(casting.total, difficulty, edition),
    helped: plainTest(step.total, difficulty, edition, rank),
  };
  const label = rollLabel("Read and Write Magic Test", step);
  return {
    step,
    difficulty,
    label,
    test: plainTest(step.total, difficulty, edition),
    lesson: rank > 0 ? lesson : null,
  };
}

// ED-R23
function attempt({ label, test, lesson }: Study, table: Table<Event>): boolean {
  if (lesson === null) return table.roll(test, label, "ED-38");
  const followed = table.roll(lesson.test, lesson.label, "ED-41");
  table.note({ kind: "taught", bonus: followed ? lesson.rank : 0 });
  return table.roll(followed ? lesson.helped : test, label, "ED-38");
}

function studyRefusals({ caster, spell, teacherRank }: StudyInput): Refusal[] {
  const { name } = caster;
  const refusals = busyRefusals(caster);
  if (hasLearned(caster, spell))
    refusals.push({ reason: `${spell.name} is already in ${name}'s own grimoire.`, rule: "ED-36" });
  if (!has(caster.readMagic)) refusals.push({ reason: `${name} lacks Read and Write Magic.`, rule: "ED-38" });
  if (teacherRank > 0 && !has(caster.spellcasting)) {
    refusals.push({
      reason: `${name} lacks Spellcasting, so cannot follow a teacher. Learn from a grimoire instead.`,
      rule: "ED-41",
    });
  }
  return [...refusals, ...roomRefusals(caster, 1)];
}

export function roomRefusals(caster: Caster, spells: number): Refusal[] {
  if (caster.grimoire.length + spells <= MOST.grimoire) return [];
  return [{ reason: `A sheet's grimoire lists at most ${MOST.grimoire} spells.`, rule: "ED-S5" }];
}

function attemptRefusals(caster: Caster, giveUp: number): Refusal[] {
  const left = recoveryTestsLeft(caster);
  if (giveUp > left)
    return [{ reason: `${caster.name} has ${counted(left, "Recovery Test")} left to give up today.`, rule: "ED-40" }];
  if (!caster.studiedToday || giveUp > 0) return [];
  const wayOut = left > 0 ? "Give up a Recovery Test, or wait a day." : "Wait a day.";
  return [{ reason: `${caster.name} has made today's learning test. ${wayOut}`, rule: "ED-39" }];
}

/** Attempts to learn a spell until it is learned or the day's attempts run out. */
export const learn = defineProcedure({
  label: "Learn a spell",
  input: z.extend(studySchema, {
    /** The most Recovery Tests to give up for more attempts. Only those needed are spent. */
    giveUp: z._default(whole(0, MOST.recoveryTests), 0),
  }),
  refusals: (input) => [...studyRefusals(input), ...attemptRefusals(input.caster, input.giveUp)],
  plan(input) {
    const { id, name } = input.spell;
    const { caster, events } = breakConcentration(input.caster);
    const free = caster.studiedToday ? 0 : 1;
    const grimoire = [...caster.grimoire, { id, name }];
    return { caster, events, name, grimoire, free, most: free + input.giveUp, study: studyOf(input) };
  },
  preview: ({ study: { step, difficulty, lesson }, most, events }) => ({
    step,
    difficulty,
    teacher: lesson && { step: lesson.step, rank: lesson.rank },
    attempts: most,
    consequences: consequencesOf(events),
  }),
  run({ caster, events, name, grimoire, free, most, study }, table: Table<Event>): LearningOutcome {
    noteAll(events, table);
    let learned = false;
    let attempts = 0;
    while (!learned && attempts < most) {
      if (++attempts > free) table.note({ kind: "recovery-given-up" });
      learned = attempt(study, table);
      table.note({ kind: learned ? "learned" : "not-learned", spell: name });
    }
    const givenUp = attempts - free;
    const spent = { studiedToday: true, recoveryTestsUsed: caster.recoveryTestsUsed + givenUp };
    return {
      caster: { ...caster, ...spent, grimoire: learned ? grimoire : caster.grimoire },
      learned,
      attempts,
      givenUp,
    };
  },
  describe,
  measures: {
    result: categoryOf(
      "Result",
      [
        { value: "not-learned", label: "Not learned", tone: "bad" },
        { value: "learned", label: "Learned", tone: "good" },
      ],
      ({ learned }: LearningOutcome) => (learned ? "learned" : "not-learned"),
    ),
    learned: chanceOf("Learned", ({ learned }: LearningOutcome) => learned),
    givenUp: amountOf("Recovery Tests given up", ({ givenUp }: LearningOutcome) => givenUp),
  },
});

function chancesWithin(study: Study, attempts: number): number[] {
  let once = 0;
  branches(
    (table) => attempt(study, table),
    (learned, chance) => {
      if (learned) once += chance;
    },
  );
  return Array.from({ length: attempts }, (_, index) => {
    const missed = (index + 1) * Math.log1p(-Math.min(once, 1 - Number.EPSILON));
    return share(-Math.expm1(missed), Math.exp(missed));
  });
}

/** The chance of learning a spell within one attempt, two and so on, alone and with a teacher. */
export const learning = defineView({
  label: "Alone or with a teacher",
  input: z.extend(studySchema, { attempts: z._default(whole(1, 20), 3) }),
  of(input) {
    const { caster, attempts } = input;
    const study = studyOf(input);
    return {
      step: study.step,
      difficulty: study.difficulty,
      teacher: study.lesson && { step: study.lesson.step, rank: study.lesson.rank },
      alone: chancesWithin({ ...study, lesson: null }, attempts),
      taught: study.lesson && chancesWithin(study, attempts),
      attemptsLeftToday: Number(!caster.studiedToday) + recoveryTestsLeft(caster),
      refusals: studyRefusals(input),
    };
  },
});
