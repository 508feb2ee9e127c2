import type { System } from "../../core/system.ts";
import { enterZone, galvanicFire, shoot } from "./balance.ts";
import { cast } from "./cast.ts";
import { advance } from "./clock.ts";
import { create } from "./creation.ts";
import { cancel, hit } from "./interruption.ts";
import { learnSchool, learnSpell } from "./learning.ts";
import { outlook } from "./outlook.ts";
import { recover, rest } from "./rest.ts";
import { endurance, untilExhausted } from "./series.ts";
import { HOUSE_RULES, sheetSchema, switchesSchema } from "./sheet.ts";
import { spellSchema } from "./spell.ts";
import { touch, wildEffect } from "./symptoms.ts";
import { TEMPLATES } from "./templates.ts";
import { declare, timingOrder } from "./timing.ts";
import { sheetView } from "./views.ts";

/** Aetherfall's procedures, views, house rules and ready-made casters, by name. */
export const system = {
  id: "aetherfall",
  rulesVersion: 1,
  spell: spellSchema,
  sheet: sheetSchema,
  switches: switchesSchema,
  houseRules: HOUSE_RULES,
  templates: TEMPLATES,
  procedures: {
    cast,
    declare,
    hit,
    cancel,
    advance,
    rest,
    recover,
    wildEffect,
    touch,
    enterZone,
    galvanicFire,
    shoot,
    learnSpell,
    learnSchool,
    create,
  },
  views: { sheet: sheetView, timingOrder },
  series: { untilExhausted, endurance },
  outlookLabels: { cost: "EP", risk: "Backlash", effect: "Damage or healing" },
  outlook,
} satisfies System;
