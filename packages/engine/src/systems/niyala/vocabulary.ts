export const DISCIPLINES = [
  "thermal",
  "kinetic",
  "mind",
  "matter",
  "cellular",
  "photonic",
  "manamatter",
  "spirit",
  "resonance",
] as const;
export type Discipline = (typeof DISCIPLINES)[number];

export const DISCIPLINE_LABELS: Record<Discipline, string> = {
  thermal: "Thermal",
  kinetic: "Kinetic",
  mind: "Mind",
  matter: "Matter",
  cellular: "Cellular",
  photonic: "Photonic",
  manamatter: "Manamatter",
  spirit: "Spirit",
  resonance: "Resonance",
};

/** NI-85 */
export const ILLEGAL_DISCIPLINES: readonly Discipline[] = ["mind", "spirit"];

/** The two tiers of trunk skill in each discipline. */
export const TIERS = ["basic", "advanced"] as const;
export type Tier = (typeof TIERS)[number];

export const TIER_LABELS: Record<Tier, string> = { basic: "Basic", advanced: "Advanced" };

export const QUALITIES = ["charged", "missile", "area", "constant", "controlled", "covert", "reactive"] as const;
export type Quality = (typeof QUALITIES)[number];

export const QUALITY_LABELS: Record<Quality, string> = {
  charged: "Charged",
  missile: "Charged (Missile)",
  area: "Area",
  constant: "Constant",
  controlled: "Controlled",
  covert: "Covert",
  reactive: "Reactive",
};

export const RANGE_PENALTIES = ["none", "per-yard", "speed-range"] as const;
export type RangePenalty = (typeof RANGE_PENALTIES)[number];

export const RANGE_PENALTY_LABELS: Record<RangePenalty, string> = {
  none: "no penalty",
  "per-yard": "−1 a yard",
  "speed-range": "speed/range table",
};

/** The basic tweaks, which take no slot, and casting without one. */
export const MANNERS = ["plain", "pronounced", "subdued", "methodical"] as const;
export type Manner = (typeof MANNERS)[number];

export const MANNER_LABELS: Record<Manner, string> = {
  plain: "Plain",
  pronounced: "Pronounced",
  subdued: "Subdued",
  methodical: "Methodical",
};

/** The tweaks that each take a slot. */
export const TWEAKS = ["economised", "lingering", "independent", "repeating"] as const;
export type Tweak = (typeof TWEAKS)[number];

export const TWEAK_LABELS: Record<Tweak, string> = {
  economised: "Economised",
  lingering: "Lingering",
  independent: "Independent",
  repeating: "Repeating",
};

/** What can carry a charge. */
export const CARRIERS = ["limb", "natural-attack", "conduit"] as const;
export type Carrier = (typeof CARRIERS)[number];

export const CARRIER_LABELS: Record<Carrier, string> = {
  limb: "limb",
  "natural-attack": "natural attack",
  conduit: "conduit",
};

/** What can break concentration, apart from casting another spell. */
export const INTERRUPTIONS = ["damage", "active-defence", "stunned", "reactive-spell"] as const;
export type Interruption = (typeof INTERRUPTIONS)[number];

export const INTERRUPTION_LABELS: Record<Interruption, string> = {
  damage: "Damage",
  "active-defence": "An Active Defence",
  stunned: "Being Stunned",
  "reactive-spell": "A Reactive spell",
};

/** The rows of the calamity table, mildest first. */
export const CALAMITY_ROWS = ["2-8", "9-10", "11-12", "13-15", "16", "17", "18", "19-20", "21+"] as const;
export type CalamityRow = (typeof CALAMITY_ROWS)[number];

export const CALAMITY_LABELS: Record<CalamityRow, string> = {
  "2-8": "No effect",
  "9-10": "Spell costs more",
  "11-12": "Spell costs more, at −1",
  "13-15": "Discipline costs more, at −1",
  "16": "Discipline costs more, at −2",
  "17": "Discipline costs more, at −3",
  "18": "Unstable Magery",
  "19-20": "Unstable Mana field",
  "21+": "3d burn",
};

/** Every trunk skill. Metamagic is one of them, and is no discipline. NI-58, NI-87 */
export const TRUNKS = [
  "metamagic",
  ...DISCIPLINES.flatMap((discipline) => TIERS.map((tier) => `${discipline}-${tier}` as const)),
] as const;
export type Trunk = (typeof TRUNKS)[number];

export function trunkLabel(trunk: Trunk): string {
  if (trunk === "metamagic") return "Metamagic";
  const [discipline, tier] = trunk.split("-") as [Discipline, Tier];
  return `${DISCIPLINE_LABELS[discipline]} (${tier})`;
}

export type Verdict = "critical-failure" | "failure" | "success" | "critical-success";

export const VERDICT_LABELS: Record<Verdict, string> = {
  "critical-failure": "critical failure",
  failure: "failure",
  success: "success",
  "critical-success": "critical success",
};
