// The distribution of 15d6 that explode on a 6, at a drawn Hit. Neither peer explodes a count of Hits, so each builds one die's
// chances, cut off as early as the tolerance allows, and adds fifteen by doubling.
import type { Distribution } from "@grimoire/engine";
import type { Comparison } from "../../comparison.ts";
import { HP } from "./pool.ts";

export const comparison: Comparison<number, Distribution<number>> = {
  goal: 10,
  cold: true,
  inputs: { "15d6": ({ between }) => between(2, 6) },
  figures: ({ values, chances }) => HP.map((hp) => chances[values.indexOf(hp)] ?? 0),
  peers: ["dice-pool-calc", "@yipe/dice"],
  tolerance: () => 1e-9,
};
