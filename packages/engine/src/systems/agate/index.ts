/**
 * Agate: Workings cast by Sorcery, from a spellbook or by Sympathy, alone or in a Circle.
 *
 * The game's casting dice are not known, so checks use stand-in dice unless given a `degree` rolled at a real table.
 * Pass a procedure to `play`, `odds` or `simulate`. Call a view as `view.of(parse(view.input, input))`.
 */
export type { Backlash, Threat } from "./backlash.ts";
export { type Board, board, type FacetRow, type Seat, type Spending } from "./board.ts";
export { cast, untilItWorks, untilStrained } from "./cast.ts";
export type { CastPreview, Split } from "./cast-preview.ts";
export { type Caster, caster, type Page, type Sustained, type Vessel } from "./caster.ts";
export type { CastOutcome } from "./casting.ts";
export type { Check, DegreeOdds } from "./check.ts";
export { type Circle, type Companion, circle, type Member, type Sheet, sheet, type Voice } from "./circle.ts";
export { type CircleForecast, circleForecast, type Horizon } from "./circle-forecast.ts";
export { type CopyOutcome, copy } from "./copy.ts";
export type { Throw } from "./dice.ts";
export { type FinalOutcome, finalCast } from "./final-cast.ts";
export { type CollapseOutcome, dropOut, formCircle } from "./gathering.ts";
export { type IntervalOutcome, interval } from "./interval.ts";
export type { AgateEvent, CastResult, CopyResult } from "./log.ts";
export type { Metamagic } from "./metamagic.ts";
export { type Castability, castable } from "./outlook.ts";
export { rollPool } from "./pool.ts";
export { prepare, wait } from "./preparing.ts";
export {
  checkOdds,
  compareForms,
  type FormColumn,
  type MetamagicBuild,
  metamagicBuild,
  type Payment,
  type Prospect,
} from "./prospects.ts";
export type { ByFacet, Shape } from "./shape.ts";
export { sheetFigures, shelf } from "./sheet.ts";
export { type Pool, type Prerequisite, type Working, working } from "./spell.ts";
export { startBook, takeFormulary } from "./spellbook.ts";
export { letGo, type SpellCheckOutcome, spellCheck } from "./sustain.ts";
export { type Switches, switches } from "./switches.ts";
export { system } from "./system.ts";
export { type BacklashTables, backlashTables, type Mishap, mishaps } from "./tables.ts";
export type { Tactics } from "./trial.ts";
export { type Gauge, type ReleaseOutcome, release, seal } from "./vessels.ts";
export * from "./vocabulary.ts";
export { poolText, prerequisiteText, timeText } from "./wording.ts";
