import * as z from "zod/mini";
import type { Series } from "../../core/forecast.ts";
import { chanceOf } from "../../core/measures.ts";
import type { System } from "../../core/system.ts";
import { begin, cast, complete } from "./cast.ts";
import { casterSchema } from "./caster.ts";
import { countered, interrupt, takeHit } from "./concentration.ts";
import { design } from "./design.ts";
import { healthOf, manaOf } from "./figures.ts";
import { dispelGlyph, inspectGlyph, triggerGlyph } from "./glyph.ts";
import { misfire } from "./misfire.ts";
import { switchesSchema } from "./order.ts";
import { castMeasures, type Outcome } from "./outcome.ts";
import { outlook } from "./outlook.ts";
import { portal } from "./portal.ts";
import { rest, wait } from "./rest.ts";
import { linger, release, renew } from "./running.ts";
import { spellSchema } from "./spell.ts";
import { quote, sheet } from "./views.ts";
import { watch } from "./watcher.ts";

function castingUntil(label: string, ends: (outcome: Outcome) => boolean): Series<typeof cast> {
  return {
    label,
    procedure: cast,
    ends,
    key: ({ caster }) => `${manaOf(caster)} ${healthOf(caster)}`,
    // Neither a cast's targets nor what it leaves standing has any bearing on the caster's Mana and Health.
    next: (input, { caster }) => ({
      ...input,
      caster: { ...caster, running: [], glyphs: [] },
      targets: [],
      destination: { familiarity: "very", changed: false },
    }),
    risks: {
      overdraw: chanceOf("Overdraw", ({ healthLost }: Outcome) => healthLost > 0),
      misfire: castMeasures.misfire,
    },
  };
}

/** Iron & Aether's procedures, views, house rules and ready-made casters, by name. */
export const system = {
  id: "iron-and-aether",
  rulesVersion: 1,
  spell: spellSchema,
  sheet: z.object({ caster: casterSchema }),
  switches: switchesSchema,
  houseRules: [
    {
      key: "leastCost",
      rule: "IA-H1",
      label: "Least cost after slow casting or design",
      options: [
        { value: 1, label: "1 Mana" },
        { value: 0, label: "0 Mana" },
      ],
    },
    {
      key: "misfireFactor",
      rule: "IA-H2",
      label: "Misfire chance",
      options: [
        { value: 0, label: "Off" },
        { value: 1, label: "1% for each Mana" },
        { value: 5, label: "5% for each Mana" },
      ],
    },
  ],
  templates: [
    {
      id: "arcanist",
      label: "Arcanist",
      blurb: "Level 5, with 25 Mana: enough for all but the greatest spells.",
      sheet: { caster: { name: "Arcanist", level: 5, abilities: { int: 4, wis: 3, cha: 2.5 } } },
    },
    {
      id: "apprentice",
      label: "Apprentice",
      blurb: "Level 1, with 5 Mana, so slow casting and overdraw come up at once.",
      sheet: { caster: { name: "Apprentice", level: 1, abilities: { int: 4 } } },
    },
    {
      id: "armored-caster",
      label: "Armored caster",
      blurb: "Level 3, in armor that allows only 1-Mana spells, modified at will.",
      sheet: {
        caster: {
          name: "Armored caster",
          level: 3,
          castingAbility: "cha",
          abilities: { str: 3.5, con: 3, cha: 3 },
          hinderingArmor: true,
        },
      },
    },
    {
      id: "gatemaker",
      label: "Gatemaker",
      blurb: "Level 17, with 85 Mana for Portals and Gates.",
      sheet: { caster: { name: "Gatemaker", level: 17, abilities: { con: 3, int: 7, wis: 4, cha: 4 } } },
    },
  ],
  procedures: {
    cast,
    begin,
    complete,
    interrupt,
    takeHit,
    countered,
    watch,
    linger,
    renew,
    release,
    triggerGlyph,
    inspectGlyph,
    dispelGlyph,
    portal,
    misfire,
    rest,
    wait,
  },
  views: { sheet, quote, design },
  series: {
    untilDropped: castingUntil("Health runs out", castMeasures.dropped.of),
    untilDry: castingUntil("Mana runs out", ({ caster }) => manaOf(caster) === 0 || healthOf(caster) === 0),
  },
  outlookLabels: { cost: "Mana", risk: "Misfire", effect: "Damage" },
  outlook,
} satisfies System;
