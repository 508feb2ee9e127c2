// The totals of a step's exploding dice, out to where less than 1e-12 remains.
import { type Distribution, exploding } from "@grimoire/engine";
import { stepDice } from "@grimoire/engine/earthdawn";
import { Die } from "dice-pool-calc";
import type { Comparison } from "../comparison.ts";

const FAR_TAIL = 1e-12;
const TOTALS = Array.from({ length: 200 }, (_, index) => index);

// The peer has no exploding die. Writing its chances out directly is quicker than nesting `reroll`.
function explodingDie(sides: number, least: number): Die<number> {
  const outcomes = new Die<number>().outcomes.withMutations((chances) => {
    for (let bonus = 0; sides ** -bonus >= least; bonus++) {
      for (let face = 1; face < sides; face++) chances.set(bonus * sides + face, sides ** -(bonus + 1));
    }
  });
  return new Die(outcomes);
}

export const comparison: Comparison<number[], Distribution<number>> = {
  goal: 10,
  cold: true,
  inputs: {
    small: ({ between }) => stepDice(between(8, 18)).handful,
    large: ({ between }) => stepDice(between(19, 40)).handful,
  },
  ours: (handful) => exploding(handful).distribution(),
  figures: ({ values, chances }) => TOTALS.map((total) => chances[values.indexOf(total)] ?? 0),
  peers: {
    "dice-pool-calc"(handful) {
      const smallestFirst = handful.toReversed().map((sides) => explodingDie(sides, FAR_TAIL / handful.length));
      const { outcomes } = Die.pool((total: number, face: number) => total + face, 0, smallestFirst);
      return TOTALS.map((total) => outcomes.get(total, 0));
    },
  },
  tolerance: () => FAR_TAIL,
};
