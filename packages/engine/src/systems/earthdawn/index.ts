/**
 * Earthdawn magic. At the table, `weave` round by round and then `cast`; for odds, `wholeCast` does both.
 * `planner`, `comparison`, `learning` and `stepTable` answer questions without rolling.
 *
 * @module
 */
export { buyTalent, chooseStartingSpells, spellPoints } from "./advancement.ts";
export { type Attribute, attributeOf } from "./attributes.ts";
export { attune, emptyMatrix } from "./attuning.ts";
export { type AttuningOutcome, attuneGrimoire, reattune } from "./attuning-tries.ts";
export { cast } from "./cast.ts";
export { type Caster, casterSchema, type Matrix, type RunningSpell, type Talent, type Weave } from "./caster.ts";
export { abandon, newDay, wait } from "./clock.ts";
export { type ComparedMethod, comparison, type MethodFigures } from "./comparison.ts";
export { stepRoll, stepTable, stepTest, type TestOutcome } from "./dice-roller.ts";
export type { Event } from "./events.ts";
export { type LearningOutcome, learn, learning } from "./learning.ts";
export { learningDifficulty } from "./learning-difficulty.ts";
export type { Route } from "./methods.ts";
export { type Planned, planner, type WeavingPlan } from "./planner.ts";
export type { RawRisk } from "./raw-magic.ts";
export { endSpell, markConcentration, takeDamage } from "./running.ts";
export { untilItWorks, untilMarked } from "./series.ts";
export { type Sheet, type Switches, sheetSchema, switchesSchema, type Target } from "./sheet.ts";
export { type Spell, spellSchema } from "./spell.ts";
export type { CastingPreview, CastOutcome } from "./spellcasting.ts";
export {
  castingDifficultyOf,
  type Duration,
  durationOf,
  effectBonusOf,
  figureOf,
  lasting,
  yardsOf,
} from "./stat-line.ts";
export { type StepDice, stepDice, stepNotation } from "./steps.ts";
export { type Thresholds, thresholdsOf } from "./success-levels.ts";
export { system } from "./system.ts";
export type { Step } from "./talents.ts";
export { attribute, sheet, workedSpell } from "./views.ts";
export * from "./vocabulary.ts";
export { type WeaveOutcome, weave } from "./weave.ts";
export { wholeCast } from "./whole-cast.ts";
