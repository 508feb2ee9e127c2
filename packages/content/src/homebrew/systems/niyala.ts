import {
  DISCIPLINE_LABELS,
  type Form,
  QUALITY_LABELS,
  RANGE_PENALTY_LABELS,
  resistanceText,
  spellSchema,
  TIER_LABELS,
} from "@grimoire/engine/niyala";
import { type Fields, isFields, numberIn, saysNothing, secondsIn } from "../cells.ts";
import {
  asksForFigure,
  type Column,
  choice,
  figure,
  flag,
  keywordsColumn,
  type Layout,
  line,
  list,
  nameColumn,
  prose,
  summaryColumn,
} from "../columns.ts";
import { isDamage, isHealing, soleDice } from "../dice-in-wording.ts";

const YARDS = /^(yds?|yards?)$/;
const TYPED_DICE = /^(\d+d\d*(?: ?[+\-−] ?\d+)?)(?: ([a-z][a-z ]*))?$/i;

// The game writes 2d for 2d6, and puts the type after it.
function diceColumn(path: string, label: string): Column {
  return {
    ...line,
    path: `forms.${path}`,
    label,
    read: (text) =>
      saysNothing(text) ? undefined : (TYPED_DICE.exec(text)?.[1] ?? text).replace(/(?<=\d)d(?! ?[\d%])/i, "d6"),
    implies(text) {
      const type = TYPED_DICE.exec(text)?.[2];
      return type ? { [`extra.${label} type`]: type } : {};
    },
  };
}

export const layout: Layout = {
  spell: spellSchema,
  body: "description",
  repeats: "forms",
  complete(row) {
    const form: Fields = { name: row.name, ...(row.forms as Fields | undefined) };
    const qualities = Array.isArray(form.qualities) ? form.qualities : [];
    row.forms =
      isFields(form.area) && !qualities.includes("area") ? { ...form, qualities: [...qualities, "area"] } : form;
  },
  columns: [
    nameColumn("Kettle Touch"),
    {
      ...choice(DISCIPLINE_LABELS),
      path: "discipline",
      label: "Discipline",
      aliases: ["school"],
      required: true,
      example: "Thermal",
    },
    { ...choice(TIER_LABELS), path: "tier", label: "Trunk", example: "Basic" },
    summaryColumn("Heats what you touch."),
    { ...prose, path: "description", label: "Description", aliases: ["principle", "text"] },
    { ...line, path: "forms.name", label: "Form", aliases: ["form name"], example: "Scald" },
    {
      ...figure(/^(feedback|fb)$/),
      path: "forms.cost",
      label: "Cost",
      aliases: ["feedback", "base cost"],
      required: true,
      example: "3",
      remark: asksForFigure,
    },
    {
      ...figure(),
      path: "forms.castingTime",
      label: "Casting time",
      aliases: ["time", "cast time", "time to cast"],
      example: "1",
      hint: "In seconds.",
      read: (text) => secondsIn(text) ?? figure(/^(manoeuvre|maneuver)s?$/).read(text),
      remark: asksForFigure,
    },
    { ...figure(YARDS), path: "forms.range", label: "Range", example: "Touch", hint: "Self, Touch or yards." },
    { ...choice(RANGE_PENALTY_LABELS), path: "forms.rangePenalty", label: "Range penalty" },
    { ...line, path: "forms.duration", label: "Duration", example: "Instant" },
    {
      path: "forms.resistedBy",
      label: "Resisted by",
      aliases: ["resistance", "resisted", "resist"],
      hint: "Such as Will or HT −2.",
      input: "line",
      read(text) {
        const [, trait = text, sign = "", amount = "0"] = /^(.{1,60}?) ?([+\-−]) ?(\d+)$/.exec(text) ?? [];
        return saysNothing(text) ? undefined : { trait, modifier: numberIn(sign + amount) };
      },
      write: (resistedBy: Form["resistedBy"]) => resistanceText({ resistedBy }),
    },
    { ...diceColumn("damage", "Damage"), example: "1d6+1" },
    diceColumn("healing", "Healing"),
    {
      ...prose,
      path: "forms.effect",
      label: "Effect",
      example: "Your hand burns whatever it holds.",
      suggests: (text) => ({
        "forms.damage": soleDice(text, isDamage)?.dice,
        "forms.healing": soleDice(text, isHealing)?.dice,
      }),
    },
    ...[
      {
        ...list(choice(QUALITY_LABELS)),
        path: "forms.qualities",
        label: "Qualities",
        hint: Object.values(QUALITY_LABELS).join(", "),
      },
      { ...figure(), path: "forms.maintenance", label: "Maintenance", aliases: ["maintain", "cost to maintain"] },
      { ...figure(YARDS), path: "forms.area.radius", label: "Area radius", aliases: ["radius"] },
      { ...figure(), path: "forms.area.costPerYard", label: "Cost per yard" },
      { ...list(line, "; "), path: "forms.materials", label: "Material components", aliases: ["components"] },
      { ...list(line, "; "), path: "forms.focus", label: "Focus compounds" },
      { ...flag, path: "forms.renewable", label: "Can be maintained", example: "yes" },
      { ...flag, path: "forms.obvious", label: "Obvious" },
    ].map((column) => ({ ...column, section: "Qualities, upkeep and components" })),
    { ...line, path: "tree", label: "Tree", section: "Search" },
    keywordsColumn,
  ],
};
