import { type Roll, remembered } from "../../core/roll.ts";
import { sum } from "../../core/sums.ts";
import { tabled } from "./dice.ts";
import { signed } from "./form.ts";
import { VERDICT_LABELS, type Verdict } from "./vocabulary.ts";

export const THREE_DICE = sum(3, 6);

/** The total that fails critically at any skill. */
export const WORST_TOTAL = 18;

/** NI-P1, NI-P2, NI-P3, NI-R2 */
export function verdictOf(total: number, skill: number): Verdict {
  if (total <= 4 || (total <= 6 && skill >= total + 10)) return "critical-success";
  if (total === WORST_TOTAL || (total === 17 && skill <= 15) || total >= skill + 10) return "critical-failure";
  return total <= skill && total < 17 ? "success" : "failure";
}

export function passes(verdict: Verdict): boolean {
  return verdict === "success" || verdict === "critical-success";
}

/** The margin of a success. NI-R3 */
export function marginOf(total: number, skill: number): number {
  return Math.max(0, skill - total);
}

export function rollText(total: number, skill: number): string {
  const verdict = verdictOf(total, skill);
  const margin = passes(verdict) ? `, margin ${marginOf(total, skill)}` : "";
  return `${total} against ${skill < 0 ? signed(skill) : skill}: ${VERDICT_LABELS[verdict]}${margin}`;
}

/** A success roll, read as passed or not. */
export const passRoll: (skill: number) => Roll<boolean> = remembered((skill: number) =>
  tabled(
    3,
    (total) => passes(verdictOf(total, skill)),
    (total) => rollText(total, skill),
  ),
);

/** A success roll, read as the lowest total with the same verdict and, if `margins` matter, the same margin. */
export const gradedRoll: (skill: number, margins: boolean) => Roll<number> = remembered(
  (skill: number, margins: boolean) => {
    const lowest = new Uint8Array(WORST_TOTAL + 1);
    for (let total = 3; total <= WORST_TOTAL; total++) {
      const verdict = verdictOf(total, skill);
      const alike = total > 3 && verdict === verdictOf(total - 1, skill) && !(margins && passes(verdict));
      lowest[total] = alike ? (lowest[total - 1] as number) : total;
    }
    return tabled(
      3,
      (total) => lowest[total] as number,
      (total) => rollText(total, skill),
    );
  },
);
