import type { Itemised, Part } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import { counted } from "../../core/wording.ts";
import { type Attempt, progressOn, type Terms, takeUp, termsOf } from "./attempt.ts";
import { type Caster, readyConduit } from "./caster.ts";
import { lapseUntil } from "./clock.ts";
import { leaveEcho } from "./concentration.ts";
import type { Log, NiyalaEvent } from "./events.ts";
import { costOf, type Payment, paidEvent, paymentOf } from "./feedback.ts";
import { isCharge, sameName } from "./form.ts";
import { rangePart } from "./range.ts";
import { type Contest, contestsOf, type Resister, resistersOf } from "./resistance.ts";
import { isMaintained, type Running, type SpellRef } from "./running.ts";
import { attackSkill, castingSkill, type EffectRoll, effectRolls } from "./skill.ts";
import { gradedRoll, marginOf, passes, passRoll, verdictOf, WORST_TOTAL } from "./success.ts";
import { CARRIER_LABELS, type Verdict } from "./vocabulary.ts";

/** A change of state that was worked out ahead, with the events that tell of it. */
export interface Step {
  caster: Caster;
  events: NiyalaEvent[];
}

/** All that follows from one total of the casting roll, until another die is rolled. */
export interface Landing {
  verdict: Verdict;
  margin: number | null;
  payment: Payment;
  paid: Step;
  contests: Contest[];
  /** What is left if the spell takes effect, and if it does not. */
  worked: Step | undefined;
  wasted: Step | undefined;
}

export interface CastPlan {
  attempt: Attempt;
  terms: Terms;
  spell: SpellRef;
  /** Whether the spell and its echo are put on the sheet. Forecasts and lists do without, and so without margins. */
  recorded: boolean;
  /** The caster as the last manoeuvre ends. */
  ready: Step;
  manoeuvres: number;
  skill: Itemised;
  cost: Itemised;
  /** The listed cost of maintaining or repeating it. */
  upkeep: number;
  roll: Roll<number>;
  secondRoll: Roll<boolean> | null;
  attack: Itemised | null;
  attackRoll: Roll<boolean> | null;
  resisters: Resister[];
  subjects: number;
  effects: EffectRoll[];
  /** By total, each filled in when it is first rolled. */
  landings: (Landing | undefined)[];
}

function step(change: (log: Log) => Caster): Step {
  const events: NiyalaEvent[] = [];
  return { caster: change({ note: (event) => events.push(event) }), events };
}

export function planCast(attempt: Attempt, recorded = true): CastPlan {
  const terms = termsOf(attempt);
  const { form } = terms;
  const { id, name, discipline } = attempt.spell;
  const spell = { id, name, discipline };
  const manoeuvres = terms.manoeuvres ?? 1;
  const ready = step((log) => {
    const focused = takeUp(attempt, form, log);
    const done = lapseUntil(focused, focused.clock + Math.max(0, manoeuvres - progressOn(attempt, form)), log);
    log.note({ type: "concentrated", form: form.name, done: manoeuvres, needed: manoeuvres });
    return done;
  });
  const { caster } = ready;

  // A charge meets its range and its subject only when it is released.
  const charge = isCharge(form);
  const skill = castingSkill(caster, spell, attempt.manner, [
    rangePart(charge ? "none" : form.rangePenalty, attempt.distance, readyConduit(caster)?.reach ?? 0),
    { label: "Other modifiers", value: attempt.modifier, rule: "NI-04" },
  ]);
  const base = terms.cost ?? 0;
  const area = attempt.extraYards * (form.area?.costPerYard ?? 0);
  const listed: Part[] = [
    {
      label: attempt.cost !== undefined || attempt.improvised ? "The GM's cost" : "Listed cost",
      value: base,
      rule: "NI-90",
    },
    { label: `Radius widened by ${counted(attempt.extraYards, "yard")}`, value: area, rule: "NI-100" },
  ];
  const resisters = charge ? [] : resistersOf(attempt.subjects, form.resistedBy, attempt.manner === "pronounced");
  const by = terms.carrier === "conduit" ? "conduit" : "body";
  const attack = terms.touches && attempt.attack ? attackSkill(caster, by, []) : null;
  return {
    attempt,
    terms,
    spell,
    recorded,
    ready,
    manoeuvres,
    skill,
    cost: costOf(caster, spell, listed, attempt.tweaks.includes("economised")),
    upkeep: (charge ? base : (form.maintenance ?? base)) + area, // NI-30
    roll: gradedRoll(skill.total, recorded || resisters.length > 0),
    secondRoll: caster.calamities.unstableMagery ? passRoll(skill.total) : null,
    attack,
    attackRoll: attack && passRoll(attack.total),
    resisters,
    subjects: charge ? 1 : Math.max(1, attempt.subjects.length),
    effects: charge || form.qualities.includes("controlled") ? [] : effectRolls(form), // Rolled on each use instead.
    landings: new Array(WORST_TOTAL + 1).fill(undefined),
  };
}

/** NI-93, NI-94 */
function consumeMaterials(caster: Caster, materials: string[], log: Log): Caster {
  if (materials.length === 0) return caster;
  log.note({ type: "consumed", materials });
  if (!caster.hands) return caster;
  const hands = caster.hands.map((item) => ({ ...item }));
  for (const material of materials) {
    const item = hands.find(({ name, count }) => count > 0 && sameName(name, material));
    if (item) item.count--;
  }
  return { ...caster, hands };
}

export function landingOf(plan: CastPlan, total: number): Landing {
  const { form } = plan.terms;
  const { switches } = plan.attempt;
  const skill = plan.skill.total;
  const verdict = verdictOf(total, skill);
  const margin = passes(verdict) ? marginOf(total, skill) : null;
  const cost = margin === null ? switches.failedCastCost : plan.cost.total; // NI-R5, NI-H3
  const payment = paymentOf(plan.ready.caster, cost, switches);
  const paid = step((log) => {
    if (margin === null) log.note({ type: "failed", form: form.name, critical: verdict === "critical-failure" });
    if (verdict === "critical-success") log.note({ type: "critical" });
    if (cost > 0) log.note(paidEvent(payment, margin === null ? "NI-H3" : "NI-06"));
    const caster = { ...plan.ready.caster, tally: payment.tally };
    return verdict === "failure" ? caster : consumeMaterials(caster, form.materials, log);
  });
  const contests = margin === null ? [] : contestsOf(plan.resisters, skill, margin, switches.ruleOf16);
  const landing = { verdict, margin, payment, paid, contests, worked: undefined, wasted: undefined };
  plan.landings[total] = landing;
  return landing;
}

/** The spell as it would stand on the sheet, or null if it is instant. NI-27 */
export function runningOf(plan: CastPlan, margin: number): Running | null {
  const { attempt, terms, ready } = plan;
  const { form, duration, carrier } = terms;
  if (!duration) return null;
  const { clock, running } = ready.caster;
  const independent = attempt.tweaks.includes("independent");
  return {
    key: 1 + Math.max(0, ...running.map(({ key }) => key)),
    spell: plan.spell,
    form: form.name,
    qualities: form.qualities,
    obvious: form.obvious,
    skill: plan.skill.total,
    margin,
    paid: plan.cost.total,
    upkeep: plan.upkeep,
    economised: attempt.tweaks.includes("economised"),
    independent,
    renewable: form.renewable && !independent && !isCharge(form),
    duration,
    endsAt: clock + duration,
    damage: form.damage ?? null,
    healing: form.healing ?? null,
    charge: isCharge(form)
      ? {
          carrier,
          repeating: attempt.tweaks.includes("repeating"),
          readyAt: clock,
          resistedBy: form.resistedBy ?? null,
          pronounced: attempt.manner === "pronounced",
          range: typeof form.range === "number" ? form.range : null,
          rangePenalty: form.rangePenalty,
        }
      : null,
    observers: [],
  };
}

/** What a paid-for spell leaves behind: a running spell if it `holds`, and otherwise an echo. */
export function aftermathOf(plan: CastPlan, { paid: { caster }, margin }: Landing, holds: boolean): Step {
  const { attempt, terms } = plan;
  const form = terms.form.name;
  return step((log) => {
    if (!plan.recorded) return caster;
    if (holds && attempt.manner === "methodical") log.note({ type: "methodical" });
    for (const tweak of holds ? attempt.otherTweaks : []) log.note({ type: "tweaked", tweak });
    // An area stays in force even if all who stand in it now resist.
    const running = holds || terms.form.qualities.includes("area") ? runningOf(plan, margin ?? 0) : null;
    if (!running) return leaveEcho(caster, plan.spell, form, plan.cost.total, log);
    const seconds = running.duration;
    if (running.charge) log.note({ type: "charged", form, carrier: CARRIER_LABELS[terms.carrier], seconds });
    else log.note({ type: "started", form, seconds, maintained: isMaintained(running) });
    return { ...caster, running: [...caster.running, running] };
  });
}
