/**
 * The runners (`play`, `odds`, `simulate`, `forecast`), and the dice and measures that procedures are made of. Each
 * game's procedures are in its own subpath, such as `@grimoire/engine/aetherfall`.
 *
 * @module
 */
export { InputError, type Problem, parse } from "./core/errors.ts";
export { exploding } from "./core/exploding.ts";
export { type Forecast, type ForecastStep, type Foreseen, forecast, type Series } from "./core/forecast.ts";
export { type HitPool, hits } from "./core/hits.ts";
export { keepOne } from "./core/keep.ts";
export { LIMITS } from "./core/limits.ts";
export {
  type AmountSummary,
  amountOf,
  atLeast,
  type Band,
  type CategorySummary,
  type ChanceSummary,
  categoryOf,
  chanceOf,
  type Measure,
  type Summary,
  type Tone,
  type WeightedBand,
} from "./core/measures.ts";
export { parseDice, rollOf } from "./core/notation.ts";
export { type Odds, odds, simulate, type Weighed } from "./core/odds.ts";
export { type Done, type Paused, type Played, play } from "./core/play.ts";
export {
  type Choice,
  defineProcedure,
  type InputOf,
  type Itemised,
  type Option,
  type OutcomeOf,
  type Part,
  type PreviewOf,
  type Procedure,
  type Refusal,
  type Refused,
  type Table,
} from "./core/procedure.ts";
export { type Seed, seededDice } from "./core/random.ts";
export { type Distribution, type Roll, reading } from "./core/roll.ts";
export type { Method } from "./core/sampler.ts";
export type { Answer, Face, LogEntry, PlayOptions, Question } from "./core/seat.ts";
export { die, percent, sum, total } from "./core/sums.ts";
export { exampleSheet, type HouseRule, type Outlook, type System, type Template, type View } from "./core/system.ts";
