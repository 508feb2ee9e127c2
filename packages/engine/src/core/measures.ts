/** The odds strip's colours, from worst to best. They mean the same in every game. */
const TONES = ["dire", "bad", "poor", "fair", "good", "great"] as const;
/** How good a result is for the caster. */
export type Tone = (typeof TONES)[number];

/** One of a category's results. */
export interface Band<T extends string = string> {
  value: T;
  label: string;
  tone: Tone;
}

/** Something that happens or does not. */
export interface ChanceMeasure<Outcome> {
  kind: "chance";
  label: string;
  of(outcome: Outcome): boolean;
}

export interface AmountMeasure<Outcome> {
  kind: "amount";
  label: string;
  of(outcome: Outcome): number;
}

/** One of a few results, listed from worst to best. */
export interface CategoryMeasure<Outcome, T extends string = string> {
  kind: "category";
  label: string;
  bands: readonly Band<T>[];
  of(outcome: Outcome): T;
}

/** A question to ask of every outcome. */
export type Measure<Outcome> = ChanceMeasure<Outcome> | AmountMeasure<Outcome> | CategoryMeasure<Outcome>;
export type Measures<Outcome> = Record<string, Measure<Outcome>>;

/** The chance that something happens, from 0 to 1. */
export interface ChanceSummary {
  kind: "chance";
  label: string;
  chance: number;
}

/** The odds of a number, such as damage. */
export interface AmountSummary {
  kind: "amount";
  label: string;
  mean: number;
  /** Each amount that occurs, lowest first. */
  spread: { value: number; chance: number }[];
}

/** A result with its chance, from 0 to 1. */
export interface WeightedBand<T extends string = string> extends Band<T> {
  chance: number;
}

/** The chance of each result: by value in `chances`, and from worst to best in `bands`. */
export interface CategorySummary<T extends string = string> {
  kind: "category";
  label: string;
  chances: Record<T, number>;
  bands: WeightedBand<T>[];
}

/** The answer to a measure. `kind` says which sort. */
export type Summary = ChanceSummary | AmountSummary | CategorySummary;

type SummaryOf<M> = M extends { kind: "chance" }
  ? ChanceSummary
  : M extends { kind: "amount" }
    ? AmountSummary
    : M extends { bands: readonly Band<infer T>[] }
      ? CategorySummary<T>
      : never;

export type Summaries<Measured> = { [Name in keyof Measured]: SummaryOf<Measured[Name]> };

/** A measure of whether something is true of an outcome. */
export function chanceOf<Outcome>(label: string, of: (outcome: Outcome) => boolean): ChanceMeasure<Outcome> {
  return { kind: "chance", label, of };
}

/** A measure of a number in an outcome, reported as its mean and its spread. */
export function amountOf<Outcome>(label: string, of: (outcome: Outcome) => number): AmountMeasure<Outcome> {
  return { kind: "amount", label, of };
}

/** A measure of which of a few results an outcome is. List the bands from worst to best. */
export function categoryOf<Outcome, T extends string>(
  label: string,
  bands: readonly Band<T>[],
  of: (outcome: Outcome) => T,
): CategoryMeasure<Outcome, T> {
  return { kind: "category", label, bands, of };
}

/** The chance of an amount or more. */
export function atLeast({ spread }: Pick<AmountSummary, "spread">, amount: number): number {
  let reached = 0;
  let short = 0;
  for (const { value, chance } of spread) {
    if (value >= amount) reached += chance;
    else short += chance;
  }
  return share(reached, short);
}

/** A weight's share of itself and the rest. It is 1 only when nothing else can happen, whatever the rounding. */
export function share(weight: number, rest: number): number {
  if (weight === 0) return 0;
  return rest === 0 ? 1 : Math.min(weight / (weight + rest), 1 - Number.EPSILON);
}
