import {
  castingTimeText,
  DICE_KIND_LABELS,
  RESULT_LABELS,
  SCHOOLS,
  type Spell,
  TIERS,
} from "@grimoire/engine/aetherfall";
import type { Labelled, Profile } from "../../profile.ts";

// Counts and minutes have no rate between them (AF-S2), so every ritual sorts after every spell on the track.
const RITUALS_FROM = 1000;

function figureOf(figure: number | string | undefined): number | null {
  return typeof figure === "number" ? figure : null;
}

function exhaustionText({ exhaustion }: Spell): string {
  return `${TIERS.map((tier) => exhaustion[tier]).join(" / ")} EP`;
}

function worded(rows: [string, string | undefined][]): Labelled[] {
  return rows.flatMap(([label, text]) => (text ? [{ label, text }] : []));
}

export const profile: Profile<Spell> = {
  folder: "spells",
  facets: [
    { key: "school", label: "School", order: SCHOOLS, of: ({ school }) => [school] },
    {
      key: "casting",
      label: "Casting",
      order: ["Timing track", "Ritual"],
      of: ({ ritual }) => [ritual ? "Ritual" : "Timing track"],
    },
    {
      key: "rolls",
      label: "Rolls for",
      order: Object.values(DICE_KIND_LABELS),
      of: ({ tiers }) => [
        ...new Set(TIERS.flatMap((tier) => tiers[tier].dice.map(({ kind }) => DICE_KIND_LABELS[kind]))),
      ],
    },
  ],
  quantities: [
    {
      key: "cost",
      label: "Exhaustion",
      of: (spell) => ({ value: figureOf(spell.exhaustion.weak), text: exhaustionText(spell) }),
    },
    {
      key: "time",
      label: "Casting time",
      of: (spell) => ({
        value: typeof spell.time === "number" ? spell.time + (spell.ritual ? RITUALS_FROM : 0) : null,
        text: castingTimeText(spell),
      }),
    },
    {
      key: "complexity",
      label: "Complexity",
      of: ({ complexity }) => ({ value: figureOf(complexity), text: String(complexity ?? "Unrated") }),
    },
  ],
  stats: (spell) =>
    worded([
      ["School", spell.school],
      ["Casting time", `${castingTimeText(spell)}${spell.ritual ? " (ritual)" : ""}`],
      ["Exhaustion", exhaustionText(spell)],
      ["Complexity", spell.complexity?.toString()],
    ]),
  passages: ({ description, tiers, misfire, onBacklash }) =>
    worded([
      ["Description", description],
      ...TIERS.map((tier): [string, string | undefined] => [RESULT_LABELS[tier], tiers[tier].text]),
      [RESULT_LABELS.misfire, misfire.text],
      ["After backlash", onBacklash && `On a d100 of ${onBacklash.chance} or less: ${onBacklash.text}`],
    ]),
};
