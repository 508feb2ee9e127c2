// The distribution of 15d6 that explode on a 6, at a drawn Hit. Neither peer explodes a count of Hits, so each builds one die's
// chances, cut off as early as the tolerance allows, and adds fifteen by doubling.
import { type Distribution, hits } from "@grimoire/engine";
import { PMF } from "@yipe/dice";
import { Die } from "dice-pool-calc";
import type { Comparison } from "../comparison.ts";

const DICE = 15;
const DEPTH = 14;
const HP = Array.from({ length: 31 }, (_, hp) => hp);

function onDicePoolCalc(hit: number): number[] {
  const d6 = Die.d(6);
  let one = d6.interpret((face) => Number(face >= hit));
  for (let depth = 1; depth < DEPTH; depth++) {
    one = Die.pair((face, added) => (face === 6 ? 1 + added : Number(face >= hit)), d6, one);
  }
  const add = (left: Die<number>, right: Die<number>): Die<number> =>
    Die.pair((a, b) => Math.min(a + b, HP.length), left, right);
  const two = add(one, one);
  const four = add(two, two);
  const pool = add(add(add(one, two), four), add(four, four));
  return HP.map((hp) => pool.outcomes.get(hp, 0));
}

function onYipeDice(hit: number): number[] {
  // A run of sixes ends on a lesser Hit, or on one more six and a miss.
  const miss = (hit - 1) / 6;
  const ends = (6 - hit + miss) / 6;
  const chances = Array.from({ length: DEPTH + 1 }, (_, hp) => (hp === 0 ? miss : ends * (1 / 6) ** (hp - 1)));
  const pool = new PMF(new Map(chances.map((p, hp) => [hp, { p, count: {} }]))).power(DICE);
  return HP.map((hp) => pool.pAt(hp));
}

export const comparison: Comparison<number, Distribution<number>> = {
  goal: 10,
  cold: true,
  inputs: { "15d6": ({ between }) => between(2, 6) },
  ours: (hit) => hits({ count: DICE, sides: 6, hit, explode: 6 }).distribution(),
  figures: ({ values, chances }) => HP.map((hp) => chances[values.indexOf(hp)] ?? 0),
  peers: { "dice-pool-calc": onDicePoolCalc, "@yipe/dice": onYipeDice },
  tolerance: () => 1e-9,
};
