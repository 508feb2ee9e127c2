// The exact odds of whole Wild casts: one, and then a list's worth. The peer is not asked which wild effect comes.
import { odds } from "@grimoire/engine";
import { cast } from "@grimoire/engine/aetherfall";
import { Die } from "dice-pool-calc";
import type { Comparison } from "../comparison.ts";
import {
  BACKLASH,
  costsOf,
  drawWildCast,
  figuresOf,
  measures,
  overflow,
  resultDie,
  type WildCast,
} from "../wild-cast.ts";

function mean<T extends number | boolean>(die: Die<T>): number {
  return die.outcomes.reduce((total, chance, value) => total + chance * Number(value), 0);
}

function onDicePoolCalc({ caster, spell }: WildCast): number[] {
  const costs = costsOf(spell);
  const d100 = Die.d(100);
  const result = resultDie(caster.target);
  const cost = result.interpret((rank) => costs[rank] as number);
  const backlash = Die.pair((rank, face) => face <= (BACKLASH[rank] as number), result, d100);
  const burn = Die.pair((burned, face) => (burned ? face : 0), backlash, Die.d(4));
  return [
    ...costs.map((_, rank) => result.outcomes.get(rank, 0)),
    mean(backlash),
    mean(Die.pair((burned, face) => burned && face <= 25, backlash, d100)),
    mean(cost),
    mean(burn) + mean(cost.interpret((spent) => overflow(spent, caster.maxEp))),
  ];
}

export const comparison: Comparison<WildCast[], unknown[]> = {
  goal: 5,
  cold: true,
  inputs: {
    small: (draws) => [drawWildCast(draws)],
    large: (draws) => Array.from({ length: 100 }, () => drawWildCast(draws)),
  },
  ours: (casts) => casts.map((input) => odds(cast, input, { measures })),
  figures: (found) => found.flatMap(figuresOf),
  peers: { "dice-pool-calc": (casts) => casts.flatMap(onDicePoolCalc) },
  tolerance: () => 1e-9,
};
