import { amountOf, type Band, categoryOf, chanceOf } from "../../core/measures.ts";
import { defineProcedure, type Itemised } from "../../core/procedure.ts";
import { attemptSchema, progressOn } from "./attempt.ts";
import { suffer } from "./calamity.ts";
import { aftermathOf, type CastPlan, landingOf, planCast, runningOf, type Step } from "./cast-plan.ts";
import { type Caster, runningAt } from "./caster.ts";
import { describe, type NiyalaTable } from "./events.ts";
import { feedbackMeasures, type Gauge, gaugeOf, type Paid, paymentOf, rollCalamity, upkeepOf } from "./feedback.ts";
import { levelOf, tweakSlots } from "./levels.ts";
import { refuseAttempt } from "./refusals.ts";
import { countResisting, type Resister } from "./resistance.ts";
import type { EffectRoll } from "./skill.ts";
import { WORST_TOTAL } from "./success.ts";
import type { Verdict } from "./vocabulary.ts";

export type CastResult = "critical-failure" | "failure" | "missed" | "resisted" | "partial" | "effect";

export interface CastOutcome extends Paid {
  result: CastResult;
  verdict: Verdict;
  /** The margin of success, or null after a failure. */
  margin: number | null;
  /** How many subjects it took effect on. */
  affected: number;
  /** The whole casting time, in seconds. */
  manoeuvres: number;
}

export interface CastPreview {
  form: string;
  skill: Itemised;
  cost: Itemised;
  /** Where the Tally lands, and the chance of each calamity, if the roll succeeds. */
  gauge: Gauge;
  manoeuvres: { needed: number; done: number };
  slots: { used: number; of: number };
  resisters: Resister[];
  attack: Itemised | null;
  /** Seconds, with 0 for instant. */
  duration: number;
  /** The cost to maintain or repeat it, where it can be. */
  upkeep: Itemised | null;
  radius: number | null;
  /** Running spells that end before the roll. To keep one that falls due, concentrate until then and maintain it. */
  ends: string[];
  /** Another cast under way, which this one would lose. */
  abandons: string | null;
}

function tell({ caster, events }: Step, table: NiyalaTable): Caster {
  for (let index = 0; index < events.length; index++) table.note(events[index] as Step["events"][number]);
  return caster;
}

export function runCast(plan: CastPlan, table: NiyalaTable): CastOutcome {
  tell(plan.ready, table);
  const total = table.roll(plan.roll, "Casting roll", "NI-04");
  let landing = plan.landings[total] ?? landingOf(plan, total);
  if (landing.verdict === "failure" && plan.secondRoll && !table.roll(plan.secondRoll, "Unstable Magery", "NI-R15")) {
    table.note({ type: "turned-critical" });
    landing = plan.landings[WORST_TOTAL] ?? landingOf(plan, WORST_TOTAL);
  }
  const { verdict, margin, payment } = landing;
  let caster = tell(landing.paid, table);
  let result: CastResult = verdict === "failure" ? "failure" : "critical-failure";
  let affected = 0;

  if (margin !== null) {
    const { subjects, effects } = plan;
    const form = plan.terms.form.name;
    const lands = plan.attackRoll === null || table.roll(plan.attackRoll, "Attack to touch", "NI-10");
    if (lands) affected = subjects - countResisting(landing.contests, table);
    if (affected > 0) {
      result = affected === subjects ? "effect" : "partial";
      table.note({ type: "effect", form, affected, subjects });
      for (let index = 0; index < effects.length; index++) {
        const { roll, label } = effects[index] as EffectRoll;
        table.report(roll, label);
      }
      landing.worked ??= aftermathOf(plan, landing, true);
      caster = tell(landing.worked, table);
    } else {
      result = lands ? "resisted" : "missed";
      table.note(lands ? { type: "resisted", form } : { type: "missed", form, kept: false });
      landing.wasted ??= aftermathOf(plan, landing, false);
      caster = tell(landing.wasted, table);
    }
  }

  const calamity = rollCalamity(payment, table); // NI-R11
  caster = suffer(caster, calamity, plan.spell, table);
  return { caster, result, verdict, margin, affected, paid: payment.cost, calamity, manoeuvres: plan.manoeuvres };
}

export function previewCast(plan: CastPlan): CastPreview {
  const { attempt, terms, skill, cost, resisters, attack } = plan;
  const { form } = terms;
  const { caster } = plan.ready;
  const running = runningOf(plan, 0);
  const done = progressOn(attempt, form);
  return {
    form: form.name,
    skill,
    cost,
    gauge: gaugeOf(paymentOf(caster, cost.total, attempt.switches)),
    manoeuvres: { needed: plan.manoeuvres, done: Math.min(done, plan.manoeuvres) },
    slots: {
      used: attempt.tweaks.length + attempt.otherTweaks.length,
      of: tweakSlots(levelOf(caster, plan.spell.id) ?? 0),
    },
    resisters,
    attack,
    duration: terms.duration ?? 0,
    upkeep: running?.renewable || running?.charge?.repeating ? upkeepOf(caster, running) : null,
    radius: form.area ? form.area.radius + attempt.extraYards : null,
    ends: attempt.caster.running.filter(({ key }) => !runningAt(caster, key)).map((each) => each.form),
    abandons: done > 0 ? null : (attempt.caster.casting?.form ?? null),
  };
}

const RESULTS: readonly Band<CastResult>[] = [
  { value: "critical-failure", label: "Critical failure", tone: "dire" },
  { value: "failure", label: "Fails", tone: "bad" },
  { value: "missed", label: "Misses", tone: "poor" },
  { value: "resisted", label: "Resisted", tone: "poor" },
  { value: "partial", label: "Some resist", tone: "fair" },
  { value: "effect", label: "Takes effect", tone: "good" },
];

const TOGETHER = [
  { value: "calamity", label: "A calamity and no effect", tone: "dire" },
  { value: "nothing", label: "No effect", tone: "bad" },
  { value: "both", label: "Takes effect, with a calamity", tone: "fair" },
  { value: "clean", label: "Takes effect cleanly", tone: "good" },
] as const;

/** Takes the Concentrate manoeuvres that are left, rolls, pays, meets any resistance and faces any calamity. */
export const cast = defineProcedure({
  label: "Cast",
  input: attemptSchema,
  refusals: refuseAttempt,
  plan: (attempt) => planCast(attempt),
  preview: previewCast,
  run: runCast,
  describe,
  measures: {
    result: categoryOf("Result", RESULTS, ({ result }: CastOutcome) => result),
    casts: chanceOf("Casts", ({ margin }: CastOutcome) => margin !== null),
    takesEffect: chanceOf("Takes effect", ({ affected }: CastOutcome) => affected > 0),
    criticalFailure: chanceOf("Critical failure", ({ verdict }: CastOutcome) => verdict === "critical-failure"),
    criticalSuccess: chanceOf("Critical success", ({ verdict }: CastOutcome) => verdict === "critical-success"),
    affected: amountOf("Subjects affected", ({ affected }: CastOutcome) => affected),
    together: categoryOf("Effect and calamity", TOGETHER, ({ affected, calamity }: CastOutcome) => {
      if (calamity === "2-8") return affected > 0 ? "clean" : "nothing";
      return affected > 0 ? "both" : "calamity";
    }),
    ...feedbackMeasures,
  },
});
