// The smallest forecast: the chance that EP are gone after each of a run of Wild casts at one typed target, and that
// overflow has cost HP by then.
import { type Forecast, forecast } from "@grimoire/engine";
import { endurance } from "@grimoire/engine/aetherfall";
import { Die } from "dice-pool-calc";
import type { Comparison } from "../comparison.ts";
import { costsOf, drawWildCast, forecastFigures, resultDie, type WildCast } from "../wild-cast.ts";

const WOUNDED = -1;

function spend(ep: number, cost: number): number {
  return ep <= 0 ? ep : cost - ep >= 2 ? WOUNDED : Math.max(0, ep - cost);
}

function onDicePoolCalc({ caster, spell }: WildCast): number[] {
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

export const comparison: Comparison<WildCast, Forecast> = {
  goal: 5,
  cold: true,
  inputs: { small: drawWildCast },
  ours: (input) => forecast(endurance, input),
  figures: forecastFigures,
  peers: { "dice-pool-calc": onDicePoolCalc },
  tolerance: () => 1e-9,
};
