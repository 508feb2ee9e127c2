// The totals of a step's exploding dice, out to where less than 1e-12 remains.
import type { Distribution } from "@grimoire/engine";
import { stepDice } from "@grimoire/engine/earthdawn";
import type { Comparison } from "../../comparison.ts";
import { FAR_TAIL, TOTALS } from "./totals.ts";

export const comparison: Comparison<number[], Distribution<number>> = {
  goal: 10,
  cold: true,
  inputs: {
    small: ({ between }) => stepDice(between(8, 18)).handful,
    large: ({ between }) => stepDice(between(19, 40)).handful,
  },
  figures: ({ values, chances }) => TOTALS.map((total) => chances[values.indexOf(total)] ?? 0),
  peers: ["dice-pool-calc"],
  tolerance: () => FAR_TAIL,
};
