import * as z from "zod";
import { type Band, type CategoryMeasure, categoryOf, share, type WeightedBand } from "../../core/measures.ts";
import { type Choice, type Itemised, itemise, type Part, type Table } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import type { Caster } from "./caster.ts";
import { type DiceSettings, degreeRoll, type Throw, throwOf } from "./dice.ts";
import type { AgateEvent } from "./log.ts";
import {
  AVERTED,
  CATASTROPHE,
  capOf,
  ENDINGS,
  type Ending,
  PARTIAL,
  SETBACK,
  SUCCESS,
  strainAfter,
  TRIUMPH,
} from "./strain.ts";
import { DEGREES, type Degree } from "./vocabulary.ts";

/** Which failures to buy off with Strain, when nobody is asked. */
export const tactics = z
  .object({ paySetback: z.boolean().default(false), payCatastrophe: z.boolean().default(false) })
  .prefault({});
export type Tactics = z.output<typeof tactics>;

/** A degree rolled at a real table, taken in place of the stand-in dice (AG-R1). */
export const tableDegree = z.enum(DEGREES).optional();

export const DEGREE_BANDS: readonly Band<Degree>[] = [
  { value: "catastrophe", label: "Catastrophe", tone: "dire" },
  { value: "setback", label: "Setback", tone: "poor" },
  { value: "success", label: "Success", tone: "good" },
  { value: "triumph", label: "Triumph", tone: "great" },
];

export const degreeMeasure: CategoryMeasure<{ degree: Degree }, Degree> = categoryOf(
  "Degree",
  DEGREE_BANDS,
  ({ degree }) => degree,
);

/** One Skill check, itemised. */
export interface Check {
  skill: Part;
  difficulty: Itemised;
  effectiveRank: Itemised;
  pool: Itemised;
  throw: Throw;
}

export interface CheckTerms {
  skill: Part;
  difficulty: Part[];
  bonuses: Part[];
  foci: boolean;
  circleHindrances?: number;
  sacrificed?: number;
}

export function boonsOf({ extra }: Caster, foci: boolean): number {
  return extra.boons + Number(foci);
}

/** The pool before any sacrifice, and before it is held to one die. */
function poolParts({ extra }: Caster, foci: boolean, circleHindrances: number): Part[] {
  return [
    { label: "Base dice", value: 2, rule: "AG-12" },
    { label: "Foci", value: Number(foci), rule: "AG-06" },
    { label: "Other Boons", value: extra.boons, rule: "AG-S7" },
    { label: "Hindrances", value: 0 - extra.hindrances, rule: "AG-S7" },
    { label: "Unpaid Setbacks in the Circle", value: 0 - circleHindrances, rule: "AG-R27" },
  ];
}

export function poolOf(caster: Caster, foci: boolean, circleHindrances = 0, sacrificed = 0): Itemised {
  const parts = poolParts(caster, foci, circleHindrances);
  parts.push({ label: "Sacrificed", value: 0 - sacrificed, rule: "AG-18" });
  const short = Math.max(0, 1 - itemise(parts).total);
  return itemise([...parts, { label: "One die always remains", value: short, rule: "AG-S1" }]);
}

export function checkOf(caster: Caster, terms: CheckTerms, settings: DiceSettings): Check {
  const { skill, bonuses, foci, circleHindrances, sacrificed } = terms;
  const difficulty = itemise(terms.difficulty);
  const effectiveRank = itemise([
    skill,
    { label: "Difficulty", value: 0 - difficulty.total, rule: "AG-R2" },
    ...bonuses,
    { label: "Feats, Rooms and ley lines", value: caster.extra.effectiveRank, rule: "AG-S7" },
  ]);
  const pool = poolOf(caster, foci, circleHindrances, sacrificed);
  return { skill, difficulty, effectiveRank, pool, throw: throwOf(pool.total, effectiveRank.total, settings) };
}

export interface DegreeOdds {
  chances: Record<Degree, number>;
  bands: WeightedBand<Degree>[];
  /** The chance of a Success or Triumph. */
  works: number;
}

/** The odds of a throw, before any Strain is paid. */
export function degreeOdds(thrown: Throw): DegreeOdds {
  const { values, chances: weights } = degreeRoll(thrown).distribution();
  const chances = { catastrophe: 0, setback: 0, success: 0, triumph: 0 };
  values.forEach((degree, index) => {
    chances[degree] = share(
      weights[index] as number,
      weights.reduce((rest, weight, at) => (at === index ? rest : rest + weight), 0),
    );
  });
  const bands = DEGREE_BANDS.map((band) => ({ ...band, chance: chances[band.value] }));
  return { chances, bands, works: share(chances.success + chances.triumph, chances.catastrophe + chances.setback) };
}

/** What paying and not paying for a failure each lead to. */
export interface Bargain {
  paid: string;
  unpaid: string;
  rule: string;
}

interface Offer {
  choice: Choice<"pay" | "accept">;
  overCap: AgateEvent;
}

/** A check that is ready to be made, with its offers and its log entries. */
export interface Trial {
  label: string;
  roll: Roll<Degree>;
  given: (AgateEvent & { kind: "given" }) | null;
  strain: number;
  cap: number;
  setback: Offer | null;
  catastrophe: Offer | null;
  /** By ending. */
  events: AgateEvent[];
}

export interface TrialTerms {
  label: string;
  degree: Degree | undefined;
  tactics?: Tactics;
  setback?: Bargain | undefined;
  catastrophe?: Bargain | undefined;
}

export function trialOf(caster: Caster, check: Check, terms: TrialTerms): Trial {
  const { name, strain } = caster;
  const { label, degree, tactics } = terms;
  const cap = capOf(caster);

  function offer(bargain: Bargain | undefined, { strain: price }: Ending, failure: string, pay = false): Offer | null {
    if (!bargain) return null;
    const { paid, unpaid, rule } = bargain;
    const options = [
      { value: "accept", label: `Take the ${failure}`, detail: unpaid, rule },
      { value: "pay", label: `Pay ${price} Strain`, detail: paid, rule },
    ] as const;
    return {
      choice: { label: `${name}: buy off the ${failure}?`, options, suggested: pay ? "pay" : "accept" },
      overCap: { kind: "over-cap", name, price, cap },
    };
  }

  return {
    label,
    roll: degreeRoll(check.throw),
    given: degree ? { kind: "given", label, degree } : null,
    strain,
    cap,
    setback: offer(terms.setback, PARTIAL, "Setback", tactics?.paySetback),
    catastrophe: offer(terms.catastrophe, AVERTED, "Catastrophe", tactics?.payCatastrophe),
    events: ENDINGS.map((ending) => ({
      kind: "strain",
      name,
      ending: ending.name,
      from: strain,
      to: strainAfter(ending, strain, cap),
    })),
  };
}

/** Makes a check and any payment. A Circle passes the roll and Strain that a Voice has by then. */
export function settle(trial: Trial, table: Table<AgateEvent>, roll = trial.roll, strain = trial.strain): Ending {
  const { given } = trial;
  if (given) table.note(given);
  const degree = given ? given.degree : table.roll(roll, trial.label, "AG-S1");
  let ending: Ending;
  if (degree === "success") ending = SUCCESS;
  else if (degree === "triumph") ending = TRIUMPH;
  else if (degree === "setback")
    ending = pays(trial.setback, strain + PARTIAL.strain <= trial.cap, table) ? PARTIAL : SETBACK;
  else ending = pays(trial.catastrophe, strain + AVERTED.strain <= trial.cap, table) ? AVERTED : CATASTROPHE;
  if (ending.strain !== 0) table.note(trial.events[ending.index] as AgateEvent);
  return ending;
}

function pays(offer: Offer | null, affordable: boolean, table: Table<AgateEvent>): boolean {
  if (offer === null) return false;
  if (affordable) return table.choose(offer.choice) === "pay";
  table.note(offer.overCap);
  return false;
}
