import type * as z from "zod";
import type { Template } from "../../core/system.ts";
import type { sheet } from "./circle.ts";

export const TEMPLATES: readonly Template<z.input<typeof sheet>>[] = [
  {
    id: "sorcerer",
    label: "Sorcerer",
    blurb: "Casts anything within reach.",
    sheet: { caster: { name: "Storm sorcerer", skills: { affinity: 6 }, components: true } },
  },
];
