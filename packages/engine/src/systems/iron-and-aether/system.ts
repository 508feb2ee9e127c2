import { spellSchema } from "./spell.ts";

export const system = { id: "iron-and-aether", spell: spellSchema };
