import type { Band } from "../../core/measures.ts";

export const SCHOOLS = [
  "Aetheric Manipulation",
  "Vivimancy",
  "Warding",
  "Divination",
  "Transmutation",
  "Ley Weaving",
] as const;
export type School = (typeof SCHOOLS)[number];

export const PATHS = ["scholarly", "wild"] as const;
export type Path = (typeof PATHS)[number];
export const PATH_LABELS: Record<Path, string> = { scholarly: "Scholarly", wild: "Wild" };

export const TIERS = ["weak", "standard", "strong", "spectacular"] as const;
export type Tier = (typeof TIERS)[number];

/** How a cast can turn out, from worst to best. */
export const RESULTS = ["misfire", ...TIERS] as const;
export type Result = (typeof RESULTS)[number];

export const RESULT_LABELS: Record<Result, string> = {
  misfire: "Misfire",
  weak: "Weak",
  standard: "Standard",
  strong: "Strong",
  spectacular: "Spectacular",
};

export const RESULT_BANDS: readonly Band<Result>[] = [
  { value: "misfire", label: RESULT_LABELS.misfire, tone: "bad" },
  { value: "weak", label: RESULT_LABELS.weak, tone: "poor" },
  { value: "standard", label: RESULT_LABELS.standard, tone: "fair" },
  { value: "strong", label: RESULT_LABELS.strong, tone: "good" },
  { value: "spectacular", label: RESULT_LABELS.spectacular, tone: "great" },
];

/** What a spell's dice measure. "recovery" and "loss" are EP; "damage" and "healing" are HP. */
export const DICE_KINDS = [
  "damage",
  "bonus-damage",
  "object-damage",
  "healing",
  "recovery",
  "loss",
  "duration",
  "count",
] as const;
export type DiceKind = (typeof DICE_KINDS)[number];

export const DICE_KIND_LABELS: Record<DiceKind, string> = {
  damage: "Damage",
  "bonus-damage": "Extra damage",
  "object-damage": "Damage to objects",
  healing: "Healing",
  recovery: "EP regained",
  loss: "EP lost",
  duration: "Duration",
  count: "Number",
};

export const DURATION_UNITS = ["rounds", "minutes", "hours", "days", "weeks"] as const;
export type DurationUnit = (typeof DURATION_UNITS)[number];

/** "1 count", "3 counts". */
export function counted(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** "45 minutes", "2 hours", "1 day 3 hours". */
export function minutesText(minutes: number): string {
  const spans = [
    [Math.floor(minutes / 1440), "day"],
    [Math.floor(minutes / 60) % 24, "hour"],
    [minutes % 60, "minute"],
  ] as const;
  const parts = spans.filter(([amount]) => amount > 0).map(([amount, noun]) => counted(amount, noun));
  return parts.join(" ") || "0 minutes";
}

/** A spell's casting time as its stat block shows it. */
export function castingTimeText({ time, ritual }: { time: number | string; ritual: boolean }): string {
  if (typeof time === "string") return time;
  return ritual ? minutesText(time) : counted(time, "count");
}
