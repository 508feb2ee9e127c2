import { type Itemised, itemise, type Part } from "../../core/procedure.ts";
import { type Attempt, costOf } from "./attempt.ts";
import { backlashChance, type Rank, resultAt } from "./tiers.ts";
import { epLeft, hpLeft, overflowDamage } from "./tracks.ts";
import { RESULT_LABELS, type Result } from "./vocabulary.ts";

/** What it costs to end a cast one way, before the spell's own dice and any backlash. */
export interface Price {
  result: Result;
  pushed: boolean;
  exhaustion: Itemised;
  epLeft: number;
  /** HP lost to overflow. */
  overflow: number;
  incapacitates: boolean;
  collapses: boolean;
  /** As a percentage. */
  backlash: number;
  accumulation: number;
}

function costAt(attempt: Attempt, result: Result): number {
  return costOf(attempt, result === "misfire" ? "weak" : result) ?? 0;
}

export function exhaustionOf(attempt: Attempt, rank: Rank, pushed: boolean): Itemised {
  const result = resultAt(rank);
  const rule = pushed ? "AF-74" : rank === 0 ? "AF-70" : "AF-13";
  const full = { label: RESULT_LABELS[result], value: costAt(attempt, result), rule };
  return itemise(pushed ? [full, pushPart(attempt, resultAt(rank - 1))] : [full]);
}

function pushPart(attempt: Attempt, rolled: Result): Part {
  return { label: `Half of ${RESULT_LABELS[rolled]}`, value: Math.ceil(costAt(attempt, rolled) / 2), rule: "AF-R23" };
}

export function priceOf(attempt: Attempt, rank: Rank, pushed: boolean): Price {
  const { caster } = attempt;
  const result = resultAt(rank);
  const exhaustion = exhaustionOf(attempt, rank, pushed);
  const ep = epLeft(caster);
  const overflow = overflowDamage(exhaustion.total, ep);
  return {
    result,
    pushed,
    exhaustion,
    epLeft: Math.max(0, ep - exhaustion.total),
    overflow,
    incapacitates: exhaustion.total >= ep,
    collapses: overflow >= hpLeft(caster),
    backlash: backlashChance(caster.path, result, pushed),
    accumulation: rank,
  };
}

/** "8 EP, 30% backlash, Incapacitated, 1 HP of overflow" */
export function priceText({ exhaustion, backlash, incapacitates, overflow, collapses }: Price): string {
  let text = `${exhaustion.total} EP, ${backlash}% backlash`;
  if (incapacitates) text += ", Incapacitated";
  if (overflow > 0) text += `, ${overflow} HP of overflow`;
  return collapses ? `${text}, collapse` : text;
}
