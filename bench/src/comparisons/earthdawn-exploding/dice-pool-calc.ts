import { Die } from "dice-pool-calc";
import { FAR_TAIL, TOTALS } from "./totals.ts";

// The peer has no exploding die. Writing its chances out directly is quicker than nesting `reroll`.
function explodingDie(sides: number, least: number): Die<number> {
  const outcomes = new Die<number>().outcomes.withMutations((chances) => {
    for (let bonus = 0; sides ** -bonus >= least; bonus++) {
      for (let face = 1; face < sides; face++) chances.set(bonus * sides + face, sides ** -(bonus + 1));
    }
  });
  return new Die(outcomes);
}

export function work(handful: number[]): number[] {
  const smallestFirst = handful.toReversed().map((sides) => explodingDie(sides, FAR_TAIL / handful.length));
  const { outcomes } = Die.pool((total: number, face: number) => total + face, 0, smallestFirst);
  return TOTALS.map((total) => outcomes.get(total, 0));
}
