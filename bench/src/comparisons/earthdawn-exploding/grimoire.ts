import { type Distribution, exploding } from "@grimoire/engine";

export function work(handful: number[]): Distribution<number> {
  return exploding(handful).distribution();
}
