/** The paths of fields that were written but that validation dropped, which are nearly always misspellings. */
export function droppedFields(written: unknown, kept: unknown, path: PropertyKey[] = []): PropertyKey[][] {
  if (typeof written !== "object" || written === null || typeof kept !== "object" || kept === null) return [];
  return Object.entries(written).flatMap(([key, value]) => {
    const here = [...path, Array.isArray(written) ? Number(key) : key];
    if (value === undefined) return [];
    return key in kept ? droppedFields(value, (kept as Record<string, unknown>)[key], here) : [here];
  });
}
