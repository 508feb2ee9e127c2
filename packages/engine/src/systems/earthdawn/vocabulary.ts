export const DISCIPLINES = ["elementalist", "illusionist", "nethermancer", "wizard"] as const;
export type Discipline = (typeof DISCIPLINES)[number];
export const DISCIPLINE_LABELS: Record<Discipline, string> = {
  elementalist: "Elementalist",
  illusionist: "Illusionist",
  nethermancer: "Nethermancer",
  wizard: "Wizard",
};

/** Each Discipline's own Thread Weaving talent (ED-19). */
export const WEAVING_TALENTS: Record<Discipline, string> = {
  elementalist: "Elementalism",
  illusionist: "Illusion",
  nethermancer: "Nethermancy",
  wizard: "Wizardry",
};

export const EDITIONS = [1, 3, 4] as const;
export type Edition = (typeof EDITIONS)[number];
export const EDITION_LABELS: Record<Edition, string> = { 1: "First edition", 3: "Third edition", 4: "Fourth edition" };

export const HIGHEST_CIRCLE = 15;
export const WILLFORCE_CIRCLE = 4;
export const SECONDS_A_ROUND = 10;

export const ARMORS = ["physical", "non-metal", "mystic", "none", "unknown"] as const;
export type Armor = (typeof ARMORS)[number];
export const ARMOR_LABELS: Record<Armor, string> = {
  physical: "Physical Armor",
  "non-metal": "Physical Armor (non-metal)",
  mystic: "Mystic Armor",
  none: "No armor",
  unknown: "Not known",
};

/** From worst to best. */
export const LEVELS = ["failure", "average", "good", "excellent", "extraordinary"] as const;
export type Level = (typeof LEVELS)[number];
export const LEVEL_LABELS: Record<Level, string> = {
  failure: "Failure",
  average: "Average",
  good: "Good",
  excellent: "Excellent",
  extraordinary: "Extraordinary",
};

export const METHODS = ["matrix", "grimoire", "raw"] as const;
export type Method = (typeof METHODS)[number];
export const METHOD_LABELS: Record<Method, string> = { matrix: "Matrix", grimoire: "Grimoire", raw: "Raw magic" };

export const MATRIX_KINDS = ["standard", "enhanced", "armored", "shared"] as const;
export type MatrixKind = (typeof MATRIX_KINDS)[number];
export const MATRIX_LABELS: Record<MatrixKind, string> = {
  standard: "Spell Matrix",
  enhanced: "Enhanced Matrix",
  armored: "Armored Matrix",
  shared: "Shared Matrix",
};

/** How polluted astral space is, from cleanest to worst. */
export const REGIONS = ["safe", "open", "tainted", "corrupt"] as const;
export type Region = (typeof REGIONS)[number];
export const REGION_LABELS: Record<Region, string> = {
  safe: "Safe",
  open: "Open",
  tainted: "Tainted",
  corrupt: "Corrupt",
};

/** How many threads to try for in a round: the planner's pick, one at a time, or all that are missing. */
export const TACTICS = ["best", "singly", "together"] as const;
export type Tactic = (typeof TACTICS)[number];
export const TACTIC_LABELS: Record<Tactic, string> = {
  best: "Best plan",
  singly: "One thread a round",
  together: "All at once",
};

export const TIME_UNITS = ["round", "minute", "hour", "day", "week", "month", "year"] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];
