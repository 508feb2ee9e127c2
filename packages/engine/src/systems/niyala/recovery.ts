import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { amountOf } from "../../core/measures.ts";
import { defineProcedure } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { activeRituals, type Caster, MOST, sheetFields } from "./caster.ts";
import { upkeepTactic, wait } from "./clock.ts";
import { abandonCast } from "./concentration.ts";
import { describe, type NiyalaTable } from "./events.ts";
import { feedbackMeasures, type Paid, withTally } from "./feedback.ts";
import { refuseDead } from "./refusals.ts";
import { feedback } from "./running.ts";
import { DAY, HOUR, LONGEST } from "./time.ts";

const RITUAL_RELIEF = 30;
const RITUAL_DRAWBACKS = 10 * HOUR;

export function untilNewDay({ clock }: Caster): number {
  return DAY - (clock % DAY);
}

/** Moves the caster's clock on: spells fall due, echoes and drawbacks fade, and each new day lowers the Tally. */
export const advance = defineProcedure({
  label: "Advance the clock",
  input: z.object({
    ...sheetFields,
    /** Leave it out to go to the start of the next day. */
    seconds: z.optional(whole(1, LONGEST)),
    upkeep: upkeepTactic,
  }),
  refusals: () => [],
  plan: (input) => ({ ...input, seconds: input.seconds ?? untilNewDay(input.caster) }),
  preview: ({ caster, seconds }) => ({
    seconds,
    until: caster.clock + seconds,
    due: caster.running.filter(({ endsAt }) => endsAt <= caster.clock + seconds).map(({ form }) => form),
  }),
  run(plan, table: NiyalaTable): Paid {
    const waited = wait(abandonCast(plan.caster, table), plan.seconds, plan, table);
    const { clock } = waited.caster;
    table.note({ type: "waited", seconds: clock - plan.caster.clock, clock });
    return waited;
  },
  describe,
  measures: feedbackMeasures,
});

const tallyMeasure = { tally: amountOf("Tally afterwards", ({ caster }: { caster: Caster }) => caster.tally) };

/** Takes 30 off the Tally, for ten hours of drawbacks. NI-52, NI-56 */
export const ritual = defineProcedure({
  label: "Perform the ritual",
  input: z.object(sheetFields),
  refusals: ({ caster }) => [
    ...refuseDead(caster),
    ...refuseIf(
      caster.rituals.length >= MOST.rituals,
      "NI-R19",
      `A sheet holds at most ${MOST.rituals} rituals at once. Wait for one to wear off.`,
    ),
  ],
  plan: ({ caster }) => ({
    caster,
    to: Math.max(0, caster.tally - RITUAL_RELIEF),
    until: caster.clock + RITUAL_DRAWBACKS,
  }),
  preview: ({ caster, to, until }) => ({ from: caster.tally, to, until }),
  run({ caster: before, to, until }, table: NiyalaTable): { caster: Caster } {
    const caster = { ...withTally(before, to, "ritual", table), rituals: [...before.rituals, until] };
    table.note({ type: "drawbacks", rituals: activeRituals(caster), until });
    return { caster };
  },
  describe,
  measures: tallyMeasure,
});

/** Corrects the Tally by hand. It rolls nothing, and at 0 it ends every calamity. */
export const setTally = defineProcedure({
  label: "Set the Tally",
  input: z.object({ ...sheetFields, tally: feedback }),
  refusals: () => [],
  plan: (input) => input,
  run: ({ caster, tally }, table: NiyalaTable): { caster: Caster } => ({
    caster: withTally(caster, tally, "hand", table),
  }),
  describe,
  measures: tallyMeasure,
});
