import { noteAll } from "../../core/log.ts";
import { amountOf, categoryOf, chanceOf, type Measures } from "../../core/measures.ts";
import { defineProcedure, type Itemised, type Refusal, type Table } from "../../core/procedure.ts";
import { attemptRefusals, castingTime, timeRefusals } from "./attempt.ts";
import { burn, WILD_EFFECT_CHECK } from "./backlash.ts";
import { type CastInput, type CastPlan, castSchema, planCast } from "./cast-plan.ts";
import { busyRefusals } from "./clock.ts";
import type { CastOutcome, Ending } from "./ending.ts";
import { describe, type Event } from "./events.ts";
import type { Fork, Offer } from "./fork.ts";
import { afflict, rollFace } from "./residue.ts";
import { effectOf, meanPotency, rollEffects } from "./spell-dice.ts";
import { hardCap, marginsOf } from "./tiers.ts";
import { epLeft, hpLeft } from "./tracks.ts";
import { RESULT_BANDS, RESULTS, type Result, type Tier } from "./vocabulary.ts";
import { PERMANENT } from "./wild-effects.ts";

export interface CastPreview {
  target: Itemised;
  /** Counts, or minutes for a ritual. */
  time: Itemised | null;
  ritual: boolean;
  hardCap: Tier;
  stepsDown: number;
  /** From a misfire up. */
  ladder: Rung[];
}

export interface Rung {
  rolled: Result;
  /** The faces of the kept die that give this result, or null if none does. */
  faces: { from: number; to: number } | null;
  /** The mean damage or healing of a fired spell. */
  potency: number | null;
  /** What may be done with this result, by the values of the choice. The first keeps it. */
  options: Offer[];
}

/** The casting roll, and the choice that it leaves. */
export function rollFork(plan: CastPlan, table: Table<Event>): Fork {
  return plan.forks[plan.roll ? table.roll(plan.roll, "Casting roll", plan.rule) : 0] as Fork;
}

/** The rest of a cast, once its tier is settled. */
export function rollOutcome(plan: CastPlan, ending: Ending, table: Table<Event>): CastOutcome {
  const { outcome } = ending;
  noteAll(ending.events, table);
  let caster = rollEffects(ending.effects, outcome.caster, table);
  const backlash = table.roll(ending.backlash, "Backlash", "AF-35");
  let wildEffect = false;
  if (backlash) {
    caster = burn(caster, table);
    wildEffect = table.roll(WILD_EFFECT_CHECK, "Wild effect check", "AF-42");
    if (wildEffect && plan.rollWildEffect) caster = afflict(caster, rollFace(table), table);
    if (ending.onBacklash) table.report(ending.onBacklash, "After backlash", "AF-S7");
  }
  if (ending.accumulation) table.note(ending.accumulation);

  if (caster === outcome.caster) return outcome;
  const hp = hpLeft(caster);
  return {
    caster,
    area: outcome.area,
    rolled: outcome.rolled,
    result: outcome.result,
    pushed: outcome.pushed,
    exhaustion: outcome.exhaustion,
    epLeft: epLeft(caster),
    hpLeft: hp,
    hpLost: Math.max(0, plan.hpBefore - hp),
    backlash,
    wildEffect,
  };
}

function runCast(plan: CastPlan, table: Table<Event>): CastOutcome {
  noteAll(plan.opening, table);
  const fork = rollFork(plan, table);
  return rollOutcome(plan, fork.endingAt(fork.settle(table)), table);
}

export function castRefusals(input: CastInput): Refusal[] {
  const { caster, spell } = input;
  const refusals = attemptRefusals(input);
  if (caster.casting?.id === spell.id) return refusals;
  return refusals.concat(busyRefusals(caster), spell.ritual ? timeRefusals(input) : []);
}

function previewCast({ given, target, stepsDown, forks }: CastPlan): CastPreview {
  const { spell, switches } = given;
  const highest = [100, ...Object.values(marginsOf(switches.equalRoll)).map((margin) => target.total - margin), 0];
  const ladder = RESULTS.map((rolled, rank): Rung => {
    const from = Math.max(1, (highest[rank + 1] as number) + 1);
    const to = Math.min(100, highest[rank] as number);
    return {
      rolled,
      faces: from <= to ? { from, to } : null,
      potency: rank > 0 ? meanPotency(effectOf(spell, rolled)) : null,
      options: (forks[rank] as Fork).options,
    };
  });
  return { target, time: castingTime(given), ritual: spell.ritual, hardCap: hardCap(target.total), stepsDown, ladder };
}

const MEASURES = {
  result: categoryOf("Result", RESULT_BANDS, (outcome: CastOutcome) => outcome.result),
  rolled: categoryOf("Rolled result", RESULT_BANDS, (outcome: CastOutcome) => outcome.rolled),
  exhaustion: amountOf("Exhaustion", (outcome: CastOutcome) => outcome.exhaustion),
  epLeft: amountOf("EP left", (outcome: CastOutcome) => outcome.epLeft),
  hpLost: amountOf("HP lost", (outcome: CastOutcome) => outcome.hpLost),
  backlash: chanceOf("Backlash", (outcome: CastOutcome) => outcome.backlash),
  wildEffect: chanceOf("Wild effect", (outcome: CastOutcome) => outcome.wildEffect),
  incapacitated: chanceOf("Incapacitated", (outcome: CastOutcome) => outcome.epLeft === 0),
  collapsed: chanceOf("Collapse", (outcome: CastOutcome) => outcome.hpLeft === 0),
};
const OWN = new Set<unknown>(Object.values(MEASURES));

// Which wild effect comes multiplies the branches by ten, and these measures feel it only if it turns permanent.
function planFor(input: CastInput, only?: Measures<never>): CastPlan {
  for (const name in only) if (!OWN.has(only[name])) return planCast(input);
  return planCast(input, !only || input.caster.residue.some(({ stage }) => stage === PERMANENT - 1));
}

/** Casts a spell at once, or resolves the one that was declared. */
export const cast = defineProcedure({
  label: "Cast",
  input: castSchema,
  refusals: castRefusals,
  plan: planFor,
  preview: previewCast,
  run: runCast,
  describe,
  measures: MEASURES,
});
