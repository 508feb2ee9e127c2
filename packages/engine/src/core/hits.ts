import { checkWhole, reject } from "./errors.ts";
import { consecutive, defineRoll, handfulOf, type Roll } from "./roll.ts";

/** A handful of like dice, read by how many of them hit. */
export interface HitPool {
  count: number;
  sides: number;
  /** The lowest face that counts. */
  hit: number;
  /** The lowest face that adds a die, if it also counts. */
  explode?: number | undefined;
  /** Whether added dice can add more. True unless set. */
  chain?: boolean | undefined;
}

// Far below what a double can add to 1, so the chances that are kept sum to 1.
const NEGLIGIBLE = 1e-19;

/** The number of dice in a pool that reach a threshold. */
export function hits({ count, sides, hit, explode = sides + 1, chain = true }: HitPool): Roll<number> {
  const first = handfulOf(count, sides);
  checkWhole("hit", hit, 1, sides + 1);
  const adds = Math.min(Math.max(explode, hit), sides + 1);
  if (adds <= 1) reject("explode", "a pool cannot explode on every face");
  const fewer: (typeof first)[] = [];

  return defineRoll(
    (dice) => {
      let scored = 0;
      for (let handful = first; handful.length > 0; ) {
        let added = 0;
        dice.gather(handful);
        for (let index = 0; index < handful.length; index++) {
          const face = dice.face(sides);
          // Summed and not tested, since no processor can predict a die.
          scored += +(face >= hit);
          added += +(face >= adds);
        }
        if (added === 0 || (!chain && handful !== first)) break;
        handful = fewer[added] ??= first.slice(0, added);
      }
      return scored;
    },
    () => {
      const miss = (hit - 1) / sides;
      const again = (sides + 1 - adds) / sides;
      const plain = (adds - hit) / sides;
      const one = chain ? plain : plain + again * miss;
      const two = chain ? 0 : again * (1 - miss);
      let chances = [1];
      for (let rolled = 0; rolled < count; rolled++) chances = addDie(chances, miss, one, two, chain ? again : 0);
      return consecutive(0, new Float64Array(chances));
    },
  );
}

// A die scores none, one or two and stops, or scores one and starts over.
function addDie(before: number[], none: number, one: number, two: number, over: number): number[] {
  const after: number[] = [];
  const certain = before.length + (two > 0 ? 2 : 1);
  let back = 0;
  let twoBack = 0;
  let chance = 0;
  for (let score = 0; ; score++) {
    const here = score < before.length ? (before[score] as number) : 0;
    chance = none * here + one * back + two * twoBack + over * chance;
    if (score >= certain && chance < NEGLIGIBLE) return after;
    after.push(chance);
    twoBack = back;
    back = here;
  }
}
