import { handfulOf, type Reading, type Roll, reading } from "../../core/roll.ts";
import { sum } from "../../core/sums.ts";

/**
 * The total of some d6, read off a table that `as` fills in. Nearly every roll in the game is one of these, and a
 * simulation runs far quicker through one flat `read` than through a reading of a sum.
 */
export function tabled<T extends Reading>(
  count: number,
  as: (total: number) => T,
  explain: (total: number, reading: T) => string,
): Roll<T> {
  const handful = handfulOf(count, 6);
  const table: T[] = [];
  for (let total = 0; total <= 6 * count; total++) table.push(as(total));
  return {
    ...reading(sum(count, 6), (total) => table[total] as T, explain),
    read(dice) {
      let total = 0;
      dice.gather(handful);
      for (let die = 0; die < count; die++) total += dice.face(6);
      return table[total] as T;
    },
  };
}
