// The smallest forecast: the chance that EP are gone after each of a run of Wild casts at one typed target, and that
// overflow has cost HP by then.
import { forecast } from "@grimoire/engine";
import { endurance } from "@grimoire/engine/aetherfall";
import { Die } from "dice-pool-calc";
import type { Comparison } from "../comparison.ts";
import { COSTS, EP, forecastFigures, input, resultDie } from "../wild-cast.ts";

const WOUNDED = -1;

function spend(ep: number, cost: number): number {
  return ep <= 0 ? ep : cost - ep >= 2 ? WOUNDED : Math.max(0, ep - cost);
}

function onDicePoolCalc(): number[] {
  const cost = resultDie().interpret((rank) => COSTS[rank] as number);
  const ended: number[] = [];
  const wounded: number[] = [];
  for (let left = Die.singleOutcome<number>(EP); left.outcomes.some((_, ep) => ep > 0); ) {
    left = Die.pair(spend, left, cost);
    ended.push(left.outcomes.get(0, 0) + left.outcomes.get(WOUNDED, 0));
    wounded.push(left.outcomes.get(WOUNDED, 0));
  }
  return [...ended, ...wounded];
}

export const comparison: Comparison = {
  goal: 5,
  cold: true,
  tolerance: 1e-9,
  ours: () => forecastFigures(forecast(endurance, input)),
  peers: { "dice-pool-calc": onDicePoolCalc },
};
