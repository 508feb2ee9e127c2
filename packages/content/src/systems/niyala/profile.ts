import {
  castingTimeText,
  DISCIPLINE_LABELS,
  durationOf,
  durationText,
  type Form,
  formStats,
  hasRange,
  ILLEGAL_DISCIPLINES,
  QUALITY_LABELS,
  rangeText,
  type Spell,
  TIER_LABELS,
  usualForm,
} from "@grimoire/engine/niyala";
import type { Labelled, Profile, Quantity } from "../../profile.ts";

function acrossForms(of: (form: Form) => string[]): (spell: Spell) => string[] {
  return ({ forms }) => [...new Set(forms.flatMap(of))];
}

// A list has one row for a spell, so it shows the figures of the usual form.
function ofUsualForm(
  value: (form: Form) => number | string | null,
  text: (form: Form) => string,
): Quantity<Spell>["of"] {
  return (spell) => {
    const form = usualForm(spell);
    const figure = value(form);
    return { value: typeof figure === "number" ? figure : null, text: text(form) };
  };
}

function yardsOf(form: Form): number | string {
  if (hasRange(form, "Self")) return 0;
  return hasRange(form, "Touch") ? 1 : form.range;
}

function passageOf(form: Form): Labelled {
  const figures = formStats(form).map(({ label, text }) => `${label}: ${text}.`);
  return { label: form.name, text: [figures.join(" "), form.effect].filter(Boolean).join("\n\n") };
}

export const profile: Profile<Spell> = {
  folder: "spells",
  facets: [
    {
      key: "discipline",
      label: "Discipline",
      order: Object.values(DISCIPLINE_LABELS),
      of: ({ discipline }) => [DISCIPLINE_LABELS[discipline]],
    },
    { key: "trunk", label: "Trunk", order: Object.values(TIER_LABELS), of: ({ tier }) => [TIER_LABELS[tier]] },
    {
      key: "quality",
      label: "Quality",
      order: Object.values(QUALITY_LABELS),
      of: acrossForms(({ qualities }) => qualities.map((quality) => QUALITY_LABELS[quality])),
    },
    {
      key: "resisted",
      label: "Resisted by",
      of: acrossForms(({ resistedBy }) => (resistedBy ? [resistedBy.trait] : [])),
    },
    {
      key: "needs",
      label: "Needs",
      of: acrossForms(({ materials, focus }) => [
        ...(materials.length > 0 ? ["Materials"] : []),
        ...(focus.length > 0 ? ["Focus"] : []),
      ]),
    },
  ],
  quantities: [
    {
      key: "cost",
      label: "Cost",
      of: ofUsualForm(
        ({ cost }) => cost,
        ({ cost }) => String(cost),
      ),
    },
    { key: "time", label: "Casting time", of: ofUsualForm(({ castingTime }) => castingTime, castingTimeText) },
    { key: "range", label: "Range", of: ofUsualForm(yardsOf, rangeText) },
    { key: "duration", label: "Duration", of: ofUsualForm(durationOf, durationText) },
  ],
  stats: (spell) => [
    {
      label: "Discipline",
      text: DISCIPLINE_LABELS[spell.discipline] + (ILLEGAL_DISCIPLINES.includes(spell.discipline) ? " (illegal)" : ""),
    },
    { label: "Trunk", text: TIER_LABELS[spell.tier] + (spell.tree ? `, ${spell.tree}` : "") },
    { label: "Usual form", text: usualForm(spell).name },
    ...formStats(usualForm(spell)),
  ],
  passages: ({ description, forms }) => [
    ...(description ? [{ label: "Description", text: description }] : []),
    ...forms.map(passageOf),
  ],
  aliases: ({ name, forms }) => forms.map((form) => form.name).filter((alias) => alias !== name),
};
