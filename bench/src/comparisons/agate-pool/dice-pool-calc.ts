import { Die } from "dice-pool-calc";
import { DEPTH, HP } from "./pool.ts";

export function work(hit: number): number[] {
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
