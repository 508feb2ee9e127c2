export const ABILITIES = ["str", "con", "agi", "dex", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];
export const CASTING_ABILITIES = ["int", "wis", "cha"] as const;

export const SAVES = ["fortitude", "reflex", "willpower"] as const;
export type Save = (typeof SAVES)[number];
export const SAVE_LABELS: Record<Save, string> = { fortitude: "Fortitude", reflex: "Reflex", willpower: "Willpower" };

export const SAVE_RESULTS = ["failure", "partial", "success"] as const;
export type SaveResult = (typeof SAVE_RESULTS)[number];
export const SAVE_RESULT_LABELS: Record<SaveResult, string> = {
  failure: "Failure",
  partial: "Partial Success",
  success: "Success",
};

/** IA-P15: each element's two sub-elements and two pseudo-elements, which name the spell lists. */
export const ELEMENTS = {
  Dark: { subElements: ["Frost", "Void"], pseudoElements: ["Twilight", "Decay"] },
  Light: { subElements: ["Fire", "Radiance"], pseudoElements: ["Lightning", "Twilight"] },
  Magic: { subElements: ["Force", "Illusion"], pseudoElements: ["Prophecy", "Lightning"] },
  Soul: { subElements: ["Death", "Life"], pseudoElements: ["Decay", "Water"] },
  Space: { subElements: ["Air", "Earth"], pseudoElements: ["Water", "Memory"] },
  Time: { subElements: ["Possibility", "Reality"], pseudoElements: ["Memory", "Prophecy"] },
} as const;

/** The elements that some spell lists belong to. Common and Otherworldly belong to none. */
export function elementsOf(lists: readonly string[]): string[] {
  return Object.entries(ELEMENTS)
    .filter(([, element]) => [...element.subElements, ...element.pseudoElements].some((list) => lists.includes(list)))
    .map(([name]) => name);
}

export const RANGES = ["self", "touch", "distance", "unlimited"] as const;
export type RangeKind = (typeof RANGES)[number];
export const RANGE_LABELS: Record<RangeKind, string> = {
  self: "Self",
  touch: "Touch",
  distance: "Ranged",
  unlimited: "Unlimited",
};

export const SHAPES = ["cone", "cube", "cylinder", "line", "sphere", "semi-sphere", "targets", "other"] as const;
export type Shape = (typeof SHAPES)[number];
export const SHAPE_LABELS: Record<Shape, string> = {
  cone: "Cone",
  cube: "Cube",
  cylinder: "Cylinder",
  line: "Line",
  sphere: "Sphere",
  "semi-sphere": "Semi-Sphere",
  targets: "Targets",
  other: "Other",
};

export const DEFENCES = ["r-def", "armor", "natural-armor", "nothing"] as const;
export type Defence = (typeof DEFENCES)[number];
export const DEFENCE_LABELS: Record<Defence, string> = {
  "r-def": "R-DEF",
  armor: "Armor",
  "natural-armor": "Natural Armor",
  nothing: "nothing",
};

export const FAMILIARITIES = ["very", "somewhat", "casually", "hardly", "not"] as const;
export type Familiarity = (typeof FAMILIARITIES)[number];

/** IA-76 to IA-80: the top of the d100 band before level, and the d10s of kilometres by which a Portal misses. */
export const FAMILIARITY: Record<
  Familiarity,
  { label: string; hint: string; band: number; dice: number; rule: string }
> = {
  very: {
    label: "Very Familiar",
    hint: "You stayed for weeks, or came back often.",
    band: 100,
    dice: 0,
    rule: "IA-76",
  },
  somewhat: {
    label: "Somewhat Familiar",
    hint: "You made a short stay or a few trips, or studied it in depth.",
    band: 75,
    dice: 2,
    rule: "IA-77",
  },
  casually: {
    label: "Casually Familiar",
    hint: "You passed through, or know it from a reliable account or good pictures.",
    band: 50,
    dice: 5,
    rule: "IA-78",
  },
  hardly: {
    label: "Hardly Familiar",
    hint: "You glimpsed it long ago, or once read something thin or out of date.",
    band: 25,
    dice: 10,
    rule: "IA-79",
  },
  not: { label: "Not Familiar", hint: "You know it only by hearsay.", band: 5, dice: 20, rule: "IA-80" },
};

export const RESTS = ["quick", "night", "day"] as const;
export type Rest = (typeof RESTS)[number];
export const REST_LABELS: Record<Rest, string> = { quick: "Quick rest", night: "Night's rest", day: "Day's rest" };

/** Lengths of time, in seconds. A turn is IA-P12. */
export const SECONDS = { turn: 3, minute: 60, hour: 3600, day: 86_400 } as const;

/** IA-69: how long a glyph lasts before any days are bought. */
export const GLYPH_DAYS = 6;
