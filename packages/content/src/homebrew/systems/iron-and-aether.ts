import { SAVE_LABELS, SECONDS, type Spell, spellSchema } from "@grimoire/engine/iron-and-aether";
import { FIGURE, type Fields, measureIn, numberIn, quoted, secondsIn } from "../cells.ts";
import {
  choice,
  flag,
  keywordsColumn,
  type Layout,
  labelled,
  line,
  list,
  type Notation,
  nameColumn,
  prose,
  summaryColumn,
  worded,
} from "../columns.ts";
import { diceIn, isDamage, soleDice } from "../dice-in-wording.ts";
import { refuse } from "../limits.ts";

const METRES: [RegExp, number][] = [
  [/^(m|metres?|meters?|)$/, 1],
  [/^km$/, 1000],
];
const TURNS: [RegExp, number][] = [[/^(rounds?|turns?)$/, SECONDS.turn]];
const CONCENTRATION = /,? ?\(conc(entration|\.)?\)|^concentration, |, concentration$/i;
const SHORT_TYPES = new Map([
  ["frz", "freeze"],
  ["phys", "physical"],
]);
const SCALES = new Map([
  ["half", 0.5],
  ["double", 2],
  ["triple", 3],
]);

function manaIn(text: string): Fields {
  const [, figure = "", more] =
    new RegExp(`^([-−]?${FIGURE}) ?(?:mana|mp|(\\+)|(?:/ ?\\d+ ?)+)?$`, "i").exec(text) ?? [];
  return figure ? { cost: numberIn(figure), open: more !== undefined } : {};
}

function rangeIn(text: string): Fields {
  const kind = /^(self|touch|unlimited|everywhere)$/.exec(text.toLowerCase())?.[1];
  if (kind) return { kind: kind === "everywhere" ? "unlimited" : kind };
  return { metres: measureIn(text.replace(/^(self|touch) ?\/ ?/i, ""), METRES) };
}

function damageIn(text: string): Fields {
  const [dice, other] = diceIn(text);
  if (other) refuse(`${quoted(text)} has more than one roll; keep one here, and put the rest in the effects`);
  if (dice && /\bper\b|[×*]/i.test(text))
    refuse(`${quoted(text)} is not one plain roll; put what varies in the effects`);
  const wording = text.toLowerCase();
  const named = (wording.split(/[,(]| of /)[0] ?? "").match(/(?<![\d\p{L}])\p{L}{3,}/gu) ?? [];
  const types = named
    .filter((word) => !/^(damage|varies|and)$/.test(word))
    .map((word) => SHORT_TYPES.get(word) ?? word);
  const scale = SCALES.get(/(\w{1,6}) proficiency/.exec(wording)?.[1] ?? "");
  return { types, dice, scale, ...(String(types) === "true" && { reducedBy: "nothing" }) };
}

function areaIn(text: string): Fields {
  const wording = text.toLowerCase();
  const count = /^(?:up to )?(\d+) (?:target|creature|object|point)/.exec(wording)?.[1];
  if (count || /^(single|one)\b/.test(wording)) return { shape: "targets", count: Number(count ?? 1) };
  const shape = /semi-sphere|sphere|cube|cone|line|cylinder/.exec(wording)?.[0];
  const sizes = (wording.match(new RegExp(`${FIGURE} ?[a-z]*`, "g")) ?? []).map((size) =>
    measureIn(size.replace(/ (semi|sphere|cube|cone|line)$/, ""), METRES),
  );
  const [first, second] = sizes;
  if (!shape || !first || sizes.includes(undefined)) return { shape: "other" };
  if (shape === "cylinder")
    return second && /d:.*l:/.test(wording) ? { shape, diameter: first, length: second } : { shape: "other" };
  if (shape === "line" && /\(h\b/.test(wording)) return { shape, height: first, length: second ?? first };
  if (second) return { shape: "other" };
  if (shape === "cube") return { shape, side: first };
  return shape.endsWith("sphere")
    ? { shape, diameter: /radius/.test(wording) ? first * 2 : first }
    : { shape, length: first };
}

const modification: Notation = {
  input: "line",
  read(written) {
    const [, text = "", effect] = /^([^:]{1,200}):\s*(.+)$/.exec(written) ?? [];
    const [, sign, mana] = /^([+x×]?) ?(\d+)/i.exec(text) ?? [];
    if (!mana) refuse(`${quoted(written)} needs a price and then what it buys, such as "+2: One more target."`);
    const pricing = sign === "+" ? "extra" : sign ? "times" : "total";
    return { text, effect, mana: Number(mana), pricing, most: /\b(per|each)\b/i.test(text) ? 99 : 1 };
  },
  write: ({ text, effect }: Spell["modifications"][number]) => `${text}: ${effect}`,
};

const duration = worded((text) => ({
  seconds: /^instant/i.test(text) ? 0 : secondsIn(text.replace(/^up to /i, ""), TURNS),
}));
const damage = worded(damageIn);

function unread(text: string): string {
  return `${quoted(text)} is kept as wording, so a cast asks for the figure`;
}

export const layout: Layout = {
  spell: spellSchema,
  body: "effects",
  columns: [
    nameColumn("Rime Lance"),
    {
      ...worded(manaIn),
      path: "mana",
      label: "Mana cost",
      aliases: ["cost", "mp"],
      required: true,
      example: "3",
      remark: ({ text, cost }: Spell["mana"]) => (cost === undefined ? unread(text) : undefined),
    },
    {
      ...worded((text) =>
        /reaction/i.test(text) ? { reaction: true } : { seconds: secondsIn(text, [...TURNS, [/^$/, 1]]) },
      ),
      path: "time",
      label: "Casting time",
      aliases: ["cast time"],
      example: "2s",
      remark: ({ text, seconds, reaction }: NonNullable<Spell["time"]>) =>
        seconds === undefined && !reaction ? unread(text) : undefined,
    },
    { ...worded(rangeIn), path: "range", label: "Range", required: true, example: "20m" },
    {
      ...damage,
      path: "damage",
      label: "Damage",
      aliases: ["damage type"],
      example: "Freeze",
      hint: "Burn, or 1d8 Burn.",
    },
    {
      ...worded((text) => ({ options: list(choice(SAVE_LABELS)).read(text.replace(/\/| or /gi, ",")) })),
      path: "save",
      label: "Save",
      aliases: ["saving throw"],
      example: "Reflex",
    },
    {
      ...duration,
      path: "duration",
      label: "Duration",
      example: "Instant",
      read: (text) => duration.read(text.replace(CONCENTRATION, "")),
      implies: (text) => (CONCENTRATION.test(text) ? { concentration: true } : {}),
    },
    {
      ...worded(areaIn),
      path: "area",
      label: "Area of effect",
      aliases: ["aoe", "target"],
      example: "Line (10m)",
      hint: "Such as Sphere (4m).",
    },
    {
      ...list(line),
      path: "lists",
      label: "Spell lists",
      aliases: ["list", "spell list", "element", "school"],
      example: "Frost",
    },
    { ...flag, path: "concentration", label: "Concentration" },
    summaryColumn("A spear of ice runs through all in its path."),
    {
      ...list(prose, "\n"),
      path: "effects",
      label: "Notable effects",
      aliases: ["effect", "description", "text"],
      example: "Water in its path freezes over.",
      hint: "One to a line.",
      suggests(text) {
        const found = soleDice(text, isDamage);
        return found ? { damage: damage.read(`${found.dice}${/^ \w+(?= damage)/.exec(found.after)?.[0] ?? ""}`) } : {};
      },
    },
    {
      ...list(modification, "\n"),
      path: "modifications",
      label: "Modifications",
      aliases: ["mods"],
      hint: "One to a line, as in “+2: One more target.”",
    },
    {
      ...choice(labelled(["portal", "counter"])),
      path: "procedure",
      label: "Special procedure",
      section: "Special rules",
    },
    keywordsColumn,
  ],
};
