import { consecutive, defineRoll, handfulOf, type Roll } from "./roll.ts";

/** Rolls `count` dice and keeps the face that `preference` rates highest. Between equals it keeps the first die. */
export function keepOne(count: number, sides: number, preference: (face: number) => number): Roll<number> {
  const handful = handfulOf(count, sides);
  const ratings = new Float64Array(sides);
  for (let face = 1; face <= sides; face++) ratings[face - 1] = preference(face);
  const sorted = ratings.slice().sort();
  // By face, how many faces are rated lower. By that number, how many share it.
  const lower = [0];
  const equal = new Array<number>(sides).fill(0);
  for (let index = 0; index < sides; index++) {
    const below = sorted.indexOf(ratings[index] as number);
    lower.push(below);
    (equal[below] as number)++;
  }

  return defineRoll(
    (dice) => {
      dice.gather(handful);
      let kept = dice.face(sides);
      for (let rolled = 1; rolled < count; rolled++) {
        const face = dice.face(sides);
        // Masked and not tested, since no processor can predict a die.
        kept += (face - kept) & (((lower[kept] as number) - (lower[face] as number)) >> 31);
      }
      return kept;
    },
    () => {
      const chances = new Float64Array(sides);
      // The best rating shown is this one, and faces that share it are equally likely to come first.
      for (let face = 1; face <= sides; face++) {
        const below = lower[face] as number;
        const sharing = equal[below] as number;
        chances[face - 1] = (((below + sharing) / sides) ** count - (below / sides) ** count) / sharing;
      }
      return consecutive(1, chances);
    },
  );
}
