// The whole distribution of one large handful, from cold. Each peer is given the quickest way that it offers.
import type { Distribution } from "@grimoire/engine";
import type { Comparison } from "../../comparison.ts";
import type { Handful } from "./handful.ts";

export const comparison: Comparison<Handful, Distribution<number>> = {
  goal: 10,
  cold: true,
  inputs: {
    "20d10": () => ({ count: 20, sides: 10 }),
    "100d20": () => ({ count: 100, sides: 20 }),
    drawn: ({ between, pick }) => ({ count: between(15, 60), sides: pick([6, 8, 10, 12, 20]) }),
  },
  figures: ({ chances }) => Array.from(chances),
  peers: ["dice-pool-calc", "@yipe/dice"],
  tolerance: () => 1e-9,
};
