import * as z from "zod";
import type { System } from "../../core/system.ts";
import { working } from "./spell.ts";

export const system = {
  id: "agate",
  rulesVersion: 1,
  spell: working,
  sheet: z.object({}),
  switches: z.object({}),
  houseRules: [],
  templates: [],
  procedures: {},
  views: {},
  series: {},
  outlookLabels: { cost: "Strain", risk: "Backlash", effect: "HP" },
  outlook() {
    throw new Error("Agate has no casting rules yet");
  },
} satisfies System;
