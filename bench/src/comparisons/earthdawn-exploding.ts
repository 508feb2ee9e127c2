// The totals of step 26, an exploding d20+d10+d8+d6, out to where less than 1e-12 remains.
import { exploding } from "@grimoire/engine";
import { stepDice } from "@grimoire/engine/earthdawn";
import { Die } from "dice-pool-calc";
import type { Comparison } from "../comparison.ts";

const { handful } = stepDice(26);
const TOTALS = Array.from({ length: 200 }, (_, index) => handful.length + index);

// The peer has no exploding die. Writing its chances out directly is quicker than nesting `reroll`.
function explodingDie(sides: number): Die<number> {
  const outcomes = new Die<number>().outcomes.withMutations((chances) => {
    for (let bonus = 0; sides ** -bonus >= 1e-12 / handful.length; bonus++) {
      for (let face = 1; face < sides; face++) chances.set(bonus * sides + face, sides ** -(bonus + 1));
    }
  });
  return new Die(outcomes);
}

export const comparison: Comparison = {
  goal: 10,
  cold: true,
  tolerance: 1e-12,
  ours() {
    const { chances } = exploding(handful).distribution();
    return Array.from(chances.subarray(0, TOTALS.length));
  },
  peers: {
    "dice-pool-calc"() {
      const smallestFirst = handful.toReversed().map(explodingDie);
      const { outcomes } = Die.pool((total: number, face: number) => total + face, 0, smallestFirst);
      return TOTALS.map((total) => outcomes.get(total, 0));
    },
  },
};
