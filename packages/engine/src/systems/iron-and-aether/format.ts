import { counted } from "../../core/wording.ts";
import { SECONDS } from "./vocabulary.ts";

const YEAR = 365 * SECONDS.day;
const UNITS = [
  ["year", YEAR],
  ["day", SECONDS.day],
  ["hour", SECONDS.hour],
  ["minute", SECONDS.minute],
] as const;

/** A length of time in its largest unit, to two decimal places: "7 seconds", "1.87 minutes", "6 days". */
export function formatSeconds(seconds: number): string {
  if (seconds > 1e6 * YEAR) return "over a million years";
  const [unit, length] = UNITS.find(([, least]) => seconds >= least) ?? ["second", 1];
  return counted(Math.round((seconds / length) * 100) / 100, unit);
}

/** Dice by their sides, with a bonus, as players write them: "2d10 + 1d8 + 3.5". */
export function formatDice({ dice, bonus }: { dice: readonly number[]; bonus: number }): string {
  const terms = [...new Set(dice)].map(
    (sides) => `${sides < 0 ? "-" : "+"} ${dice.filter((other) => other === sides).length}d${Math.abs(sides)}`,
  );
  if (bonus !== 0 || terms.length === 0) terms.push(`${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`);
  return terms.join(" ").replace(/^\+ /, "");
}

const WINDS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

/** The nearest of the eight winds to a bearing in degrees. */
export function compassPoint(bearing: number): string {
  return WINDS[Math.round(bearing / 45) % WINDS.length] as string;
}
