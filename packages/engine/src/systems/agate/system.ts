import type { System } from "../../core/system.ts";
import { board } from "./board.ts";
import { cast, untilItWorks, untilStrained } from "./cast.ts";
import { sheet } from "./circle.ts";
import { circleForecast } from "./circle-forecast.ts";
import { copy } from "./copy.ts";
import { finalCast } from "./final-cast.ts";
import { dropOut, formCircle } from "./gathering.ts";
import { interval } from "./interval.ts";
import { castable, outlook } from "./outlook.ts";
import { rollPool } from "./pool.ts";
import { prepare, wait } from "./preparing.ts";
import { checkOdds, compareForms, metamagicBuild } from "./prospects.ts";
import { sheetFigures, shelf } from "./sheet.ts";
import { working } from "./spell.ts";
import { startBook, takeFormulary } from "./spellbook.ts";
import { letGo, spellCheck } from "./sustain.ts";
import { HOUSE_RULES, switches } from "./switches.ts";
import { mishaps } from "./tables.ts";
import { TEMPLATES } from "./templates.ts";
import { release, seal } from "./vessels.ts";

/** Agate, as the parts of Grimoire that serve every game see it. */
export const system = {
  id: "agate",
  rulesVersion: 1,
  spell: working,
  sheet,
  switches,
  houseRules: HOUSE_RULES,
  templates: TEMPLATES,
  procedures: {
    cast,
    rollPool,
    spellCheck,
    letGo,
    startBook,
    takeFormulary,
    copy,
    prepare,
    wait,
    seal,
    release,
    formCircle,
    interval,
    dropOut,
    finalCast,
  },
  views: {
    sheet: sheetFigures,
    castable,
    compareForms,
    metamagicBuild,
    checkOdds,
    shelf,
    board,
    circleForecast,
    mishaps,
  },
  series: { untilStrained, untilItWorks },
  outlookLabels: { cost: "Strain", risk: "Backlash", effect: "HP" },
  outlook,
} satisfies System;
