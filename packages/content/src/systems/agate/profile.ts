import {
  type BacklashTables,
  backlashTables,
  FORM_LABELS,
  HIGHEST_LISTED_DIFFICULTY,
  poolText,
  prerequisiteText,
  RANGE_LABELS,
  RANGES,
  SCHOOL_LABELS,
  SEVERITIES,
  SEVERITY_LABELS,
  SLOT_LABELS,
  SPEED_LABELS,
  SPEEDS,
  type Working,
} from "@grimoire/engine/agate";
import type { Labelled, Profile } from "../../profile.ts";

type Line = NonNullable<Working["prepared" | "charmed" | "rite"]>;

const SCHOOL_ORDER = Object.values(SCHOOL_LABELS);

function schoolsOf({ school, otherSchools }: Working): string[] {
  return [...new Set([school, ...otherSchools])].map((each) => SCHOOL_LABELS[each]);
}

function formsOf({ prepared, charmed, rite }: Working): string[] {
  const { sorcery, cold, ...lined } = FORM_LABELS;
  return [sorcery, cold, prepared && lined.prepared, charmed && lined.charm, rite && lined.rite].filter(
    (form) => form !== undefined,
  );
}

function present(rows: [label: string, text: string | undefined][]): Labelled[] {
  return rows.flatMap(([label, text]) => (text ? [{ label, text }] : []));
}

function sentences(parts: (string | false | undefined)[]): string {
  return parts.flatMap((part) => (part ? [/[.!?]["”]?$/.test(part) ? part : `${part}.`] : [])).join(" ");
}

function lineText(line: Line | undefined): string | undefined {
  if (!line) return undefined;
  const needs = "grimoire" in line && line.sympathy;
  const written = sentences([
    line.text,
    "bonus" in line && line.bonus > 0 && `+${line.bonus} Effective Rank`,
    line.range && `Range: ${RANGE_LABELS[line.range]}`,
    line.extent && `Extent: ${line.extent}`,
    line.duration && `Duration: ${line.duration}`,
    line.slot && `Slot: ${line.slot === "none" ? "none" : SLOT_LABELS[line.slot]}`,
    line.extraDice !== 0 && `Pool: ${line.extraDice > 0 ? "+" : ""}${line.extraDice}d6`,
    needs && `Sympathy: ${needs}`,
    needs && (line.grimoire ? "A Grimoire may stand in" : "A Grimoire cannot stand in"),
    "sympathyBonus" in line && line.sympathyBonus && "The Sympathy gives +1 Effective Rank",
    "toll" in line && line.toll && `Toll: ${line.toll}`,
    "consent" in line && line.consent && `Consent: ${line.consent}`,
  ]);
  return written || "As listed.";
}

export const profile: Profile<Working, BacklashTables> = {
  folder: "workings",
  facets: [
    { key: "school", label: "Primary School", order: SCHOOL_ORDER, of: ({ school }) => [SCHOOL_LABELS[school]] },
    { key: "draws", label: "Any School", order: SCHOOL_ORDER, of: schoolsOf },
    {
      key: "difficulty",
      label: "Difficulty",
      order: Array.from({ length: HIGHEST_LISTED_DIFFICULTY + 1 }, (_, difficulty) => String(difficulty)),
      of: ({ difficulty }) => [String(difficulty)],
    },
    { key: "speed", label: "Speed", order: Object.values(SPEED_LABELS), of: ({ speed }) => [SPEED_LABELS[speed]] },
    { key: "range", label: "Range", order: Object.values(RANGE_LABELS), of: ({ range }) => [RANGE_LABELS[range]] },
    {
      key: "slot",
      label: "Slot",
      order: [...Object.values(SLOT_LABELS), "Not sustained"],
      of: ({ slot }) => [slot ? SLOT_LABELS[slot] : "Not sustained"],
    },
    { key: "method", label: "Method", order: Object.values(FORM_LABELS), of: formsOf },
    {
      key: "grimoire",
      label: "Grimoire may stand in",
      of: ({ charmed, rite }) => [...(charmed?.grimoire ? ["Charm"] : []), ...(rite?.grimoire ? ["Rite"] : [])],
    },
    { key: "table", label: "Table", of: ({ pool }) => (pool ? [pool.kind === "healing" ? "Healing" : "Damage"] : []) },
  ],
  quantities: [
    {
      key: "difficulty",
      label: "Difficulty",
      of: ({ difficulty }) => ({ value: typeof difficulty === "number" ? difficulty : null, text: String(difficulty) }),
    },
    { key: "time", label: "Speed", of: ({ speed }) => ({ value: SPEEDS.indexOf(speed), text: SPEED_LABELS[speed] }) },
    { key: "reach", label: "Range", of: ({ range }) => ({ value: RANGES.indexOf(range), text: RANGE_LABELS[range] }) },
    {
      key: "dice",
      label: "Pool",
      of: ({ pool }) => ({ value: pool?.dice ?? null, text: pool ? `${pool.dice}d6` : "—" }),
    },
  ],
  stats(entry) {
    const [primary, ...others] = schoolsOf(entry);
    const { pool, slot, duration } = entry;
    return present([
      others.length > 0 ? ["Schools", [`${primary} (primary)`, ...others].join(", ")] : ["School", primary],
      ["Prerequisites", entry.prerequisites.map(prerequisiteText).join("; ") || "—"],
      ["Difficulty", String(entry.difficulty)],
      ["Speed", SPEED_LABELS[entry.speed]],
      ["Range", RANGE_LABELS[entry.range]],
      ["Extent", entry.extent],
      ["Duration", slot ? `${duration} (${SLOT_LABELS[slot]})` : duration],
      [pool?.kind === "healing" ? "Healing Table" : "Damage Table", pool && poolText(pool)],
    ]);
  },
  passages: ({ effect, twist, safety, safetyAt, prepared, charmed, rite }) =>
    present([
      ["Effect", effect],
      ["Twist", twist],
      [
        "Written safety",
        sentences([safety, ...SEVERITIES.map((at) => safetyAt?.[at] && `${SEVERITY_LABELS[at]}: ${safetyAt[at]}`)]),
      ],
      ["Prepared", lineText(prepared)],
      ["Charmed", lineText(charmed)],
      ["Rite", lineText(rite)],
    ]),
  tables: backlashTables,
};
