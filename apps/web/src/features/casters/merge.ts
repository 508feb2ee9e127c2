import { hashKey } from "@tanstack/react-query";

/** A value as text that ignores the order of keys. */
export function textOf(value: unknown): string {
  return hashKey([value]);
}

function same(a: unknown, b: unknown): boolean {
  return a === b || textOf(a) === textOf(b);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function mergeLists(before: unknown[], after: unknown[], now: unknown[], adds: boolean): unknown[] {
  const nameOf = (item: unknown): string => textOf(isRecord(item) && "id" in item ? item.id : item);
  const named = (list: unknown[]): Map<string, unknown> => new Map(list.map((item) => [nameOf(item), item]));
  const [was, ours, theirs] = [named(before), named(after), named(now)];
  const renamed = (list: unknown[], at: number): boolean => nameOf(list[at]) !== nameOf(before[at]);
  const moved = (list: unknown[]): boolean => list.some((item, at) => renamed(list, at) && was.has(nameOf(item)));
  // Slots, such as matrices, keep their number and their places.
  if (after.length === before.length && now.length === before.length && !moved(after) && !moved(now)) {
    return now.map((item, at) => merge(before[at], after[at], item, adds));
  }
  const kept = now.flatMap((item) => {
    const name = nameOf(item);
    if (!was.has(name)) return [item];
    return ours.has(name) ? [merge(was.get(name), ours.get(name), item, adds)] : [];
  });
  return [...kept, ...after.filter((item) => !was.has(nameOf(item)) && !theirs.has(nameOf(item)))];
}

/**
 * Makes the change from `before` to `after` on `now`, which another tab may have changed meanwhile. Where both changed
 * one value this change stands, except that with `adds` two changes to a number add up, as the costs of two casts do.
 */
export function merge(before: unknown, after: unknown, now: unknown, adds: boolean): unknown {
  if (same(before, now)) return after;
  if (same(before, after)) return now;
  if (adds && typeof before === "number" && typeof after === "number" && typeof now === "number") {
    const sum = now + after - before;
    return Math.min(before, after, now) >= 0 ? Math.max(0, sum) : sum;
  }
  if (Array.isArray(before) && Array.isArray(after) && Array.isArray(now)) return mergeLists(before, after, now, adds);
  if (!isRecord(before) || !isRecord(after) || !isRecord(now)) return after;
  // Two different things, such as two spells in one slot, must not be blended into a third.
  if (after.id !== now.id) return after;
  const fields = Object.keys({ ...now, ...after }).map((key) => [key, merge(before[key], after[key], now[key], adds)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
