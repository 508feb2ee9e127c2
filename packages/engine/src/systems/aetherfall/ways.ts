import { type Budget, branches, PLANNING } from "../../core/branches.ts";
import type { ChanceMeasure } from "../../core/measures.ts";
import { type Area, shifted } from "./area.ts";
import { rollFork, rollOutcome } from "./cast.ts";
import { type CastInput, type CastPlan, planCast } from "./cast-plan.ts";
import { withLosses } from "./caster.ts";
import { type CastOutcome, endingOf } from "./ending.ts";
import type { Spell } from "./spell.ts";
import { effectOf } from "./spell-dice.ts";
import type { Rank } from "./tiers.ts";
import { RESULTS } from "./vocabulary.ts";

/** What a cast may take from the caster, once its tier is settled. */
export interface Toll {
  chance: number;
  /** In all, after the cast. */
  epLost: number;
  /** HP lost to this cast. */
  hurt: number;
  /** Bit n + 1 is set if it meets risk n. */
  met: number;
}

/** One tier that a cast may end at. */
export interface Way {
  chance: number;
  area: Area;
  tolls: Toll[];
}

export function healsCaster(spell: Spell): boolean {
  return RESULTS.some((result) =>
    effectOf(spell, result).dice.some(({ caster, kind }) => caster && kind === "healing"),
  );
}

/**
 * Finds the ways that casts of one spell can go. A toll is the same in any area, and unless the spell heals, at any HP,
 * so the rule is run for it once, on an unhurt caster.
 */
export function wayFinder(
  heals: boolean,
  risks: readonly ChanceMeasure<CastOutcome>[],
  budget: Budget,
): (input: CastInput) => Way[] {
  const known = new Map<string, Toll[]>();

  function tollsOf(plan: CastPlan, rolled: Rank, rank: Rank): Toll[] {
    const { caster } = plan.input;
    const hpLost = heals ? caster.hpLost : 0;
    const key = `${caster.epLost} ${hpLost} ${rolled} ${rank}`;
    const found = known.get(key);
    if (found) return found;

    const tolls: Toll[] = [];
    const ending = endingOf({ ...plan.input, caster: withLosses(caster, caster.epLost, hpLost) }, rolled, rank);
    function visit(outcome: CastOutcome, chance: number): void {
      let met = 0;
      for (let risk = 0; risk < risks.length; risk++) if (risks[risk]?.of(outcome)) met |= 2 << risk;
      tolls.push({ chance, epLost: outcome.caster.epLost, hurt: outcome.caster.hpLost - hpLost, met });
    }
    if (!branches((table) => rollOutcome(plan, ending, table), visit, budget)) budget.left = -1;
    known.set(key, tolls);
    return tolls;
  }

  return (input) => {
    const plan = planCast(input, false);
    const ways: Way[] = [];
    budget.left -= PLANNING;
    branches(
      (table) => {
        const fork = rollFork(plan, table);
        return { rolled: fork.rolled, rank: fork.settle(table) };
      },
      ({ rolled, rank }, chance) => {
        ways.push({ chance, area: shifted(plan.input.area, rank), tolls: tollsOf(plan, rolled, rank) });
      },
    );
    return ways;
  };
}
