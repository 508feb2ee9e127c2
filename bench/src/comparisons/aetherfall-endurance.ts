// The chance that EP are gone after each of a run of Wild casts.
import { type Foreseen, forecast } from "@grimoire/engine";
import { endurance } from "@grimoire/engine/aetherfall";
import { Die } from "dice-pool-calc";
import type { Comparison } from "../comparison.ts";
import { COSTS, EP, input, resultDie } from "../wild-cast.ts";

function onDicePoolCalc(): number[] {
  const cost = resultDie().interpret((rank) => COSTS[rank] as number);
  const ended: number[] = [];
  for (let left = Die.d(1).interpret((): number => EP); left.outcomes.some((_, ep) => ep > 0); ) {
    left = Die.pair((ep, spent) => Math.max(0, ep - spent), left, cost);
    ended.push(left.outcomes.get(0, 0));
  }
  return ended;
}

export const comparison: Comparison = {
  goal: 5,
  cold: true,
  tolerance: 1e-9,
  ours: () => (forecast(endurance, input) as Foreseen).steps.map(({ ended }) => ended),
  peers: { "dice-pool-calc": onDicePoolCalc },
};
