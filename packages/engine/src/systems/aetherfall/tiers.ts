import { keepOne } from "../../core/keep.ts";
import { type Roll, reading, remembered } from "../../core/roll.ts";
import { die } from "../../core/sums.ts";
import type { Switches } from "./sheet.ts";
import { type Path, RESULT_LABELS, RESULTS, type Result, type Tier } from "./vocabulary.ts";

/** A result's place in `RESULTS`: 0 is a misfire, and 1 to 4 are the tiers. It is also the accumulation. */
export type Rank = number;

export function resultAt(rank: Rank): Result {
  return RESULTS[rank] as Result;
}

/** The least margin of each tier. */
export function marginsOf(equalRoll: Switches["equalRoll"]): Record<Tier, number> {
  return { weak: equalRoll === "weak" ? 0 : 1, standard: 11, strong: 31, spectacular: 51 };
}

/** The highest tier that a push can reach (AF-R5). */
export function hardCap(target: number): Tier {
  return target <= 30 ? "standard" : target <= 50 ? "strong" : "spectacular";
}

/** How many tiers a caster may step down from the one rolled (AF-18, AF-28 to AF-31). */
export function stepsDown(path: Path, target: number): number {
  if (path === "scholarly") return 3;
  return target <= 25 ? 0 : target <= 50 ? 1 : 2;
}

const BACKLASH: Record<Result, number> = { misfire: 5, weak: 5, standard: 10, strong: 15, spectacular: 25 };

/** As a percentage (AF-36 to AF-39, AF-R11). */
export function backlashChance(path: Path, result: Result, pushed: boolean): number {
  return (BACKLASH[result] + (path === "wild" ? 5 : 0)) * (pushed ? 2 : 1);
}

// Half a point for the low side settles a tie the caster's way (AF-R6), and changes nothing else.
function wildDice(target: number, wildTie: Switches["wildTie"]): Roll<number> {
  const low = wildTie === "caster" ? 0.5 : 0;
  return keepOne(2, 100, (face) => (face < target ? target - face + low : face - target));
}

/** The casting roll, read as a rank. */
export const castingRoll = remembered(
  (path: Path, target: number, equalRoll: Switches["equalRoll"], wildTie: Switches["wildTie"]): Roll<Rank> => {
    const { weak, standard, strong, spectacular } = marginsOf(equalRoll);
    return reading(
      path === "wild" ? wildDice(target, wildTie) : die(100),
      (face): Rank => {
        const margin = target - face;
        return +(margin >= weak) + +(margin >= standard) + +(margin >= strong) + +(margin >= spectacular);
      },
      (face, rank) => {
        const verdict = rank === 0 ? "a misfire" : `margin ${target - face}, ${RESULT_LABELS[resultAt(rank)]}`;
        return `${path === "wild" ? "Kept " : ""}${face} against ${String(target).replace("-", "−")}: ${verdict}`;
      },
    );
  },
);
