import * as z from "zod/mini";
import type { HouseRule } from "../../core/system.ts";
import { armorSchema, casterSchema } from "./caster.ts";
import { difficultySchema } from "./spell.ts";
import { EDITION_LABELS, EDITIONS, REGIONS } from "./vocabulary.ts";

const targetSchema = z.object({
  spellDefense: z._default(difficultySchema, 7),
  physicalArmor: z._default(armorSchema, 0),
  /** How much of the Physical Armor is metal, which some spells pass through. */
  metalArmor: z._default(armorSchema, 0),
  mysticArmor: z._default(armorSchema, 0),
});

/** The magician, whoever they are casting at, and the state of astral space around them. */
export const sheetSchema = z.object({
  caster: casterSchema,
  target: z.prefault(targetSchema, {}),
  region: z._default(z.enum(REGIONS), "open"),
});

/** The house rules, which `system.houseRules` describes. */
export const switchesSchema = z.prefault(z.object({ edition: z._default(z.literal(EDITIONS), 1) }), {});

export type Target = z.output<typeof targetSchema>;
export type Sheet = z.output<typeof sheetSchema>;
export type Switches = z.output<typeof switchesSchema>;

export const houseRules: HouseRule[] = [
  {
    key: "edition",
    rule: "ED-H1",
    label: "Step and success tables",
    options: EDITIONS.map((value) => ({ value, label: EDITION_LABELS[value] })),
  },
];
