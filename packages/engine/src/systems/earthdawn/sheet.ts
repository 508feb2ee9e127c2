import * as z from "zod";
import type { HouseRule } from "../../core/system.ts";
import { armorSchema, casterSchema } from "./caster.ts";
import { difficultySchema } from "./spell.ts";
import { EDITION_LABELS, EDITIONS, REGIONS } from "./vocabulary.ts";

export const targetSchema = z.object({
  spellDefense: difficultySchema.default(7),
  physicalArmor: armorSchema.default(0),
  /** How much of the Physical Armor is metal, which some spells pass through. */
  metalArmor: armorSchema.default(0),
  mysticArmor: armorSchema.default(0),
});

/** The magician, whoever they are casting at, and the state of astral space around them. */
export const sheetSchema = z.object({
  caster: casterSchema,
  target: targetSchema.prefault({}),
  region: z.enum(REGIONS).default("open"),
});

export const switchesSchema = z.object({ edition: z.literal(EDITIONS).default(1) }).prefault({});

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
