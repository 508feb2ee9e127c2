export { type Spell, spellSchema } from "./spell.ts";
export { castingDifficultyOf, durationOf, effectBonusOf, lasting, yardsOf } from "./stat-line.ts";
export { system } from "./system.ts";
export * from "./vocabulary.ts";
