import {
  ARMOR_LABELS,
  ARMORS,
  DISCIPLINE_LABELS,
  durationOf,
  EDITION_LABELS,
  EDITIONS,
  effectBonusOf,
  figureOf,
  HIGHEST_CIRCLE,
  lasting,
  type Spell,
  yardsOf,
} from "@grimoire/engine/earthdawn";
import type { Profile } from "../../profile.ts";
import { capitalised } from "../../profile.ts";

const NONE = "—";

// Durations that grow with rank are put on one scale by taking them all at this rank.
const SORTING_RANK = 5;

function figure(printed: number | string | undefined): { value: number | null; text: string } {
  return { value: figureOf(printed), text: String(printed ?? NONE) };
}

function shown(wording: string | number | undefined, otherwise = NONE): string {
  return capitalised(String(wording ?? otherwise));
}

function traitsOf(spell: Spell): string[] {
  return [
    ...(spell.damage ? ["Damage"] : []),
    ...(effectBonusOf(spell) === null ? [] : ["Effect Test"]),
    ...(spell.threads === 0 ? ["No threads"] : []),
    ...(spell.concentration ? ["Concentration"] : []),
  ];
}

export const profile: Profile<Spell> = {
  folder: "spells",
  facets: [
    { key: "discipline", label: "Discipline", of: ({ discipline }) => [DISCIPLINE_LABELS[discipline]] },
    {
      key: "edition",
      label: "Edition",
      order: EDITIONS.map((edition) => EDITION_LABELS[edition]),
      of: ({ edition }) => (edition ? [EDITION_LABELS[edition]] : []),
    },
    {
      key: "circle",
      label: "Circle",
      order: Array.from({ length: HIGHEST_CIRCLE }, (_, index) => String(index + 1)),
      of: ({ circle }) => [String(circle)],
    },
    { key: "trait", label: "Trait", of: traitsOf },
    {
      key: "armor",
      label: "Armor",
      order: ARMORS.map((armor) => ARMOR_LABELS[armor]),
      of: ({ armor }) => (armor ? [ARMOR_LABELS[armor]] : []),
    },
  ],
  quantities: [
    { key: "circle", label: "Circle", of: ({ circle }) => figure(circle) },
    { key: "threads", label: "Threads", of: ({ threads }) => figure(threads) },
    { key: "range", label: "Range", of: (spell) => ({ value: yardsOf(spell), text: shown(spell.range) }) },
    {
      key: "duration",
      label: "Duration",
      of(spell) {
        const duration = durationOf(spell);
        return { value: duration && lasting(duration, SORTING_RANK).rounds, text: shown(spell.duration) };
      },
    },
    { key: "effect", label: "Effect", of: (spell) => ({ value: effectBonusOf(spell), text: spell.effect ?? NONE }) },
    { key: "weaving", label: "Weaving difficulty", of: ({ weavingDifficulty }) => figure(weavingDifficulty) },
    { key: "reattuning", label: "Reattuning difficulty", of: (spell) => figure(spell.reattuningDifficulty) },
  ],
  stats: (spell) => [
    { label: "Discipline", text: DISCIPLINE_LABELS[spell.discipline] },
    { label: "Circle", text: String(spell.circle) },
    { label: "Threads", text: String(spell.threads) },
    { label: "Weaving difficulty", text: figure(spell.weavingDifficulty).text },
    { label: "Reattuning difficulty", text: figure(spell.reattuningDifficulty).text },
    { label: "Range", text: shown(spell.range) },
    { label: "Duration", text: shown(spell.duration) },
    { label: "Effect", text: spell.effect ?? NONE },
    { label: "Casting difficulty", text: shown(spell.castingDifficulty, "Not known") },
    ...(spell.armor ? [{ label: "Armor", text: ARMOR_LABELS[spell.armor] }] : []),
    ...(spell.concentration ? [{ label: "Concentration", text: "Needed to control it" }] : []),
    ...(spell.edition ? [{ label: "Edition", text: EDITION_LABELS[spell.edition] }] : []),
  ],
  passages: ({ description }) => (description ? [{ label: "Description", text: description }] : []),
};
