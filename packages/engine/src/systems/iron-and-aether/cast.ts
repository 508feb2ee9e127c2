import * as z from "zod/mini";
import { noteAll } from "../../core/log.ts";
import { defineProcedure, type Itemised, type Refusal, type Table } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import { percent } from "../../core/sums.ts";
import { type Outline, outlineOf } from "./area.ts";
import { type Charge, casterSchema } from "./caster.ts";
import { amended, apply, breaking, type Change, nextKey, passing, paying, starting, unchanged } from "./change.ts";
import { chargeOf } from "./charge.ts";
import { describe, type Event } from "./events.ts";
import { reachOf, saveDrOf } from "./figures.ts";
import { type MisfirePlan, planMisfire, rollMisfire } from "./misfire.ts";
import { type Order, orderSchema, switchesSchema } from "./order.ts";
import { castMeasures, type Outcome, outcomeOf, type Spent } from "./outcome.ts";
import { costOf, ladderOf, type Rung, rungOf } from "./payment.ts";
import { orderRefusals } from "./requirements.ts";
import { metres, spellSchema } from "./spell.ts";
import { aimRefusals, planStrike, runStrike, type Strike } from "./strike.ts";
import { figuresOf, type StrikeFigures } from "./strike-figures.ts";
import { tablesSchema } from "./tables.ts";
import { aimSchema } from "./target.ts";
import { provokes } from "./traits.ts";
import { GLYPH_DAYS, SECONDS } from "./vocabulary.ts";

const parties = { caster: casterSchema, spell: spellSchema, switches: z.prefault(switchesSchema, {}) };

export const beginInput = z.extend(orderSchema, { ...parties, enemyInMelee: z._default(z.boolean(), false) });

const completeInput = z.extend(aimSchema, {
  ...parties,
  tables: z.optional(tablesSchema),
  /** To the point of origin or the farthest target. */
  metres: z.optional(metres),
});

const castInput = z.extend(beginInput, completeInput.shape);

export type CastInput = z.output<typeof castInput>;

export interface CastPlan {
  input: CastInput;
  rung: Rung;
  charge: Charge;
  /** Up to and including the payment. */
  paid: Change;
  /** What the spell then leaves on the sheet. */
  settled: Change;
  spent: Spent;
  misfirePercent: number;
  misfires: Roll<boolean> | null;
  misfire: MisfirePlan | null;
  strike: Strike | null;
}

export interface CastPreview extends StrikeFigures {
  cost: Itemised;
  payment: Rung;
  ladder: Rung[];
  saveDr: Itemised;
  provokes: boolean;
  misfirePercent: number;
  outline: Outline | null;
  /** The Concentration spell that this one would end. */
  displaces: string | null;
}

function opening({ caster, spell, enemyInMelee }: z.output<typeof beginInput>): Change {
  const change = breaking(unchanged(caster), "action");
  return enemyInMelee && provokes(spell) ? amended(change, {}, { kind: "provoked" }) : change;
}

function settingGlyph(change: Change, charge: Charge, trap: NonNullable<Order["glyph"]>): Change {
  const seconds = (GLYPH_DAYS + trap.extraDays) * SECONDS.day;
  const moved = { east: 0, north: 0, up: 0 };
  const glyphs = [
    ...change.caster.glyphs,
    { ...trap, key: nextKey(change.caster), charge, secondsLeft: seconds, moved },
  ];
  return amended(change, { glyphs }, { kind: "glyph-set", name: charge.name, host: trap.host, seconds });
}

export function planCast(input: CastInput, secondsLeft?: number): CastPlan {
  const { spell, glyph, switches, tables } = input;
  const rung = rungOf(input);
  const charge = chargeOf(input, rung.mana);
  const strike = glyph ? null : planStrike(charge, input);
  const waited = passing(opening(input), secondsLeft ?? rung.seconds);
  const paid = paying(amended(waited, {}, { kind: "cast", name: spell.name, seconds: rung.seconds }), rung);
  const settled = glyph
    ? settingGlyph(unchanged(paid.caster), charge, glyph)
    : starting(unchanged(paid.caster), charge, strike?.damage ? strike.names : []);
  const misfirePercent = Math.min(100, Math.floor(switches.misfireFactor * rung.mana + 1e-9));
  return {
    input,
    rung,
    charge,
    paid,
    settled,
    spent: { caster: settled.caster, manaPaid: rung.mana, healthLost: rung.healthLost },
    misfirePercent,
    misfires: misfirePercent > 0 ? percent(misfirePercent) : null,
    misfire: misfirePercent > 0 ? planMisfire(tables) : null,
    strike,
  };
}

export function runCast(plan: CastPlan, table: Table<Event>): Outcome {
  noteAll(plan.paid.events, table);
  if (plan.misfires && table.roll(plan.misfires, "Misfire chance", "IA-R41")) {
    return outcomeOf({ ...plan.spent, caster: rollMisfire(plan.misfire, plan.paid.caster, table) }, "misfire");
  }
  const outcome = plan.strike ? runStrike(plan.strike, plan.spent, table) : outcomeOf(plan.spent, "full");
  noteAll(plan.settled.events, table);
  return outcome;
}

function previewCast({ input, rung, charge, strike, misfirePercent, paid }: CastPlan): CastPreview {
  const sustained = paid.caster.running.find((spell) => spell.charge.concentration);
  return {
    cost: costOf(input),
    payment: rung,
    ladder: ladderOf(input),
    saveDr: saveDrOf(input.caster),
    provokes: input.enemyInMelee && provokes(input.spell),
    misfirePercent,
    outline: outlineOf(charge.area),
    displaces: (charge.concentration && sustained?.charge.name) || null,
    ...(strike ? figuresOf(strike) : { damage: null, targets: [], portal: null }),
  };
}

export function castRefusals(input: CastInput): Refusal[] {
  const refusals = orderRefusals(input);
  if (input.glyph) return refusals;
  const reach = reachOf(input.caster, input.spell);
  if (reach !== null && (input.metres ?? 0) > reach) {
    refusals.push({
      reason: `${input.spell.name} reaches ${reach} m, not ${input.metres}. Move closer.`,
      rule: "IA-25",
    });
  }
  return [...refusals, ...aimRefusals(chargeOf(input, 0), input)];
}

/** Casts a spell from start to finish, at targets or into a glyph, with nothing coming in between. */
export const cast = defineProcedure({
  label: "Cast",
  input: castInput,
  refusals: castRefusals,
  plan: (input) => planCast(input),
  preview: previewCast,
  run: runCast,
  describe,
  measures: castMeasures,
});

/** Starts a cast that can then be hit, countered or interrupted. Nothing is paid until `complete` (IA-R6). */
export const begin = defineProcedure({
  label: "Begin casting",
  input: beginInput,
  refusals: orderRefusals,
  plan(input): Change {
    const { caster: _caster, spell, switches: _switches, enemyInMelee: _enemy, ...order } = input;
    const { mana, seconds } = rungOf(input);
    const casting = { spellId: spell.id, name: spell.name, manaDue: mana, secondsLeft: seconds, order };
    return amended(opening(input), { casting }, { kind: "begun", name: spell.name, mana, seconds });
  },
  run: apply,
  describe,
  measures: {},
});

function resumed(input: z.output<typeof completeInput>): CastInput {
  const order = input.caster.casting?.order as Order;
  return { ...input, ...order, caster: { ...input.caster, casting: null }, enemyInMelee: false };
}

/** Finishes the cast in progress as it was declared, wherever it is now aimed (IA-23, IA-45). */
export const complete = defineProcedure({
  label: "Complete the cast",
  input: completeInput,
  refusals: (input) =>
    input.caster.casting?.spellId === input.spell.id
      ? castRefusals(resumed(input))
      : [{ reason: `${input.spell.name} is not being cast. Begin it first.`, rule: "IA-R6" }],
  plan: (input) => planCast(resumed(input), input.caster.casting?.secondsLeft),
  preview: previewCast,
  run: runCast,
  describe,
  measures: castMeasures,
});
