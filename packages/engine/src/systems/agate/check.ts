import { type Band, type CategoryMeasure, categoryOf, share, type WeightedBand } from "../../core/measures.ts";
import { type Itemised, itemise, type Part } from "../../core/procedure.ts";
import type { Caster } from "./caster.ts";
import { type DiceSettings, degreeRoll, type Throw, throwOf } from "./dice.ts";
import type { Degree } from "./vocabulary.ts";

export const DEGREE_BANDS: readonly Band<Degree>[] = [
  { value: "catastrophe", label: "Catastrophe", tone: "dire" },
  { value: "setback", label: "Setback", tone: "poor" },
  { value: "success", label: "Success", tone: "good" },
  { value: "triumph", label: "Triumph", tone: "great" },
];

export const degreeMeasure: CategoryMeasure<{ degree: Degree }, Degree> = categoryOf(
  "Degree",
  DEGREE_BANDS,
  ({ degree }) => degree,
);

/** One Skill check, itemised. */
export interface Check {
  skill: Part;
  difficulty: Itemised;
  effectiveRank: Itemised;
  pool: Itemised;
  throw: Throw;
}

export interface CheckTerms {
  skill: Part;
  difficulty: Part[];
  bonuses: Part[];
  foci: boolean;
  circleHindrances?: number;
  sacrificed?: number;
}

export function boonsOf({ extra }: Caster, foci: boolean): number {
  return extra.boons + Number(foci);
}

/** The pool before any sacrifice, and before it is held to one die. */
function poolParts({ extra }: Caster, foci: boolean, circleHindrances: number): Part[] {
  return [
    { label: "Base dice", value: 2, rule: "AG-12" },
    { label: "Foci", value: Number(foci), rule: "AG-06" },
    { label: "Other Boons", value: extra.boons, rule: "AG-S7" },
    { label: "Hindrances", value: 0 - extra.hindrances, rule: "AG-S7" },
    { label: "Unpaid Setbacks in the Circle", value: 0 - circleHindrances, rule: "AG-R27" },
  ];
}

export function poolOf(caster: Caster, foci: boolean, circleHindrances = 0, sacrificed = 0): Itemised {
  const parts = poolParts(caster, foci, circleHindrances);
  parts.push({ label: "Sacrificed", value: 0 - sacrificed, rule: "AG-18" });
  const short = Math.max(0, 1 - itemise(parts).total);
  return itemise([...parts, { label: "One die always remains", value: short, rule: "AG-S1" }]);
}

export function checkOf(caster: Caster, terms: CheckTerms, settings: DiceSettings): Check {
  const { skill, bonuses, foci, circleHindrances, sacrificed } = terms;
  const difficulty = itemise(terms.difficulty);
  const effectiveRank = itemise([
    skill,
    { label: "Difficulty", value: 0 - difficulty.total, rule: "AG-R2" },
    ...bonuses,
    { label: "Feats, Rooms and ley lines", value: caster.extra.effectiveRank, rule: "AG-S7" },
  ]);
  const pool = poolOf(caster, foci, circleHindrances, sacrificed);
  return { skill, difficulty, effectiveRank, pool, throw: throwOf(pool.total, effectiveRank.total, settings) };
}

export interface DegreeOdds {
  chances: Record<Degree, number>;
  bands: WeightedBand<Degree>[];
  /** The chance of a Success or Triumph. */
  works: number;
}

/** The odds of a throw, before any Strain is paid. */
export function degreeOdds(thrown: Throw): DegreeOdds {
  const { values, chances: weights } = degreeRoll(thrown).distribution();
  const chances = { catastrophe: 0, setback: 0, success: 0, triumph: 0 };
  values.forEach((degree, index) => {
    chances[degree] = share(
      weights[index] as number,
      weights.reduce((rest, weight, at) => (at === index ? rest : rest + weight), 0),
    );
  });
  const bands = DEGREE_BANDS.map((band) => ({ ...band, chance: chances[band.value] }));
  return { chances, bands, works: share(chances.success + chances.triumph, chances.catastrophe + chances.setback) };
}
