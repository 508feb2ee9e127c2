import type { Choice, Option, Table } from "../../core/procedure.ts";
import type { CastInput } from "./cast-plan.ts";
import { type Ending, endingOf } from "./ending.ts";
import type { Event } from "./events.ts";
import { type Price, priceOf, priceText } from "./price.ts";
import { type Rank, resultAt } from "./tiers.ts";
import { RESULT_LABELS, RESULTS, type Result } from "./vocabulary.ts";

/** One thing to do with a rolled result, and its price. */
export type Offer = Price & Option;

function answerFor(rolled: Rank, rank: Rank): string {
  return rank === rolled ? "keep" : rank > rolled ? "push" : resultAt(rank);
}

function byTactic(input: CastInput, rolled: Rank, lowest: Rank, mayPush: boolean): string {
  if (input.tactic === "lowest") return answerFor(rolled, lowest);
  return mayPush && (input.tactic === "push" || !priceOf(input, rolled + 1, true).incapacitates) ? "push" : "keep";
}

function offerOf(input: CastInput, rolled: Rank, rank: Rank): Offer {
  const price = priceOf(input, rank, rank > rolled);
  const tier = RESULT_LABELS[price.result];
  const offer = { ...price, value: answerFor(rolled, rank), detail: priceText(price) };
  if (rank === rolled) return { ...offer, label: `Keep ${tier}`, rule: "AF-04" };
  if (rank > rolled) return { ...offer, label: `Push to ${tier}`, rule: "AF-73" };
  if (input.caster.path === "wild") return { ...offer, label: `Suppress to ${tier}`, rule: "AF-R8" };
  return { ...offer, label: `Take ${tier}`, rule: "AF-18" };
}

/**
 * The choice that follows one rolled result: keep it, take a lower tier, or push. A forecast plans thousands of casts
 * and reads no button, so options and endings are worked out only when they are wanted.
 */
export class Fork implements Choice {
  readonly suggested: string;
  private readonly input: CastInput;
  readonly rolled: Rank;
  private readonly lowest: Rank;
  private readonly mayPush: boolean;
  private readonly endings: Ending[] = [];

  constructor(input: CastInput, rolled: Rank, stepsDown: number, cap: Rank) {
    this.input = input;
    this.rolled = rolled;
    this.lowest = Math.min(rolled, Math.max(1, rolled - stepsDown));
    this.mayPush = rolled > 0 && rolled < cap;
    this.suggested = input.tactic === "keep" ? "keep" : byTactic(input, rolled, this.lowest, this.mayPush);
  }

  get label(): string {
    return `Rolled ${RESULT_LABELS[resultAt(this.rolled)]}`;
  }

  /** The first keeps the rolled result. */
  get options(): Offer[] {
    const { input, rolled } = this;
    const offers: Offer[] = [];
    for (let rank = rolled; rank >= this.lowest; rank--) offers.push(offerOf(input, rolled, rank));
    if (this.mayPush) offers.push(offerOf(input, rolled, rolled + 1));
    return offers;
  }

  /** The rank that the cast ends at. It asks, where there is anything to choose. */
  settle(table: Table<Event>): Rank {
    const { rolled } = this;
    const answer = this.mayPush || this.lowest < rolled ? table.choose(this) : "keep";
    return answer === "keep" ? rolled : answer === "push" ? rolled + 1 : RESULTS.indexOf(answer as Result);
  }

  endingAt(rank: Rank): Ending {
    this.endings[rank] ??= endingOf(this.input, this.rolled, rank);
    return this.endings[rank];
  }
}
