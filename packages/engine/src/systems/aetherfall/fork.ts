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

function rankFor(rolled: Rank, answer: string): Rank {
  return answer === "keep" ? rolled : answer === "push" ? rolled + 1 : RESULTS.indexOf(answer as Result);
}

function dares(input: CastInput, rank: Rank): boolean {
  return input.tactic === "push" || (input.tactic === "careful-push" && !priceOf(input, rank, true).incapacitates);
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
  private readonly rolled: Rank;
  private readonly preferred: Rank;
  private readonly ranks: Rank[] = [];
  private readonly endings: (Ending | null)[] = [null, null, null, null, null];

  constructor(input: CastInput, rolled: Rank, stepsDown: number, cap: Rank) {
    const lowest = Math.min(rolled, Math.max(1, rolled - stepsDown));
    const mayPush = rolled > 0 && rolled < cap;
    for (let rank = rolled; rank >= lowest; rank--) this.ranks.push(rank);
    if (mayPush) this.ranks.push(rolled + 1);
    this.input = input;
    this.rolled = rolled;
    this.preferred = input.tactic === "lowest" ? lowest : mayPush && dares(input, rolled + 1) ? rolled + 1 : rolled;
    this.suggested = answerFor(rolled, this.preferred);
  }

  get label(): string {
    return `Rolled ${RESULT_LABELS[resultAt(this.rolled)]}`;
  }

  /** The first keeps the rolled result. */
  get options(): Offer[] {
    return this.ranks.map((rank) => offerOf(this.input, this.rolled, rank));
  }

  /** Asks, where there is anything to choose. */
  settle(table: Table<Event>): Ending {
    const answer = this.ranks.length > 1 ? table.choose(this) : this.suggested;
    const rank = answer === this.suggested ? this.preferred : rankFor(this.rolled, answer);
    this.endings[rank] ??= endingOf(this.input, this.rolled, rank);
    return this.endings[rank] as Ending;
  }
}
