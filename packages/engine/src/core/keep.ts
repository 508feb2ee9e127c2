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
      const faces = ratings.subarray(1);
      const sorted = faces.slice().sort();
      // The best rating shown is this one, and faces that share it are equally likely to come first.
      const chances = faces.map((rating) => {
        const below = sorted.indexOf(rating);
        const through = sorted.lastIndexOf(rating) + 1;
        return ((through / sides) ** count - (below / sides) ** count) / (through - below);
      });
      return consecutive(1, chances);
    },
  );
}
