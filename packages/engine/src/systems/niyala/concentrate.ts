import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { chanceOf } from "../../core/measures.ts";
import { defineProcedure } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { attemptSchema, progressOn, takeUp, termsOf } from "./attempt.ts";
import { previewCast } from "./cast.ts";
import { planCast } from "./cast-plan.ts";
import { type Caster, injured, MOST, sheetFields } from "./caster.ts";
import { upkeepTactic, wait } from "./clock.ts";
import { breakConcentration, concentrateThroughDamage, concentrationTarget, isConcentrating } from "./concentration.ts";
import { describe, type NiyalaTable } from "./events.ts";
import { feedbackMeasures, type Paid } from "./feedback.ts";
import { refuseAttempt, refuseDead } from "./refusals.ts";
import { manoeuvres } from "./spell.ts";
import { INTERRUPTIONS } from "./vocabulary.ts";

/** Spends Concentrate manoeuvres on a form without rolling, so that the world can act in between. `cast` finishes it. */
export const concentrate = defineProcedure({
  label: "Concentrate",
  input: z.extend(attemptSchema, { manoeuvres: z._default(manoeuvres, 1), upkeep: upkeepTactic }),
  refusals(input) {
    const { form, manoeuvres: needed } = termsOf(input);
    const complete = needed !== null && progressOn(input, form) >= needed;
    return [...refuseAttempt(input), ...refuseIf(complete, "NI-03", `${form.name} needs no more manoeuvres. Cast it.`)];
  },
  plan: (input) => input,
  preview: (input) => previewCast(planCast(input)),
  run(input, table: NiyalaTable): Paid {
    const terms = termsOf(input);
    const form = terms.form.name;
    const needed = terms.manoeuvres ?? 1;
    const before = progressOn(input, terms.form);
    const seconds = Math.min(input.manoeuvres, needed - before);
    // The cast is on the sheet while the time passes, since a burn from upkeep can break it.
    const begun = { id: input.spell.id, name: input.spell.name, form, needed, done: before + seconds };
    const waited = wait({ ...takeUp(input, terms.form, table), casting: begun }, seconds, input, table);
    if (!waited.caster.casting) return waited;
    const done = before + waited.caster.clock - input.caster.clock;
    table.note({ type: "concentrated", form, done, needed });
    return { ...waited, caster: { ...waited.caster, casting: { ...begun, done } } };
  },
  describe,
  measures: feedbackMeasures,
});

export interface Interrupted {
  caster: Caster;
  broken: boolean;
}

/** Something that may break concentration, during a manoeuvre or between turns. NI-15 */
export const interrupt = defineProcedure({
  label: "Interrupt",
  input: z.object({
    ...sheetFields,
    cause: z.enum(INTERRUPTIONS),
    /** HP lost, when the cause is damage. */
    damage: z._default(whole(1, MOST.hp), 1),
  }),
  refusals: ({ caster }) => refuseDead(caster),
  plan: (input) => input,
  preview: ({ caster, cause }) => ({
    target: cause === "damage" && isConcentrating(caster) ? concentrationTarget(caster) : null,
  }),
  run({ caster: before, cause, damage }, table: NiyalaTable): Interrupted {
    let caster = before;
    if (cause === "damage") {
      caster = injured(caster, damage);
      table.note({ type: "hurt", damage, hp: caster.maxHp - caster.injury, burn: false });
    }
    if (!isConcentrating(caster)) {
      table.note({ type: "unbothered" });
      return { caster, broken: false };
    }
    caster = cause === "damage" ? concentrateThroughDamage(caster, table) : breakConcentration(caster, cause, table);
    return { caster, broken: !isConcentrating(caster) };
  },
  describe,
  measures: { broken: chanceOf("Concentration breaks", ({ broken }: Interrupted) => broken) },
});
