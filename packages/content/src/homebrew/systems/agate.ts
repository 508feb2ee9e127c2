import {
  backlashTables,
  type Pool,
  type Prerequisite,
  poolText,
  prerequisiteText,
  RANGE_LABELS,
  SCHOOL_LABELS,
  SEVERITIES,
  SEVERITY_LABELS,
  SKILL_LABELS,
  SLOT_LABELS,
  SPEED_LABELS,
  working,
} from "@grimoire/engine/agate";
import { type Fields, folded, quoted, saysNothing } from "../cells.ts";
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
  type Notation,
  nameColumn,
  prose,
  summaryColumn,
} from "../columns.ts";
import { refuse } from "../limits.ts";

const school = choice(SCHOOL_LABELS);
const POOL =
  /\b(\d{1,3}) ?d6[ ,;(]{1,3}(hit|heal)s?(?: on)? ?([1-6])\+?(?:[ ,;]{1,3}explodes?(?: on)? ?([1-6])\+?)?\)?/gi;
const SLOT = / ?\((concentration|focus)\)$/i;

function poolsIn(text: string): Fields[] {
  return [...text.matchAll(POOL)].map(([, dice, verb = "", hit, explode]) => ({
    kind: folded(verb) === "heal" ? "healing" : "damage",
    dice: Number(dice),
    hit: Number(hit),
    ...(explode && { explode: Number(explode) }),
  }));
}

function schoolsIn(text: string): unknown[] {
  return list(school).read(text.replace(/\(primary\)/i, "").replace(/[/&+]| and /gi, ",")) as unknown[];
}

function keyOf(labels: Record<string, string>, name: string): string | undefined {
  return Object.entries(labels).find((names) => names.map(folded).includes(folded(name)))?.[0];
}

const prerequisite: Notation = {
  input: "line",
  read(text) {
    const feat = /^(?:the )?(.{1,60}) feat$/i.exec(text)?.[1];
    if (feat) return { kind: "feat", name: feat };
    const [, name = "", rank] = /^(\p{L}+(?: \p{L}+)?) (\d{1,2})\+?$/u.exec(text) ?? [];
    if (!rank) return { kind: "story", text };
    const skill = keyOf({ ...SKILL_LABELS, casting: "Casting Skill" }, name);
    const specialty = keyOf(SCHOOL_LABELS, name);
    if (skill) return { kind: "skill", skill, rank: Number(rank) };
    return specialty
      ? { kind: "specialty", school: specialty, rank: Number(rank) }
      : { kind: "attribute", name, rank: Number(rank) };
  },
  write: (needed: Prerequisite) => prerequisiteText(needed),
};

/** A Method's line. Its first column says whether the Working has it: "yes", or the line's own wording. */
function methodColumns(path: string, section: string, own: Column[]): Column[] {
  const parts: Column[] = [
    ...own,
    { ...choice(RANGE_LABELS), path: "range", label: "range" },
    { ...line, path: "extent", label: "extent" },
    { ...line, path: "duration", label: "duration" },
    { ...choice({ ...SLOT_LABELS, none: "None" }), path: "slot", label: "slot" },
    { ...figure(), path: "extraDice", label: "extra dice" },
  ];
  return [
    {
      path,
      label: section,
      section,
      hint: 'What this form changes, or "yes" to allow it as listed.',
      input: "prose",
      read: (text) =>
        saysNothing(text) || /^(no|false)$/i.test(text)
          ? undefined
          : /^(yes|true|as listed\.?)$/i.test(text)
            ? {}
            : { text },
      write: ({ text }: { text?: string }) => text ?? "yes",
    },
    ...parts.map((part) => ({ ...part, path: `${path}.${part.path}`, label: `${section} ${part.label}`, section })),
  ];
}

const sympathy: Column[] = [
  { ...line, path: "sympathy", label: "Sympathy" },
  { ...flag, path: "grimoire", label: "allows a Grimoire" },
];

export const layout: Layout = {
  spell: working,
  body: "effect",
  columns: [
    nameColumn("Hailstone Fist"),
    {
      ...school,
      path: "school",
      label: "School",
      aliases: ["schools", "primary school"],
      required: true,
      example: "Archemancy",
      read: (text) => schoolsIn(text)[0],
      implies: (text) => (schoolsIn(text).length > 1 ? { otherSchools: schoolsIn(text).slice(1) } : {}),
    },
    { ...figure(), path: "difficulty", label: "Difficulty", required: true, example: "3", remark: asksForFigure },
    {
      ...choice(SPEED_LABELS),
      path: "speed",
      label: "Speed",
      aliases: ["casting time", "action"],
      example: "Standard",
    },
    { ...choice(RANGE_LABELS), path: "range", label: "Range", example: "Near" },
    { ...line, path: "extent", label: "Extent", aliases: ["target", "targets"], example: "One creature" },
    {
      ...line,
      path: "duration",
      label: "Duration",
      example: "Instant",
      read: (text) => line.read(text.replace(SLOT, "")),
      implies: (text) => (SLOT.test(text) ? { slot: SLOT.exec(text)?.[1]?.toLowerCase() } : {}),
    },
    { ...choice(SLOT_LABELS), path: "slot", label: "Slot" },
    {
      path: "pool",
      label: "Pool",
      aliases: ["damage", "damage table", "healing table", "dice"],
      example: "4d6, Hit 4+, Explode 6",
      hint: "4d6, Hit 4+ or 3d6, Heal 3+.",
      input: "line",
      read(text) {
        if (saysNothing(text)) return undefined;
        const [pool, other] = poolsIn(text);
        return pool && !other
          ? pool
          : refuse(`${quoted(text)} needs its dice and the face that hits, such as 4d6, Hit 4+`);
      },
      write: (pool: Pool) => poolText(pool),
    },
    summaryColumn("A ball of ice flies from your hand."),
    {
      ...prose,
      path: "effect",
      label: "Effect",
      aliases: ["description", "text"],
      example: "You hurl a hailstone the size of a fist at one creature.",
      suggests: (text) => (poolsIn(text).length === 1 ? { pool: poolsIn(text)[0] } : {}),
    },
    ...[
      {
        ...list(prerequisite, "; "),
        path: "prerequisites",
        label: "Prerequisites",
        aliases: ["requires", "prerequisite"],
        hint: "Such as Archemancy 2; the Iron Will Feat.",
      },
      { ...list(school), path: "otherSchools", label: "Other Schools" },
      { ...flag, path: "zone", label: "Covers a Zone" },
    ].map((column) => ({ ...column, section: "Prerequisites and Schools" })),
    ...[
      { ...prose, path: "twist", label: "Twist" },
      { ...prose, path: "safety", label: "Written safety" },
      ...SEVERITIES.map((at) => ({ ...prose, path: `safetyAt.${at}`, label: `Safety when ${at}` })),
    ].map((column) => ({ ...column, section: "When it goes wrong" })),
    ...methodColumns("prepared", "Prepared", [{ ...figure(), path: "bonus", label: "bonus" }]),
    ...methodColumns("charmed", "Charmed", sympathy),
    ...methodColumns("rite", "Rite", [
      ...sympathy,
      { ...flag, path: "sympathyBonus", label: "Sympathy bonus" },
      { ...line, path: "toll", label: "toll" },
      { ...line, path: "consent", label: "consent" },
    ]),
    keywordsColumn,
  ],
  tables: {
    rows: backlashTables.def.valueType,
    columns: [
      { ...school, path: "mishap.table", label: "Backlash table" },
      { ...line, path: "mishap.name", label: "Mishap" },
      { ...figure(), path: "mishap.from", label: "Roll from" },
      { ...figure(), path: "mishap.to", label: "Roll to" },
      ...SEVERITIES.map((at) => ({ ...prose, path: `mishap.${at}`, label: SEVERITY_LABELS[at] })),
    ],
  },
};
