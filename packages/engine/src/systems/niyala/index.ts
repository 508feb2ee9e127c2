/** Niyala's house rules for GURPS. Pass a procedure to `play`, `odds` or `simulate`, and a series to `forecast`. */
export type { Attempt } from "./attempt.ts";
export { type CastOutcome, type CastPreview, type CastResult, cast } from "./cast.ts";
export { type Calamities, type Caster, type Conduit, casterSchema, conduitSchema } from "./caster.ts";
export { type Released, release } from "./charge.ts";
export { concentrate, type Interrupted, interrupt } from "./concentrate.ts";
export { type Attuned, attune } from "./conduit.ts";
export { type Noticed, recognise, sense } from "./detection.ts";
export type { NiyalaEvent } from "./events.ts";
export type { Gauge, Paid } from "./feedback.ts";
export {
  castingTimeText,
  durationOf,
  durationText,
  formNamed,
  formStats,
  hasRange,
  isCharge,
  rangeText,
  resistanceText,
  usualForm,
} from "./form.ts";
export { learn } from "./learning.ts";
export { baseSkill, levelOf, tweakSlots } from "./levels.ts";
export { compare, type Prospect, type Way } from "./prospects.ts";
export { advance, ritual, setTally } from "./recovery.ts";
export { type Resister, type Subject, subjectSchema } from "./resistance.ts";
export type { Running } from "./running.ts";
export { untilBurn, untilCalamity } from "./series.ts";
export { gauge, sheet } from "./sheet.ts";
export { type Form, formSchema, type Spell, spellSchema } from "./spell.ts";
export { type Switches, switchesSchema } from "./switches.ts";
export { system } from "./system.ts";
export { clockText, DAY, HOUR, LONGEST, MINUTE, spanText } from "./time.ts";
export { control, end, maintain } from "./upkeep.ts";
export * from "./vocabulary.ts";
