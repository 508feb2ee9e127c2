import { type Distribution, hits } from "@grimoire/engine";
import { DICE } from "./pool.ts";

export function work(hit: number): Distribution<number> {
  return hits({ count: DICE, sides: 6, hit, explode: 6 }).distribution();
}
