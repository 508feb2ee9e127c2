export * from "./form.ts";
export { type Form, formSchema, type Spell, spellSchema } from "./spell.ts";
export { system } from "./system.ts";
export * from "./vocabulary.ts";
