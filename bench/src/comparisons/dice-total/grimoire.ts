import { type Distribution, sum } from "@grimoire/engine";
import type { Handful } from "./handful.ts";

export function work({ count, sides }: Handful): Distribution<number> {
  return sum(count, sides).distribution();
}
