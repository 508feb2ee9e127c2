// The whole distribution of one large handful, from cold. Each peer is given the quickest way that it offers.
import { type Distribution, sum } from "@grimoire/engine";
import { PMF } from "@yipe/dice";
import { Die } from "dice-pool-calc";
import type { Comparison } from "../comparison.ts";

interface Handful {
  count: number;
  sides: number;
}

function byTotal({ count, sides }: Handful, chanceOf: (total: number) => number): number[] {
  return Array.from({ length: count * (sides - 1) + 1 }, (_, index) => chanceOf(count + index));
}

export const comparison: Comparison<Handful, Distribution<number>> = {
  goal: 10,
  cold: true,
  inputs: {
    "20d10": () => ({ count: 20, sides: 10 }),
    "100d20": () => ({ count: 100, sides: 20 }),
    drawn: ({ between, pick }) => ({ count: between(15, 60), sides: pick([6, 8, 10, 12, 20]) }),
  },
  ours: ({ count, sides }) => sum(count, sides).distribution(),
  figures: ({ chances }) => Array.from(chances),
  peers: {
    "dice-pool-calc"(handful) {
      const dice = Die.nd(handful.count, handful.sides);
      const { outcomes } = Die.pool((total: number, face: number) => total + face, 0, dice);
      return byTotal(handful, (total) => outcomes.get(total, 0));
    },
    "@yipe/dice"(handful) {
      const { count, sides } = handful;
      const faces = Array.from({ length: sides }, (_, index): [number, number] => [index + 1, 1 / sides]);
      const totals = PMF.fromMap(new Map(faces)).power(count);
      return byTotal(handful, (total) => totals.pAt(total));
    },
  },
  tolerance: () => 1e-9,
};
