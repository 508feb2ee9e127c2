import type { Series } from "../../core/forecast.ts";
import { amountOf, type Band, categoryOf, chanceOf } from "../../core/measures.ts";
import { defineProcedure } from "../../core/procedure.ts";
import { castInput, castRefusals } from "./cast-preview.ts";
import { type CastOutcome, planCast, runCast, takesEffect } from "./casting.ts";
import { degreeMeasure } from "./check.ts";
import { type CastResult, describe } from "./log.ts";

const RESULT_BANDS: readonly Band<CastResult>[] = [
  { value: "backlash", label: "Backlash", tone: "dire" },
  { value: "averted", label: "Catastrophe averted", tone: "bad" },
  { value: "fizzle", label: "Fizzle", tone: "poor" },
  { value: "twist", label: "Twist", tone: "poor" },
  { value: "partial", label: "Partial Success", tone: "fair" },
  { value: "success", label: "Success", tone: "good" },
  { value: "triumph", label: "Triumph", tone: "great" },
];

export const castMeasures = {
  result: categoryOf("Result", RESULT_BANDS, ({ result }: CastOutcome) => result),
  degree: degreeMeasure,
  works: chanceOf("Takes effect", ({ result }: CastOutcome) => takesEffect(result)),
  backlash: chanceOf("Backlash", ({ backlash }: CastOutcome) => backlash !== null),
  hp: amountOf("HP", ({ hp }: CastOutcome) => hp),
  strain: amountOf("Strain", ({ strain }: CastOutcome) => strain),
};

/** Casts a Working alone: by Sorcery with any Metamagic, cold, prepared, as a Charm or as a Rite. */
export const cast = defineProcedure({
  label: "Cast",
  input: castInput,
  refusals: (input) => castRefusals(input),
  plan: (input) => planCast(input),
  preview: ({ preview }) => preview,
  run: runCast,
  describe,
  measures: castMeasures,
});

// The chapter sets no limit on Strain, so a caster with no typed cap needs some mark to count up to.
const HEAVY_STRAIN = 10;

const castAgain = {
  procedure: cast,
  key: ({ caster }) => caster.strain,
  next: (input, { caster }) => ({ ...input, caster }),
  risks: {
    backlash: castMeasures.backlash,
    triumph: chanceOf("Triumph", ({ degree }: CastOutcome) => degree === "triumph"),
  },
} satisfies Partial<Series<typeof cast>>;

/** Casts one Working until Strain mounts up. */
export const untilStrained: Series<typeof cast> = {
  ...castAgain,
  label: `Strain reaches the caster's cap, or ${HEAVY_STRAIN} without one`,
  ends: ({ caster }) => caster.strain >= (caster.strainCap ?? HEAVY_STRAIN),
};

/** Tries one Working until it lands. */
export const untilItWorks: Series<typeof cast> = {
  ...castAgain,
  label: "The Working takes effect",
  ends: ({ result }) => takesEffect(result),
};
