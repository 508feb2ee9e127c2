import { counted } from "../../core/wording.ts";

/** In seconds, as every duration is. */
export const MINUTE = 60;
/** In seconds. */
export const HOUR = 60 * MINUTE;
/** In seconds. */
export const DAY = 24 * HOUR;
/** The longest duration or wait, in seconds. */
export const LONGEST = 3650 * DAY;

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
  ["second", 1],
] as const;

const SPAN = /^(\d{1,9}) ?(day|hour|minute|second)s?$/;

/** The seconds in a duration such as "10 minutes": 0 for "Instant", and null for wording with no one figure. */
export function secondsIn(duration: string): number | null {
  const wording = duration.toLowerCase();
  if (wording === "instant" || wording === "instantaneous") return 0;
  const [, count, name] = SPAN.exec(wording) ?? [];
  const unit = UNITS.find(([each]) => each === name);
  return unit && Number(count) * unit[1] <= LONGEST ? Number(count) * unit[1] : null;
}

/** Seconds in words, such as "1 hour 30 minutes". */
export function spanText(seconds: number): string {
  const words: string[] = [];
  let left = seconds;
  for (const [name, size] of UNITS) {
    if (left >= size) words.push(counted(Math.floor(left / size), name));
    left %= size;
  }
  return words.join(" ") || "0 seconds";
}

/** A caster's clock in words, such as "Day 1, 08:00:03". */
export function clockText(clock: number): string {
  const figures = [(clock % DAY) / HOUR, (clock % HOUR) / MINUTE, clock % MINUTE];
  const time = figures.map((figure) => String(Math.floor(figure)).padStart(2, "0")).join(":");
  return `Day ${Math.floor(clock / DAY) + 1}, ${time}`;
}
