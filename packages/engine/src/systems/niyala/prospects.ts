import * as z from "zod/mini";
import { branches } from "../../core/branches.ts";
import { parse } from "../../core/errors.ts";
import type { AmountSummary, CategorySummary, ChanceSummary, WeightedBand } from "../../core/measures.ts";
import type { Refusal } from "../../core/procedure.ts";
import { defineView, type Outlook } from "../../core/system.ts";
import { tallyOf } from "../../core/tally.ts";
import { type Attempt, attemptSchema } from "./attempt.ts";
import { type CastPreview, cast, previewCast, runCast } from "./cast.ts";
import { type CastPlan, planCast } from "./cast-plan.ts";
import type { Caster } from "./caster.ts";
import { refuseAttempt } from "./refusals.ts";
import { effectRolls } from "./skill.ts";
import type { Spell } from "./spell.ts";
import type { Switches } from "./switches.ts";
import { MANNER_LABELS, MANNERS, TWEAK_LABELS, TWEAKS } from "./vocabulary.ts";

/** The exact headline odds of one way to cast. If it is refused, the figures suppose that it were allowed. */
export interface Prospect {
  bands: WeightedBand[];
  skill: number;
  cost: number;
  manoeuvres: number;
  duration: number;
  casts: number;
  takesEffect: number;
  /** Counting the chance that the cast fails and pays nothing. */
  calamity: number;
  meanPaid: number;
  refusals: Refusal[];
}

const { result, casts, takesEffect, calamity, paid } = cast.measures;
const HEADLINES = { result, casts, takesEffect, calamity, paid };

function prospectOf(plan: CastPlan): Prospect {
  const tally = tallyOf(HEADLINES);
  branches((table) => runCast(plan, table), tally.add);
  const found = tally.summaries();
  const chance = (name: string): number => (found[name] as ChanceSummary).chance;
  return {
    bands: (found.result as CategorySummary).bands,
    skill: plan.skill.total,
    cost: plan.cost.total,
    manoeuvres: plan.manoeuvres,
    duration: plan.terms.duration ?? 0,
    casts: chance("casts"),
    takesEffect: chance("takesEffect"),
    calamity: chance("calamity"),
    meanPaid: (found.paid as AmountSummary).mean,
    refusals: refuseAttempt(plan.attempt),
  };
}

/** A prospect with the terms of its skill and cost, and the gauge for a roll that succeeds. */
export interface Way extends Prospect {
  preview: CastPreview;
}

function prospectWith(attempt: Attempt, changes: Partial<Attempt>): Way {
  const plan = planCast({ ...attempt, ...changes }, false);
  return { ...prospectOf(plan), preview: previewCast(plan) };
}

/** The same cast in each manner, with each slotted tweak added, and against each subject alone. */
export const compare = defineView({
  label: "Ways to cast",
  input: attemptSchema,
  of: (attempt) => ({
    manners: MANNERS.map((manner) => ({ manner, label: MANNER_LABELS[manner], ...prospectWith(attempt, { manner }) })),
    tweaks: TWEAKS.map((tweak) => {
      const chosen = attempt.tweaks.includes(tweak);
      const tweaks = chosen ? attempt.tweaks : [...attempt.tweaks, tweak];
      return { tweak, label: TWEAK_LABELS[tweak], chosen, ...prospectWith(attempt, { tweaks }) };
    }),
    subjects: attempt.subjects.map((subject) => ({
      name: subject.name,
      takesEffect: prospectWith(attempt, { subjects: [subject] }).takesEffect,
    })),
  }),
});

const plainOptions = z.omit(attemptSchema, { caster: true, spell: true, switches: true });
let plain: Omit<Attempt, "caster" | "spell" | "switches"> | undefined;

/** The usual form, cast plainly at no distance on one subject who resists at 10. */
export function outlook({ caster }: { caster: Caster }, spell: Spell, switches: Switches): Outlook {
  plain ??= parse(plainOptions, {});
  const plan = planCast({ ...plain, caster, spell, switches }, false);
  const prospect = prospectOf(plan);
  const dice = effectRolls(plan.terms.form)[0]?.roll.distribution();
  return {
    bands: prospect.bands,
    chance: prospect.takesEffect,
    cost: plan.terms.cost === null ? null : prospect.meanPaid,
    risk: prospect.calamity,
    // A sum of dice is symmetric, so its mean lies midway between its ends.
    effect: dice ? ((dice.values[0] as number) + (dice.values.at(-1) as number)) / 2 : null,
    modifiers: plan.skill.parts,
    refusals: prospect.refusals,
  };
}
