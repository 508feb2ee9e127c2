import { Die } from "dice-pool-calc";
import { costsOf, type WildCast } from "../../wild-cast.ts";
import { resultDie } from "../../wild-die.ts";

const WOUNDED = -1;

function spend(ep: number, cost: number): number {
  return ep <= 0 ? ep : cost - ep >= 2 ? WOUNDED : Math.max(0, ep - cost);
}

export function work({ caster, spell }: WildCast): number[] {
  const costs = costsOf(spell);
  const cost = resultDie(caster.target).interpret((rank) => costs[rank] as number);
  const ended: number[] = [];
  const wounded: number[] = [];
  for (let left = Die.singleOutcome<number>(caster.maxEp); left.outcomes.some((_, ep) => ep > 0); ) {
    left = Die.pair(spend, left, cost);
    ended.push(left.outcomes.get(0, 0) + left.outcomes.get(WOUNDED, 0));
    wounded.push(left.outcomes.get(WOUNDED, 0));
  }
  return [...ended, ...wounded];
}
