import { PMF } from "@yipe/dice";
import { DEPTH, DICE, HP } from "./pool.ts";

export function work(hit: number): number[] {
  // A run of sixes ends on a lesser Hit, or on one more six and a miss.
  const miss = (hit - 1) / 6;
  const ends = (6 - hit + miss) / 6;
  const chances = Array.from({ length: DEPTH + 1 }, (_, hp) => (hp === 0 ? miss : ends * (1 / 6) ** (hp - 1)));
  const pool = new PMF(new Map(chances.map((p, hp) => [hp, { p, count: {} }]))).power(DICE);
  return HP.map((hp) => pool.pAt(hp));
}
