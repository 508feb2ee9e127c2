import * as z from "zod/mini";
import type { Choice, Table } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import type { Caster } from "./caster.ts";
import type { Check } from "./check.ts";
import { degreeRoll } from "./dice.ts";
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
export const tactics = z.prefault(
  z.object({
    paySetback: z._default(z.boolean(), false),
    payCatastrophe: z._default(z.boolean(), false),
    /** Follows them in play too, so that a Circle's interval does not stop at every Voice. */
    standing: z._default(z.boolean(), false),
  }),
  {},
);
export type Tactics = z.output<typeof tactics>;

/** A degree rolled at a real table, taken in place of the stand-in dice (AG-R1). */
export const tableDegree = z.optional(z.enum(DEGREES));

/** What paying and not paying for a failure each lead to. */
interface Bargain {
  paid: string;
  unpaid: string;
  rule: string;
}

interface Offer {
  choice: Choice<"pay" | "accept">;
  standing: boolean;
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
      standing: tactics?.standing ?? false,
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
  if (affordable) return (offer.standing ? offer.choice.suggested : table.choose(offer.choice)) === "pay";
  table.note(offer.overCap);
  return false;
}
