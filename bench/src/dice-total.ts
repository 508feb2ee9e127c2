// The whole distribution of one large handful, from cold. Each peer is given the quickest way that it offers.
import { sum } from "@grimoire/engine";
import { PMF } from "@yipe/dice";
import { Die } from "dice-pool-calc";
import type { Comparison } from "./comparison.ts";

export function totalComparison(count: number, sides: number): Comparison {
  const byTotal = (chanceOf: (total: number) => number): number[] =>
    Array.from({ length: count * (sides - 1) + 1 }, (_, index) => chanceOf(count + index));
  return {
    goal: 10,
    cold: true,
    tolerance: 1e-9,
    ours: () => Array.from(sum(count, sides).distribution().chances),
    peers: {
      "dice-pool-calc"() {
        const { outcomes } = Die.pool((total: number, face: number) => total + face, 0, Die.nd(count, sides));
        return byTotal((total) => outcomes.get(total, 0));
      },
      "@yipe/dice"() {
        const faces = Array.from({ length: sides }, (_, index): [number, number] => [index + 1, 1 / sides]);
        const totals = PMF.fromMap(new Map(faces)).power(count);
        return byTotal((total) => totals.pAt(total));
      },
    },
  };
}
