import { consecutive, defineRoll, handfulOf, type Roll } from "./roll.ts";

/** Rolls `count` dice and keeps the face that `preference` rates highest. Between equals it keeps the first die. */
export function keepOne(count: number, sides: number, preference: (face: number) => number): Roll<number> {
  const handful = handfulOf(count, sides);
  const ratings = new Float64Array(sides + 1);
  for (let face = 1; face <= sides; face++) ratings[face] = preference(face);

  return defineRoll(
    (dice) => {
      dice.gather(handful);
      let kept = dice.face(sides);
      for (let rolled = 1; rolled < count; rolled++) {
        const face = dice.face(sides);
        if ((ratings[face] as number) > (ratings[kept] as number)) kept = face;
      }
      return kept;
    },
    () => {
      const sorted = ratings.slice(1).sort();
      const chances = new Float64Array(sides);
      // The best rating shown is this one, and faces that share it are equally likely to come first.
      for (let face = 1; face <= sides; face++) {
        const below = sorted.indexOf(ratings[face] as number);
        const through = sorted.lastIndexOf(ratings[face] as number) + 1;
        chances[face - 1] = ((through / sides) ** count - (below / sides) ** count) / (through - below);
      }
      return consecutive(1, chances);
    },
  );
}
