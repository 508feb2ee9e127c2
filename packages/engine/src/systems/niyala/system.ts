import * as z from "zod/mini";
import type { System } from "../../core/system.ts";
import { cast } from "./cast.ts";
import { casterSchema } from "./caster.ts";
import { release } from "./charge.ts";
import { concentrate, interrupt } from "./concentrate.ts";
import { attune } from "./conduit.ts";
import { recognise, sense } from "./detection.ts";
import { learn } from "./learning.ts";
import { compare, outlook } from "./prospects.ts";
import { advance, ritual, setTally } from "./recovery.ts";
import { untilBurn, untilCalamity } from "./series.ts";
import { gauge, sheet } from "./sheet.ts";
import { spellSchema } from "./spell.ts";
import { houseRules, switchesSchema } from "./switches.ts";
import { templates } from "./templates.ts";
import { control, end, maintain } from "./upkeep.ts";

/** Niyala's procedures, views, house rules and ready-made casters, by name. */
export const system = {
  id: "niyala",
  rulesVersion: 1,
  spell: spellSchema,
  sheet: z.object({ caster: casterSchema }),
  switches: switchesSchema,
  houseRules,
  templates,
  procedures: {
    cast,
    concentrate,
    interrupt,
    maintain,
    end,
    control,
    release,
    advance,
    ritual,
    setTally,
    recognise,
    sense,
    attune,
    learn,
  },
  views: { sheet, gauge, compare },
  series: { untilCalamity, untilBurn },
  outlookLabels: { cost: "Feedback", risk: "Calamity", effect: "Damage or healing" },
  outlook,
} satisfies System;
