import * as z from "zod/mini";
import type { HouseRule } from "../../core/system.ts";

/** The house rules, which `system.houseRules` describes. */
export const switchesSchema = z.object({
  /** NI-H1 */
  ruleOf16: z._default(z.boolean(), false),
  /** NI-H2 */
  calamity: z._default(z.enum(["every-payment", "on-crossing"]), "every-payment"),
  /** NI-H3 */
  failedCastCost: z._default(z.literal([0, 1]), 0),
});
export type Switches = z.output<typeof switchesSchema>;

export const houseRules: readonly HouseRule[] = [
  {
    key: "ruleOf16",
    rule: "NI-H1",
    label: "Rule of 16",
    options: [
      { value: false, label: "Off" },
      { value: true, label: "On" },
    ],
  },
  {
    key: "calamity",
    rule: "NI-H2",
    label: "Roll for calamity",
    options: [
      { value: "every-payment", label: "On every payment above the Threshold" },
      { value: "on-crossing", label: "Only on crossing the Threshold" },
    ],
  },
  {
    key: "failedCastCost",
    rule: "NI-H3",
    label: "A failed cast costs",
    options: [
      { value: 0, label: "Nothing" },
      { value: 1, label: "1 Feedback" },
    ],
  },
];
