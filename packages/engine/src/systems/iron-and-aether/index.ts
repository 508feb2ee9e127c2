export { type Spell, spellSchema } from "./spell.ts";
export { system } from "./system.ts";
export { type Tables, tablesSchema } from "./tables.ts";
export { glyphBars, provokes } from "./traits.ts";
export * from "./vocabulary.ts";
