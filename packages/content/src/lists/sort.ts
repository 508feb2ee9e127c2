/** Compares names in English order, with 2 before 10. */
export const byName: (a: string, b: string) => number = new Intl.Collator("en", { numeric: true }).compare;

/** Sorts by a figure. What has none, such as "Varies", comes last either way, and ties keep their order. */
export function sortBy<T>(
  items: readonly T[],
  figureOf: (item: T) => number | null | undefined,
  descending = false,
): T[] {
  return items
    .map((item) => ({ item, figure: figureOf(item) ?? null }))
    .sort((a, b) => {
      if (a.figure === null || b.figure === null) return Number(a.figure === null) - Number(b.figure === null);
      return descending ? b.figure - a.figure : a.figure - b.figure;
    })
    .map(({ item }) => item);
}
