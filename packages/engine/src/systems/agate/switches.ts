import * as z from "zod/mini";
import type { HouseRule } from "../../core/system.ts";
import { DICE_HOUSE_RULES, diceSettings } from "./dice.ts";

/** The house rules, and the settings of the stand-in dice. */
export const switches = z.prefault(
  z.object({
    sacrifice: z._default(z.enum(["boons", "any"]), "boons"),
    soloBuyOff: z._default(z.boolean(), true),
    explode: z._default(z.enum(["chain", "once"]), "chain"),
    ...diceSettings.shape,
  }),
  {},
);
export type Switches = z.output<typeof switches>;

export const HOUSE_RULES: readonly HouseRule[] = [
  {
    key: "sacrifice",
    rule: "AG-H1",
    label: "Dice that may be sacrificed",
    options: [
      { value: "boons", label: "Boons only" },
      { value: "any", label: "Base dice too" },
    ],
  },
  {
    key: "soloBuyOff",
    rule: "AG-H2",
    label: "Strain buys off solo failures",
    options: [
      { value: true, label: "Yes" },
      { value: false, label: "No" },
    ],
  },
  {
    key: "explode",
    rule: "AG-H3",
    label: "Added damage dice explode",
    options: [
      { value: "chain", label: "Without limit" },
      { value: "once", label: "Once" },
    ],
  },
  ...DICE_HOUSE_RULES,
];
