import * as z from "zod/mini";
import { defineProcedure } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { type Caster, runningAt, sheetFields } from "./caster.ts";
import { renew, upkeepTactic, wait } from "./clock.ts";
import { abandonCast, endSpell } from "./concentration.ts";
import { describe, type NiyalaTable } from "./events.ts";
import { feedbackMeasures, gaugeOf, type Paid, paymentOf, unpaid, upkeepOf } from "./feedback.ts";
import { refuseDead, refuseOnRunning } from "./refusals.ts";
import { type Running, runningKey } from "./running.ts";
import { effectRolls } from "./skill.ts";
import { spanText } from "./time.ts";

/** What an action on one running spell takes. */
export const runningFields = { ...sheetFields, key: runningKey };

/** Plans such an action. Its refusals have already shown that the spell is there. */
export function findRunning<Input extends { caster: Caster; key: number }>(input: Input): Input & { running: Running } {
  return { ...input, running: runningAt(input.caster, input.key) as Running };
}

/** Pays to restart a spell that has fallen due. */
export const maintain = defineProcedure({
  label: "Maintain",
  input: z.object(runningFields),
  refusals: ({ caster, key }) =>
    refuseOnRunning(caster, key, ({ form, independent, renewable, endsAt }) => {
      if (independent) return [{ reason: `${form} is Independent, and cannot be maintained.`, rule: "NI-R25" }];
      if (!renewable) return [{ reason: `${form} cannot be maintained. Cast it again.`, rule: "NI-29" }];
      const early = `${form} falls due in ${spanText(endsAt - caster.clock)}. Advance the clock until then.`;
      return [...refuseDead(caster), ...refuseIf(endsAt > caster.clock, "NI-29", early)];
    }),
  plan: (input) => findRunning(input),
  preview({ caster, running, switches }) {
    const cost = upkeepOf(caster, running);
    return { cost, gauge: gaugeOf(paymentOf(caster, cost.total, switches)) };
  },
  run: ({ caster, running, switches }, table: NiyalaTable): Paid => renew(caster, running, switches, table),
  describe,
  measures: feedbackMeasures,
});

/** Ends a running spell. Cancelling takes a Concentrate action, unless it is a charge or has fallen due. */
export const end = defineProcedure({
  label: "End a spell",
  input: z.object({
    ...runningFields,
    how: z._default(z.enum(["cancelled", "dispelled", "own-rule"]), "cancelled"),
    upkeep: upkeepTactic,
  }),
  refusals: ({ caster, key, how }) =>
    refuseOnRunning(caster, key, ({ form, independent }) => {
      if (how !== "cancelled") return [];
      const reason = `${form} is Independent, and cannot be cancelled. Wait for it to end, or have it dispelled.`;
      return [...refuseDead(caster), ...refuseIf(independent, "NI-R25", reason)];
    }),
  plan: (input) => findRunning(input),
  run(plan, table: NiyalaTable): Paid {
    const { caster, running, how } = plan;
    if (how !== "cancelled") return unpaid(endSpell(caster, running, how, table));
    if (running.charge) return unpaid(endSpell(caster, running, "dismissed", table));
    if (running.endsAt <= caster.clock) return unpaid(endSpell(caster, running, "expired", table));
    const waited = wait(abandonCast(caster, table), 1, plan, table);
    return runningAt(waited.caster, running.key)
      ? { ...waited, caster: endSpell(waited.caster, running, how, table) }
      : waited;
  },
  describe,
  measures: feedbackMeasures,
});

/** Uses a Controlled spell, for a Concentrate action. */
export const control = defineProcedure({
  label: "Use a Controlled spell",
  input: z.object({ ...runningFields, upkeep: upkeepTactic }),
  refusals: ({ caster, key }) =>
    refuseOnRunning(caster, key, ({ form, qualities, endsAt }) => [
      ...refuseDead(caster),
      ...refuseIf(!qualities.includes("controlled"), "NI-102", `${form} is not a Controlled form.`),
      ...refuseIf(endsAt <= caster.clock, "NI-29", `${form} has fallen due. Maintain it first.`),
    ]),
  plan: (input) => findRunning(input),
  run(plan, table: NiyalaTable): Paid {
    const caster = abandonCast(plan.caster, table);
    table.note({ type: "controlled", form: plan.running.form });
    for (const { roll, label } of effectRolls(plan.running)) table.report(roll, label);
    return wait(caster, 1, plan, table);
  },
  describe,
  measures: feedbackMeasures,
});
