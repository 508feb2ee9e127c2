import { Die } from "dice-pool-calc";
import { resultOf } from "./wild-cast.ts";

export function resultDie(target: number): Die<number> {
  const d100 = Die.d(100);
  return Die.pair((first, second) => resultOf(first, second, target), d100, d100);
}
