// The exact odds of a whole Wild cast. Both sides find whether a wild effect comes, and neither finds which.
import { odds } from "@grimoire/engine";
import { cast } from "@grimoire/engine/aetherfall";
import { Die } from "dice-pool-calc";
import type { Comparison } from "../comparison.ts";
import { BACKLASH, COSTS, figuresOf, input, measures, resultDie } from "../wild-cast.ts";

function mean<T extends number | boolean>(die: Die<T>): number {
  return die.outcomes.reduce((total, chance, value) => total + chance * Number(value), 0);
}

function onDicePoolCalc(): number[] {
  const d100 = Die.d(100);
  const result = resultDie();
  const backlash = Die.pair((rank, face) => face <= (BACKLASH[rank] as number), result, d100);
  return [
    ...COSTS.map((_, rank) => result.outcomes.get(rank, 0)),
    mean(backlash),
    mean(Die.pair((burned, face) => burned && face <= 25, backlash, d100)),
    mean(result.interpret((rank) => COSTS[rank] as number)),
    mean(Die.pair((burned, face) => (burned ? face : 0), backlash, Die.d(4))),
  ];
}

export const comparison: Comparison = {
  goal: 5,
  cold: true,
  tolerance: 1e-9,
  ours: () => figuresOf(odds(cast, { ...input, rollWildEffect: false }, { measures })),
  peers: { "dice-pool-calc": onDicePoolCalc },
};
