import {
  ELEMENTS,
  elementsOf,
  glyphBars,
  RANGE_LABELS,
  SAVE_LABELS,
  SHAPE_LABELS,
  type Spell,
  type Tables,
  tablesSchema,
} from "@grimoire/engine/iron-and-aether";
import type { Profile } from "../../profile.ts";
import { capitalised } from "../../profile.ts";

const NONE = "None";
const YES_NO = ["Yes", "No"];

function yesOrNo(holds: boolean): string[] {
  return [holds ? "Yes" : "No"];
}

// Self sorts before Touch, and both before the shortest distance.
function reach({ range }: Spell): number | null {
  if (range.kind === "self") return 0;
  if (range.kind === "touch") return 0.5;
  if (range.kind === "unlimited") return Number.MAX_SAFE_INTEGER;
  return range.perProficiency ? null : (range.metres ?? null);
}

function lasting({ duration, concentration }: Spell): string {
  return concentration ? `${duration.text} (Concentration)` : duration.text;
}

export const profile: Profile<Spell, Tables> = {
  folder: "spells",
  facets: [
    { key: "list", label: "Spell list", of: ({ lists }) => lists },
    { key: "element", label: "Element", order: Object.keys(ELEMENTS), of: ({ lists }) => elementsOf(lists) },
    { key: "damage", label: "Damage", of: ({ damage }) => damage?.types.map(capitalised) ?? [NONE] },
    {
      key: "save",
      label: "Save",
      order: [...Object.values(SAVE_LABELS), NONE],
      of: ({ save }) => save?.options.map((option) => SAVE_LABELS[option]) ?? [NONE],
    },
    { key: "reach", label: "Reach", order: Object.values(RANGE_LABELS), of: ({ range }) => [RANGE_LABELS[range.kind]] },
    {
      key: "area",
      label: "Area",
      order: Object.values(SHAPE_LABELS),
      of: ({ area }) => (area ? [SHAPE_LABELS[area.shape]] : []),
    },
    { key: "concentration", label: "Concentration", order: YES_NO, of: (spell) => yesOrNo(spell.concentration) },
    { key: "glyph", label: "Can be a glyph", order: YES_NO, of: (spell) => yesOrNo(glyphBars(spell).length === 0) },
    { key: "reaction", label: "Reaction", order: YES_NO, of: ({ time }) => yesOrNo(time?.reaction === true) },
  ],
  quantities: [
    { key: "cost", label: "Mana", of: ({ mana }) => ({ value: mana.cost ?? null, text: mana.text }) },
    {
      key: "time",
      label: "Casting time",
      of: ({ time }) => ({ value: time?.reaction ? 0 : (time?.seconds ?? null), text: time?.text ?? NONE }),
    },
    { key: "range", label: "Range", of: (spell) => ({ value: reach(spell), text: spell.range.text }) },
    {
      key: "duration",
      label: "Duration",
      of: (spell) => ({
        value: spell.duration.perProficiency ? null : (spell.duration.seconds ?? null),
        text: lasting(spell),
      }),
    },
  ],
  stats: (spell) => [
    { label: "Mana Cost", text: spell.mana.text },
    { label: "Casting Time", text: spell.time?.text ?? NONE },
    { label: "Range", text: spell.range.text },
    { label: "Damage", text: spell.damage?.text ?? NONE },
    { label: "Save", text: spell.save?.text ?? NONE },
    { label: "Duration", text: lasting(spell) },
    { label: "Area of Effect", text: spell.area?.text ?? NONE },
    { label: "Spell lists", text: spell.lists.join(", ") || NONE },
  ],
  passages: ({ effects, modifications }) => [
    ...(effects.length > 0 ? [{ label: "Notable Effects", text: effects.join("\n") }] : []),
    ...modifications.map(({ text, effect }) => ({ label: `Modification (${text})`, text: effect })),
  ],
  tables: tablesSchema,
};
