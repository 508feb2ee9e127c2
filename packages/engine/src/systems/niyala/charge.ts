import * as z from "zod/mini";
import { categoryOf, chanceOf } from "../../core/measures.ts";
import { defineProcedure, type Itemised, type Refusal } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { counted } from "../../core/wording.ts";
import { readyConduit, runningAt, withRunning } from "./caster.ts";
import { abandonCast, breakConcentration, endSpell } from "./concentration.ts";
import { describe, type NiyalaTable } from "./events.ts";
import { feedbackMeasures, gaugeOf, type Paid, paymentOf, payUpkeep, unpaid, upkeepOf } from "./feedback.ts";
import { rangePart } from "./range.ts";
import { conduitAdvice, refuseDead, refuseOnRunning } from "./refusals.ts";
import { contestsOf, countResisting, resistersOf, subjectSchema } from "./resistance.ts";
import type { Charge, Running } from "./running.ts";
import { attackSkill, effectRolls } from "./skill.ts";
import { modifier, yards } from "./spell.ts";
import { passRoll } from "./success.ts";
import { findRunning, runningFields } from "./upkeep.ts";

const releaseSchema = z.object({
  ...runningFields,
  /** An "attack" is rolled, and throws a missile. A "hit" or a "parry" has already struck. A "shot" needs a firearm. */
  by: z._default(z.enum(["attack", "shot", "hit", "parry"]), "attack"),
  /** Yards to a missile's target. */
  distance: z._default(yards, 0),
  /** Any other modifier to the attack roll. */
  modifier: z._default(modifier, 0),
  subject: z.prefault(subjectSchema, {}),
  /** Whether to suggest paying again for a Repeating charge. */
  repeat: z._default(z.boolean(), true),
});
type Release = z.output<typeof releaseSchema>;

export interface Released extends Paid {
  result: "missed" | "resisted" | "effect";
}

function refuseRelease({ caster, by, distance }: Release, { form, qualities, charge }: Running): Refusal[] {
  if (!charge) return [{ reason: `${form} is not a charge.`, rule: "NI-96" }];
  const missile = qualities.includes("missile");
  const conduit = readyConduit(caster);
  const range = charge.range ?? Number.POSITIVE_INFINITY;
  return [
    ...refuseDead(caster),
    ...refuseIf(charge.readyAt > caster.clock, "NI-71", `${form} returns next turn. Advance the clock by a second.`),
    ...refuseIf(
      charge.carrier === "conduit" && !conduit,
      "NI-R26",
      `${form} is on a conduit. ${conduitAdvice(caster)}`,
    ),
    ...refuseIf(missile && (by === "hit" || by === "parry"), "NI-99", `${form} must be thrown or shot.`),
    ...refuseIf(
      by === "shot" && !(missile && conduit?.firearm),
      "NI-99",
      "Only a missile charge can be shot, and only from an attuned Conduit Firearm.",
    ),
    ...refuseIf(missile && distance > range, "NI-92", `${form} reaches only ${counted(range, "yard")}.`),
  ];
}

function attackOf({ caster, by, distance, modifier }: Release, missile: boolean, charge: Charge): Itemised | null {
  if (by === "hit" || by === "parry") return null;
  const other = { label: "Other modifiers", value: modifier };
  if (!missile) return attackSkill(caster, charge.carrier === "conduit" ? "conduit" : "body", [other]);
  const range = rangePart(charge.rangePenalty, distance, readyConduit(caster)?.reach ?? 0);
  return attackSkill(caster, "missile", [range, other]);
}

const RESULTS = [
  { value: "missed", label: "Misses", tone: "bad" },
  { value: "resisted", label: "Resisted", tone: "poor" },
  { value: "effect", label: "Takes effect", tone: "good" },
] as const;

/** Releases a charge into what it strikes. The subject resists against the margin that it was cast with. */
export const release = defineProcedure({
  label: "Release a charge",
  input: releaseSchema,
  refusals: (input) => refuseOnRunning(input.caster, input.key, (running) => refuseRelease(input, running)),
  plan(input) {
    const { caster, running, switches } = findRunning(input);
    const charge = running.charge as Charge;
    const missile = running.qualities.includes("missile");
    const resisters = resistersOf([input.subject], charge.resistedBy, charge.pronounced);
    const attack = attackOf(input, missile, charge);
    return {
      ...input,
      running,
      charge,
      missile,
      resisters,
      attack,
      attackRoll: attack && passRoll(attack.total),
      contests: contestsOf(resisters, running.skill, running.margin, switches.ruleOf16),
      effects: effectRolls(running),
      cost: charge.repeating ? upkeepOf(caster, running) : null,
    };
  },
  preview: ({ caster, attack, resisters, running, cost, switches }) => ({
    attack,
    resisters,
    margin: running.margin,
    repeating: cost && { cost, gauge: gaugeOf(paymentOf(caster, cost.total, switches)) },
  }),
  run(plan, table: NiyalaTable): Released {
    const { running, charge, missile, attackRoll, cost } = plan;
    const { form } = running;
    const caster =
      plan.by === "parry" ? breakConcentration(plan.caster, "active-defence", table) : abandonCast(plan.caster, table);

    let result: Released["result"] = "effect";
    if (attackRoll && !table.roll(attackRoll, "Attack", missile ? "NI-99" : "NI-96")) {
      result = "missed";
      table.note({ type: "missed", form, kept: !missile });
      if (!missile) return { ...unpaid(caster), result };
    } else if (countResisting(plan.contests, table) > 0) {
      result = "resisted";
      table.note({ type: "resisted", form });
    } else {
      table.note({ type: "effect", form, affected: 1, subjects: 1 });
      for (const { roll, label } of plan.effects) table.report(roll, label);
    }

    if (!runningAt(caster, running.key)) return { ...unpaid(caster), result };
    const answer =
      cost &&
      table.choose({
        label: `Repeat ${form}?`,
        options: [
          { value: "repeat", label: "Pay again", detail: `${cost.total} Feedback`, rule: "NI-71" },
          { value: "stop", label: "Let it go", detail: "Free" },
        ],
        suggested: plan.repeat ? "repeat" : "stop",
      });
    if (answer !== "repeat") return { ...unpaid(endSpell(caster, running, "spent", table)), result };
    table.note({ type: "recharged", form });
    const readyAt = caster.clock + 1;
    const again = withRunning(caster, {
      ...running,
      endsAt: readyAt + running.duration,
      charge: { ...charge, readyAt },
    });
    return { ...payUpkeep(again, running, plan.switches, table), result };
  },
  describe,
  measures: {
    result: categoryOf("Result", RESULTS, ({ result }: Released) => result),
    takesEffect: chanceOf("Takes effect", ({ result }: Released) => result === "effect"),
    ...feedbackMeasures,
  },
});
