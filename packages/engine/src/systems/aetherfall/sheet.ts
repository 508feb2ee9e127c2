import * as z from "zod/mini";
import { defaulted } from "../../core/fields.ts";
import type { HouseRule } from "../../core/system.ts";
import { areaSchema } from "./area.ts";
import { casterSchema } from "./caster.ts";

/** All that lingers between procedures: the caster and the area. */
export const sheetSchema = z.object({ caster: casterSchema, area: defaulted(areaSchema) });
export type Sheet = z.output<typeof sheetSchema>;
export type SheetInput = z.input<typeof sheetSchema>;

/** The house rules, which `system.houseRules` describes. */
export const switchesSchema = z.object({
  equalRoll: z._default(z.enum(["weak", "misfire"]), "weak"),
  wildTie: z._default(z.enum(["caster", "first"]), "caster"),
  balanceMovesTarget: z._default(z.boolean(), true),
});
export type Switches = z.output<typeof switchesSchema>;

/** What every procedure takes. */
export const sceneSchema = z.extend(sheetSchema, { switches: defaulted(switchesSchema) });
export type Scene = z.output<typeof sceneSchema>;

export const HOUSE_RULES: readonly HouseRule[] = [
  {
    key: "equalRoll",
    rule: "AF-H1",
    label: "Roll equal to the casting target",
    options: [
      { value: "weak", label: "Weak" },
      { value: "misfire", label: "Misfire" },
    ],
  },
  {
    key: "wildTie",
    rule: "AF-H2",
    label: "Wild dice equally far from the target",
    options: [
      { value: "caster", label: "The caster picks" },
      { value: "first", label: "The first die counts" },
    ],
  },
  {
    key: "balanceMovesTarget",
    rule: "AF-H3",
    label: "The area's balance moves the casting target",
    options: [
      { value: true, label: "On" },
      { value: false, label: "Off" },
    ],
  },
];
