import type { System } from "../../core/system.ts";
import { buyTalent, chooseStartingSpells, spellPoints } from "./advancement.ts";
import { attune, emptyMatrix } from "./attuning.ts";
import { attuneGrimoire, reattune } from "./attuning-tries.ts";
import { cast } from "./cast.ts";
import { abandon, newDay, wait } from "./clock.ts";
import { comparison } from "./comparison.ts";
import { stepRoll, stepTable, stepTest } from "./dice-roller.ts";
import { learn, learning } from "./learning.ts";
import { outlook } from "./outlook.ts";
import { planner } from "./planner.ts";
import { endSpell, markConcentration, takeDamage } from "./running.ts";
import { untilItWorks, untilMarked } from "./series.ts";
import { houseRules, sheetSchema, switchesSchema } from "./sheet.ts";
import { spellSchema } from "./spell.ts";
import { templates } from "./templates.ts";
import { attribute, sheet, workedSpell } from "./views.ts";
import { weave } from "./weave.ts";
import { wholeCast } from "./whole-cast.ts";

/** Earthdawn's procedures, views, house rules and ready-made casters, by name. */
export const system = {
  id: "earthdawn",
  rulesVersion: 1,
  spell: spellSchema,
  sheet: sheetSchema,
  switches: switchesSchema,
  houseRules,
  templates,
  procedures: {
    wholeCast,
    weave,
    cast,
    attune,
    reattune,
    attuneGrimoire,
    emptyMatrix,
    wait,
    abandon,
    newDay,
    takeDamage,
    endSpell,
    markConcentration,
    learn,
    chooseStartingSpells,
    buyTalent,
    stepTest,
    stepRoll,
  },
  views: { sheet, workedSpell, planner, comparison, learning, spellPoints, stepTable, attribute },
  series: { untilMarked, untilItWorks },
  outlookLabels: { cost: "Rounds", risk: "Horror mark if cast raw", effect: "Damage" },
  outlook,
} satisfies System;
