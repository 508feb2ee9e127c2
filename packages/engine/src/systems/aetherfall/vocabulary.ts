import type { Band } from "../../core/measures.ts";
import { counted } from "../../core/wording.ts";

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

export const ATTRIBUTES = ["BR", "PC", "IN", "SP", "AW", "PW"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const EP_BANDS = ["OK", "Wearied", "Drained", "Overwhelmed"] as const;
export const HP_BANDS = ["OK", "Harmed", "Maimed", "Incapacitated"] as const;

/** What a caster does after the roll, when nobody is asked. */
export const TACTICS = ["keep", "lowest", "push", "careful-push"] as const;
export type Tactic = (typeof TACTICS)[number];
export const TACTIC_LABELS: Record<Tactic, string> = {
  keep: "Keep the rolled tier",
  lowest: "Take the lowest tier allowed",
  push: "Push whenever allowed",
  "careful-push": "Push unless it would empty EP",
};

/** Each preset is the end of its published span nearest 0 (AF-S3). */
export const ZONES = [
  { label: "Deep Galvanic", baseline: -25 },
  { label: "Galvanic", baseline: -15 },
  { label: "Moderate Galvanic", baseline: -8 },
  { label: "Light Galvanic", baseline: -3 },
  { label: "Normal", baseline: 0 },
  { label: "Light Aetheric", baseline: 3 },
  { label: "Moderate Aetheric", baseline: 8 },
  { label: "Wild", baseline: 15 },
  { label: "Deep Wild", baseline: 25 },
] as const;

/** Reliability where the balance is 0 (AF-P14). */
export const FIREARMS = [
  { label: "Revolver", reliability: 95 },
  { label: "Semi-automatic pistol", reliability: 85 },
  { label: "Tommy gun", reliability: 70 },
] as const;

export const SOURCES = ["mentor", "archive", "find"] as const;
export type Source = (typeof SOURCES)[number];
export const SOURCE_LABELS: Record<Source, string> = {
  mentor: "A willing mentor",
  archive: "An archive",
  find: "A found text",
};

export const QUESTS = ["storm", "nexus", "entity", "phenomenon", "near-death"] as const;
export type Quest = (typeof QUESTS)[number];
export const QUEST_LABELS: Record<Quest, string> = {
  storm: "Lived through a Wild Zone storm",
  nexus: "Touched a ley nexus",
  entity: "Communed with a Veil entity",
  phenomenon: "Channelled something unknown in a crisis",
  "near-death": "Nearly died while casting",
};

/** "+2", "0", "−10". */
export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount).replace("-", "−");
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
