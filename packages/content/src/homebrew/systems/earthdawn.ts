import { ARMOR_LABELS, DISCIPLINE_LABELS, EDITION_LABELS, spellSchema } from "@grimoire/engine/earthdawn";
import {
  asksForFigure,
  choice,
  figure,
  flag,
  keywordsColumn,
  type Layout,
  line,
  nameColumn,
  prose,
  summaryColumn,
} from "../columns.ts";

// Books print the two difficulties together, as "7/15" or "NA/15".
const PAIR = /^(\d+|n\/?a|[-–—]) ?\/ ?(\d+)$/i;
const DAMAGING = /^(will(?:force|power)(?: ?[+\-−] ?\d+)?) damage\.?$/i;

export const layout: Layout = {
  spell: spellSchema,
  body: "description",
  qualifier: "discipline",
  columns: [
    nameColumn("Flint Volley"),
    {
      ...choice(DISCIPLINE_LABELS),
      path: "discipline",
      label: "Discipline",
      aliases: ["class"],
      required: true,
      example: "Elementalist",
    },
    { ...figure(/^(st|nd|rd|th)$/), path: "circle", label: "Circle", aliases: ["level"], required: true, example: "2" },
    { ...figure(/^threads?$/), path: "threads", label: "Threads", example: "1", remark: asksForFigure },
    {
      ...figure(),
      path: "weavingDifficulty",
      label: "Weaving difficulty",
      aliases: ["weaving"],
      example: "6",
      read: (text) => figure().read(PAIR.exec(text)?.[1] ?? text),
      implies: (text) => (PAIR.test(text) ? { reattuningDifficulty: Number(PAIR.exec(text)?.[2]) } : {}),
      remark: asksForFigure,
    },
    {
      ...figure(),
      path: "reattuningDifficulty",
      label: "Reattuning difficulty",
      aliases: ["reattuning", "reattune"],
      example: "13",
    },
    { ...line, path: "range", label: "Range", example: "30 yards" },
    { ...line, path: "duration", label: "Duration", example: "1 round", hint: "Such as Rank+5 minutes." },
    {
      ...line,
      path: "effect",
      label: "Effect",
      example: "Willforce+4",
      hint: "Willforce+4 is rolled.",
      read: (text) => line.read(DAMAGING.exec(text)?.[1] ?? text),
      implies: (text) => (DAMAGING.test(text) ? { damage: true } : {}),
    },
    {
      ...figure(),
      path: "castingDifficulty",
      label: "Casting difficulty",
      aliases: ["casting", "difficulty"],
      example: "target Spell Defense",
      hint: "A number, or TSD.",
    },
    { ...choice(ARMOR_LABELS), path: "armor", label: "Armor", aliases: ["armour"], example: "Physical Armor" },
    { ...flag, path: "damage", label: "Deals damage", example: "yes" },
    summaryColumn("Hurls a spray of sharp stones at one target."),
    { ...prose, path: "description", label: "Description", aliases: ["text"] },
    { ...flag, path: "concentration", label: "Concentration", section: "Special rules" },
    {
      ...figure(),
      path: "usualDifficulty",
      label: "Usual difficulty",
      section: "Special rules",
      hint: "Where the casting difficulty is wording.",
    },
    { ...choice(EDITION_LABELS, Number), path: "edition", label: "Edition", section: "Special rules" },
    keywordsColumn,
  ],
};
