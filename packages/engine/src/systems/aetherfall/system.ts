import { spellSchema } from "./spell.ts";

export const system = { id: "aetherfall", spell: spellSchema };
