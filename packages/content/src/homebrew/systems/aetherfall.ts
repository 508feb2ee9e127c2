import {
  castingTimeText,
  DURATION_UNITS,
  type Effect,
  RESULT_LABELS,
  type Result,
  SCHOOLS,
  type Spell,
  spellSchema,
  TIERS,
} from "@grimoire/engine/aetherfall";
import { type Fields, measureIn, quoted, saysNothing, secondsIn } from "../cells.ts";
import {
  asksForFigure,
  type Column,
  choice,
  figure,
  flag,
  keywordsColumn,
  type Layout,
  labelled,
  line,
  nameColumn,
  prose,
  summaryColumn,
} from "../columns.ts";
import { diceIn, fallsOnCaster, isDamage, isHealing, type Mention, plainDiceIn } from "../dice-in-wording.ts";
import { refuse } from "../limits.ts";

const COUNTS = /^counts?$/;
const cost = figure(/^(ep|exhaustion)$/);

function rollsOf(mention: Mention): Fields[] {
  const { dice, before, after } = mention;
  const caster = fallsOnCaster(mention);
  const unit = DURATION_UNITS.find((name) => after.startsWith(` ${name.slice(0, -1)}`));
  if (unit) return [{ dice, kind: "duration", unit }];
  if (isHealing(mention)) return [{ dice, kind: "healing", caster }];
  if (isDamage(mention)) {
    const added = /(\+|\b(extra|additional|adds?)) ?$/.test(before) || /^ (extra|bonus|additional) /.test(after);
    return [added ? { dice, kind: "bonus-damage" } : { dice, kind: "damage", caster }];
  }
  if (!/^ ep\b/.test(after)) return [];
  if (/\b(regains?|recovers?|restores?) $/.test(before)) return [{ dice, kind: "recovery", caster }];
  return /\b(loses?|drains?) $/.test(before) ? [{ dice, kind: "loss", caster }] : [];
}

function effectColumn(result: Result, example: string): Column {
  const label = RESULT_LABELS[result];
  return {
    path: result === "misfire" ? result : `tiers.${result}`,
    label,
    aliases: [`${label} effect`, `effect ${label}`, `${label} tier`, `${label} result`],
    example,
    input: "prose",
    read(text, was) {
      const earlier = was as Effect | undefined;
      const sameDice = earlier?.dice?.length && String(diceIn(earlier.text ?? "")) === String(diceIn(text));
      return { text, dice: sameDice ? earlier.dice : plainDiceIn(text).flatMap(rollsOf).slice(0, 6) };
    },
    write: ({ text }: Effect) => text ?? "",
    remark({ text = "", dice }: Effect) {
      const left = diceIn(text).filter((written) => !dice.some((roll) => diceIn(roll.dice)[0] === written));
      return left.length > 0
        ? `${left.slice(0, 6).join(", ")} is left for the table to roll, as its use is not plain`
        : undefined;
    },
  };
}

function ritualMinutes(text: string): number | undefined {
  const seconds = secondsIn(text.replace(/^ritual[,:]? \(?|\)?,? \(?ritual\)?$|\)$/gi, ""));
  return seconds !== undefined && seconds % 60 === 0 ? seconds / 60 : undefined;
}

export const layout: Layout = {
  spell: spellSchema,
  body: "description",
  columns: [
    nameColumn("Lantern Moth"),
    { ...choice(labelled(SCHOOLS)), path: "school", label: "School", required: true, example: "Aetheric Manipulation" },
    {
      path: "time",
      label: "Casting time",
      aliases: ["cast time", "counts", "speed"],
      required: true,
      example: "3 counts",
      hint: "3 counts, or 10 minutes for a ritual.",
      input: "line",
      read: (text) => ritualMinutes(text) ?? figure(COUNTS).read(text),
      write: (time: Spell["time"], spell?: Spell) => (spell ? castingTimeText(spell) : String(time)),
      implies(text) {
        if (ritualMinutes(text) !== undefined) return { ritual: true };
        return measureIn(text, [[COUNTS, 1]]) === undefined ? {} : { ritual: false };
      },
      remark: asksForFigure,
    },
    {
      ...line,
      path: "exhaustion",
      label: "Exhaustion",
      aliases: ["cost", "costs", "ep", "ep cost", "exhaustion cost"],
      shorthand: true,
      read(text) {
        if (saysNothing(text)) return undefined;
        const parts = /\d/.test(text) ? text.split(/[/,;|\n]/) : TIERS.map(() => text);
        if (parts.length !== TIERS.length) refuse(`${quoted(text)} needs a figure for each tier, such as 2/4/6/10`);
        return Object.fromEntries(TIERS.map((tier, at) => [tier, cost.read(parts[at]?.trim() ?? "")]));
      },
    },
    ...TIERS.map((tier, at) => ({
      ...cost,
      path: `exhaustion.${tier}`,
      label: `${RESULT_LABELS[tier]} cost`,
      aliases: [`${tier} ep`, `ep ${tier}`, `cost ${tier}`, `${tier} exhaustion`],
      required: true,
      example: String([2, 4, 6, 10][at]),
      remark: asksForFigure,
    })),
    summaryColumn("A moth of flame that flies at one target."),
    { ...effectColumn("weak", "1d4 damage"), hint: "Plain dice are rolled: 2d6 damage, heals 1d4, for 1d6 rounds." },
    effectColumn("standard", "2d6 damage"),
    effectColumn("strong", "3d8 damage, and the target is dazzled for 1d4 rounds"),
    effectColumn("spectacular", "4d10 damage"),
    effectColumn("misfire", "1d4 damage to the caster"),
    {
      ...prose,
      path: "description",
      label: "Description",
      aliases: ["effect", "text"],
      hint: "What holds at every tier.",
    },
    { ...figure(), path: "complexity", label: "Complexity", section: "Special rules" },
    {
      ...flag,
      path: "ritual",
      label: "Ritual",
      section: "Special rules",
      hint: "A time in minutes or counts settles this.",
    },
    { ...flag, path: "noSuppression", label: "Cannot be suppressed", section: "Special rules" },
    {
      ...figure(),
      path: "onBacklash.chance",
      label: "After backlash chance",
      section: "Special rules",
      hint: "On a d100.",
    },
    { ...prose, path: "onBacklash.text", label: "After backlash", section: "Special rules" },
    keywordsColumn,
  ],
};
