export interface Handful {
  count: number;
  sides: number;
}

export function byTotal({ count, sides }: Handful, chanceOf: (total: number) => number): number[] {
  return Array.from({ length: count * (sides - 1) + 1 }, (_, index) => chanceOf(count + index));
}
