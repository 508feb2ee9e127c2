import { spellSchema } from "./spell.ts";

export const system = { id: "earthdawn", rulesVersion: 1, spell: spellSchema };
