export const SCHOOLS = [
  "archemancy",
  "chronomancy",
  "topomancy",
  "logomancy",
  "eidolomancy",
  "chymancy",
  "filimancy",
  "animancy",
  "biomancy",
] as const;
export type School = (typeof SCHOOLS)[number];
export const SCHOOL_LABELS: Record<School, string> = {
  archemancy: "Archemancy",
  chronomancy: "Chronomancy",
  topomancy: "Topomancy",
  logomancy: "Logomancy",
  eidolomancy: "Eidolomancy",
  chymancy: "Chymancy",
  filimancy: "Filimancy",
  animancy: "Animancy",
  biomancy: "Biomancy",
};

/** The chapter only names the Schools, so these are stand-ins (AG-S3). */
export const SCHOOL_DOMAINS: Record<School, string> = {
  archemancy: "raw force and the elements",
  chronomancy: "time",
  topomancy: "space and place",
  logomancy: "words, names and meaning",
  eidolomancy: "images and illusions",
  chymancy: "substances and their changes",
  filimancy: "bonds and the threads between things",
  animancy: "spirit and mind",
  biomancy: "living bodies",
};

export const METHODS = ["improvised", "inscribed", "sympathetic"] as const;
export type CastingMethod = (typeof METHODS)[number];
export const METHOD_LABELS: Record<CastingMethod, string> = {
  improvised: "Improvised",
  inscribed: "Inscribed",
  sympathetic: "Sympathetic",
};
export const CASTER_LABELS: Record<CastingMethod, string> = {
  improvised: "sorcerer",
  inscribed: "mage",
  sympathetic: "witch",
};

/** The five ways to cast a Working. */
export const FORMS = ["sorcery", "cold", "prepared", "charm", "rite"] as const;
export type Form = (typeof FORMS)[number];
export const FORM_LABELS: Record<Form, string> = {
  sorcery: "Sorcery",
  cold: "Cold",
  prepared: "Prepared",
  charm: "Charm",
  rite: "Rite",
};
export const METHOD_OF_FORM: Record<Form, CastingMethod> = {
  sorcery: "improvised",
  cold: "inscribed",
  prepared: "inscribed",
  charm: "sympathetic",
  rite: "sympathetic",
};

export const SKILLS = ["affinity", "erudition", "lore", "linguistics"] as const;
export type Skill = (typeof SKILLS)[number];
export const SKILL_LABELS: Record<Skill, string> = {
  affinity: "Arcane Affinity",
  erudition: "Arcane Erudition",
  lore: "Arcane Lore",
  linguistics: "Linguistics",
};

export const SPEEDS = ["free", "bonus", "standard", "prolonged"] as const;
export type Speed = (typeof SPEEDS)[number];
export const SPEED_LABELS: Record<Speed, string> = {
  free: "Free",
  bonus: "Bonus",
  standard: "Standard",
  prolonged: "Prolonged",
};

/** The Ranges that a Working may list. */
export const RANGES = ["touch", "near", "far", "very-far"] as const;
export type Range = (typeof RANGES)[number];
export const RANGE_LABELS: Record<Range, string> = { touch: "Touch", near: "Near", far: "Far", "very-far": "Very Far" };

/** Every step that Metamagic can reach (AG-23). */
export const RANGE_LADDER: readonly string[] = [...Object.values(RANGE_LABELS), "1 km", "10 km"];

/** Names a number of steps from Touch (AG-R36). */
export function rangeLabel(step: number): string {
  const beyond = step - RANGE_LADDER.length + 1;
  return RANGE_LADDER[step] ?? `10 km + ${beyond} ${beyond === 1 ? "step" : "steps"}`;
}

export const SLOTS = ["concentration", "focus"] as const;
export type Slot = (typeof SLOTS)[number];
export const SLOT_LABELS: Record<Slot, string> = { concentration: "Concentration", focus: "Focus" };

/** From worst to best. */
export const DEGREES = ["catastrophe", "setback", "success", "triumph"] as const;
export type Degree = (typeof DEGREES)[number];
export const DEGREE_LABELS: Record<Degree, string> = {
  catastrophe: "Catastrophe",
  setback: "Setback",
  success: "Success",
  triumph: "Triumph",
};

/** What Metamagic enhances, and what a Voice carries in a Circle. */
export const FACETS = ["dice", "range", "target", "speed", "duration"] as const;
export type Facet = (typeof FACETS)[number];
export const FACET_LABELS: Record<Facet, string> = {
  dice: "Dice",
  range: "Range",
  target: "Target",
  speed: "Speed",
  duration: "Duration",
};

export const SEVERITIES = ["minor", "moderate", "major", "dire"] as const;
export type Severity = (typeof SEVERITIES)[number];
export const SEVERITY_LABELS: Record<Severity, string> = {
  minor: "Minor",
  moderate: "Moderate",
  major: "Major",
  dire: "Dire",
};

/** AG-S2: one severity for every four points of Difficulty. */
export function severityAt(difficulty: number): Severity {
  return SEVERITIES[Math.floor(difficulty / 4)] ?? "dire";
}

/** What a caster has of the Sympathy that a Working calls for. */
export const SYMPATHIES = ["held", "grimoire", "none"] as const;
export type Sympathy = (typeof SYMPATHIES)[number];

export const HIGHEST_LISTED_DIFFICULTY = 15;
export const TURN_MINUTES = 2;
export const PERIOD_MINUTES = 55;
export const MOST_VESSELS = 50;
/** The most Strain or Renown that a sheet records. */
export const MOST_TALLY = 9999;
/** How many Circles a sheet remembers having come back from. */
export const MOST_VISITS = 50;
export const COHESION_PER_TIER = 3;
export const CIRCLE_SIZE = { least: 3, most: 12 } as const;

/** What a new spellbook holds beside the cantrips (AG-33). */
export const STARTING_PICKS = [
  { difficulty: 1, count: 3 },
  { difficulty: 2, count: 2 },
  { difficulty: 3, count: 1 },
] as const;
