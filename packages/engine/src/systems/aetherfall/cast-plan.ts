import * as z from "zod";
import { whole } from "../../core/fields.ts";
import type { Choice, Itemised, Option } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import { type Area, shifted } from "./area.ts";
import { attemptSchema, castingTime } from "./attempt.ts";
import { backlashRoll, check } from "./backlash.ts";
import type { Caster } from "./caster.ts";
import { passMinutes } from "./clock.ts";
import type { Event } from "./events.ts";
import { type Price, priceOf, priceText } from "./price.ts";
import { type EffectRoll, effectOf, effectRoll } from "./spell-dice.ts";
import { castingTarget } from "./target.ts";
import { castingRoll, hardCap, type Rank, resultAt, stepsDown } from "./tiers.ts";
import { epLeft, exhaust, hpLeft } from "./tracks.ts";
import { RESULT_LABELS, RESULTS, type Result, TACTICS, type Tactic } from "./vocabulary.ts";

export const castSchema = attemptSchema.extend({
  /** A situational modifier to the casting target. A typed target ignores it. */
  modifier: whole(-500, 500).default(0),
  tactic: z.enum(TACTICS).default("keep"),
  /** The suggested answer when the spell asks whether a condition holds. */
  conditionsHold: z.boolean().default(true),
});
export type CastInput = z.output<typeof castSchema>;

export interface CastOutcome {
  caster: Caster;
  area: Area;
  rolled: Result;
  result: Result;
  pushed: boolean;
  exhaustion: number;
  epLeft: number;
  hpLeft: number;
  /** To overflow, the spell's own dice and the burn. */
  hpLost: number;
  backlash: boolean;
  wildEffect: boolean;
}

/** One way for a cast to end, worked out as far as it can be without dice. */
export interface Ending {
  option: Option;
  price: Price;
  events: Event[];
  effects: EffectRoll[];
  backlash: Roll<boolean>;
  /** The spell's own further check after backlash. */
  onBacklash: Roll<boolean> | null;
  accumulation: Event | null;
  /** The outcome if nothing more befalls the caster. */
  outcome: CastOutcome;
}

/** What a caster may do with one rolled result. The first ending keeps it. */
export interface Fork {
  endings: Ending[];
  choice: Choice | null;
}

export interface CastPlan {
  /** As things stand when the dice are thrown. */
  input: CastInput;
  opening: Event[];
  target: Itemised;
  time: Itemised | null;
  stepsDown: number;
  /** Null when a misread spell misfires with no roll. */
  roll: Roll<Rank> | null;
  rule: string;
  hpBefore: number;
  /** By rolled rank. */
  forks: Fork[];
}

// A ritual's minutes pass before its roll, and a declared spell brings the track to its count.
function atResolution(input: CastInput, time: Itemised | null, opening: Event[]): CastInput {
  const { caster, area, spell } = input;
  const { casting } = caster;
  const ready = { ...caster, casting: null, abandoned: false };
  if (spell.ritual) {
    const minutes = casting ? Math.max(0, casting.resolves - area.minute) : (time?.total ?? 0);
    const log = { note: (event: Event) => void opening.push(event) };
    return { ...input, ...passMinutes({ caster: ready, area }, minutes, "AF-81", log) };
  }
  if (!casting || casting.resolves <= area.count) return { ...input, caster: ready };
  opening.push({ kind: "clock", clock: "count", now: casting.resolves });
  return { ...input, caster: ready, area: { ...area, count: casting.resolves } };
}

function optionOf({ caster }: CastInput, price: Price, kept: boolean): Option {
  const tier = RESULT_LABELS[price.result];
  const detail = priceText(price);
  if (kept) return { value: "keep", label: `Keep ${tier}`, detail, rule: "AF-04" };
  if (price.pushed) return { value: "push", label: `Push to ${tier}`, detail, rule: "AF-73" };
  return caster.path === "wild"
    ? { value: price.result, label: `Suppress to ${tier}`, detail, rule: "AF-R8" }
    : { value: price.result, label: `Take ${tier}`, detail, rule: "AF-18" };
}

function endingOf(input: CastInput, rolled: Rank, rank: Rank): Ending {
  const { spell } = input;
  const price = priceOf(input, rank, rank > rolled);
  const { result, pushed, exhaustion } = price;
  const { text = null, dice } = effectOf(spell, result);
  const events: Event[] = [{ kind: "result", spell: spell.name, result, text }];
  const log = { note: (event: Event) => void events.push(event) };
  const caster = exhaust(input.caster, exhaustion.total, exhaustion.parts[0]?.rule ?? "AF-13", log);
  const area = shifted(input.area, price.accumulation);
  const further = rank > 0 ? spell.onBacklash : undefined;
  return {
    option: optionOf(input, price, rank === rolled),
    price,
    events,
    effects: dice.map((each) => effectRoll(each, input.conditionsHold)),
    backlash: backlashRoll(price.backlash),
    onBacklash: further ? check(further.chance, further.text, "nothing more happens") : null,
    accumulation: rank > 0 ? { kind: "balance", by: price.accumulation, balance: area.balance, rule: "AF-15" } : null,
    outcome: {
      caster,
      area,
      rolled: resultAt(rolled),
      result,
      pushed,
      exhaustion: exhaustion.total,
      epLeft: epLeft(caster),
      hpLeft: hpLeft(caster),
      hpLost: hpLeft(input.caster) - hpLeft(caster),
      backlash: false,
      wildEffect: false,
    },
  };
}

function suggestion(tactic: Tactic, endings: Ending[]): string {
  const wanted = endings.findLast(({ price }) => {
    if (tactic === "lowest") return !price.pushed;
    return price.pushed && (tactic === "push" || (tactic === "careful-push" && !price.incapacitates));
  });
  return wanted?.option.value ?? "keep";
}

function forkOf(input: CastInput, rolled: Rank, steps: number, cap: Rank): Fork {
  const endings = [endingOf(input, rolled, rolled)];
  for (let rank = rolled - 1; rank >= Math.max(1, rolled - steps); rank--) endings.push(endingOf(input, rolled, rank));
  if (rolled > 0 && rolled < cap) endings.push(endingOf(input, rolled, rolled + 1));
  if (endings.length === 1) return { endings, choice: null };
  const label = `Rolled ${RESULT_LABELS[resultAt(rolled)]}`;
  const options = endings.map(({ option }) => option);
  return { endings, choice: { label, options, suggested: suggestion(input.tactic, endings) } };
}

export function planCast(given: CastInput): CastPlan {
  const opening: Event[] = [];
  const time = castingTime(given);
  let input = atResolution(given, time, opening);
  const { caster, spell, switches } = input;

  const misread = caster.spells.some((known) => known.misread && known.id === spell.id);
  if (misread) {
    const spells = caster.spells.map((known) => (known.id === spell.id ? { ...known, misread: false } : known));
    input = { ...input, caster: { ...caster, spells } };
    opening.push({ kind: "misread", spell: spell.name });
  }

  const wild = caster.path === "wild";
  const target = castingTarget(input, input.modifier);
  const steps = wild && spell.noSuppression ? 0 : stepsDown(caster.path, target.total);
  const cap = RESULTS.indexOf(hardCap(target.total));
  return {
    input,
    opening,
    target,
    time,
    stepsDown: steps,
    roll: misread ? null : castingRoll(caster.path, target.total, switches.equalRoll, switches.wildTie),
    rule: wild ? "AF-26" : "AF-03",
    hpBefore: hpLeft(caster),
    forks: RESULTS.map((_, rolled) => forkOf(input, rolled, steps, cap)),
  };
}
