// The distribution of 15d6 at Hit 4, Explode 6. Neither peer explodes a count of Hits, so each builds one die's
// chances, cut off as early as the tolerance allows, and adds fifteen by doubling.
import { hits } from "@grimoire/engine";
import { PMF } from "@yipe/dice";
import { Die } from "dice-pool-calc";
import type { Comparison } from "../comparison.ts";

const DICE = 15;
const DEPTH = 14;
const HP = Array.from({ length: 31 }, (_, hp) => hp);

function ours(): number[] {
  const { values, chances } = hits({ count: DICE, sides: 6, hit: 4, explode: 6 }).distribution();
  return HP.map((hp) => chances[values.indexOf(hp)] ?? 0);
}

function onDicePoolCalc(): number[] {
  const d6 = Die.d(6);
  let one = d6.interpret((face) => Number(face >= 4));
  for (let depth = 1; depth < DEPTH; depth++) {
    one = Die.pair((face, added) => (face === 6 ? 1 + added : Number(face >= 4)), d6, one);
  }
  const add = (left: Die<number>, right: Die<number>): Die<number> =>
    Die.pair((a, b) => Math.min(a + b, HP.length), left, right);
  const two = add(one, one);
  const four = add(two, two);
  const pool = add(add(add(one, two), four), add(four, four));
  return HP.map((hp) => pool.outcomes.get(hp, 0));
}

function onYipeDice(): number[] {
  // A run of sixes ends on a 4 or 5, or on one more six and a miss.
  const chances = Array.from({ length: DEPTH + 1 }, (_, hp) => (hp === 0 ? 1 / 2 : (5 / 12) * (1 / 6) ** (hp - 1)));
  const pool = new PMF(new Map(chances.map((p, hp) => [hp, { p, count: {} }]))).power(DICE);
  return HP.map((hp) => pool.pAt(hp));
}

export const comparison: Comparison = {
  goal: 10,
  cold: true,
  tolerance: 1e-9,
  ours,
  peers: { "dice-pool-calc": onDicePoolCalc, "@yipe/dice": onYipeDice },
};
