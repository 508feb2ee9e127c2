import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { noteAll } from "../../core/log.ts";
import { amountOf, categoryOf, chanceOf } from "../../core/measures.ts";
import { defineProcedure, type Table } from "../../core/procedure.ts";
import { defineView } from "../../core/system.ts";
import { type Caster, casterSchema } from "./caster.ts";
import { consequencesOf } from "./change.ts";
import { describe, type Event } from "./events.ts";
import { breakConcentration } from "./running.ts";
import { switchesSchema } from "./sheet.ts";
import { LEVEL_BANDS } from "./spellcasting.ts";
import { chancesToReach, gradedTest, totalRoll } from "./step-rolls.ts";
import { stepNotation } from "./steps.ts";
import { SUCCESS_CONFIDENCE, thresholdsOf } from "./success-levels.ts";
import { rollLabel, stepOf } from "./talents.ts";
import { LEVELS, type Level } from "./vocabulary.ts";

// Penalties can take either figure under 1, where it counts as 1 (ED-R3, ED-S1).
const stepInput = z.object({ step: whole(-50, 500), switches: switchesSchema });
const anyDifficulty = whole(-50, 2000);

export interface TestOutcome {
  level: Level;
  caster?: Caster;
}

/** Any step against any difficulty. */
export const stepTest = defineProcedure({
  label: "Make a test",
  input: z.extend(stepInput, {
    difficulty: anyDifficulty,
    /** Whoever makes the test, since it breaks their concentration (ED-P12). */
    caster: z.optional(casterSchema),
  }),
  refusals: () => [],
  plan({ step: value, difficulty, switches: { edition }, caster }) {
    const step = stepOf([{ label: "Step", value }], edition);
    const tested = caster && breakConcentration(caster);
    return {
      step,
      edition,
      thresholds: thresholdsOf(difficulty, edition),
      label: rollLabel("Test", step),
      test: gradedTest(step.total, difficulty, edition),
      events: tested?.events ?? [],
      outcomes: LEVELS.map((level): TestOutcome => (tested ? { level, caster: tested.caster } : { level })),
    };
  },
  preview: ({ step, thresholds, edition, events }) => ({
    step,
    thresholds,
    confidence: SUCCESS_CONFIDENCE[edition],
    consequences: consequencesOf(events),
  }),
  run({ test, label, events, outcomes }, table: Table<Event>): TestOutcome {
    const grade = table.roll(test, label, "ED-R1");
    noteAll(events, table);
    return outcomes[grade] as TestOutcome;
  },
  describe,
  measures: {
    level: categoryOf("Result", LEVEL_BANDS, ({ level }: TestOutcome) => level),
    success: chanceOf("Success", ({ level }: TestOutcome) => level !== "failure"),
  },
});

/** Any step, for its total. */
export const stepRoll = defineProcedure({
  label: "Roll a step",
  input: stepInput,
  refusals: () => [],
  plan({ step: value, switches: { edition } }) {
    const step = stepOf([{ label: "Step", value }], edition);
    return { step, label: rollLabel("Roll", step), roll: totalRoll(step.total, edition, 0) };
  },
  preview: ({ step }) => ({ step }),
  run: ({ roll, label }, table: Table<Event>): { total: number } => ({ total: table.roll(roll, label, "ED-P1") }),
  describe,
  measures: { total: amountOf("Total", ({ total }: { total: number }) => total) },
});

const LONGEST_RANGE = 100;

function rangeOf(
  highest: number,
  from: number,
  to: number,
): z.ZodMiniPrefault<z.ZodMiniObject<{ from: z.ZodMiniNumber<number>; to: z.ZodMiniNumber<number> }>> {
  return z.prefault(
    z
      .object({ from: whole(1, highest), to: whole(1, highest) })
      .check(
        z.refine(
          (range) => range.to >= range.from && range.to - range.from < LONGEST_RANGE,
          `must run upwards, over at most ${LONGEST_RANGE} numbers`,
        ),
      ),
    { from, to },
  );
}

function numbersIn({ from, to }: { from: number; to: number }): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** The exact chance of each step against each difficulty. The default ranges fit one printed page. */
export const stepTable = defineView({
  label: "Step against difficulty",
  input: z.object({
    steps: rangeOf(200, 1, 30),
    difficulties: rangeOf(300, 2, 21),
    /** The level to reach. */
    level: z._default(z.enum(LEVELS.filter((level) => level !== "failure")), "average"),
    switches: switchesSchema,
  }),
  of({ steps, level, switches: { edition }, ...input }) {
    const difficulties = numbersIn(input.difficulties);
    const totals = difficulties.map((difficulty) => thresholdsOf(difficulty, edition)[level]);
    return {
      difficulties,
      /** The total that reaches the level at each difficulty. */
      totals,
      rows: numbersIn(steps).map((step) => ({
        step,
        dice: stepNotation(step, edition),
        chances: chancesToReach(step, totals, edition),
      })),
      confidence: SUCCESS_CONFIDENCE[edition],
    };
  },
});
