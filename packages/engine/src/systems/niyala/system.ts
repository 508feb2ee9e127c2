import { spellSchema } from "./spell.ts";

export const system = { id: "niyala", rulesVersion: 1, spell: spellSchema };
