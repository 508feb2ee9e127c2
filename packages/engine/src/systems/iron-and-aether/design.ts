import * as z from "zod/mini";
import { text, whole } from "../../core/fields.ts";
import type { Part } from "../../core/procedure.ts";
import { defineView } from "../../core/system.ts";
import { counted } from "../../core/wording.ts";
import { formatSeconds } from "./format.ts";
import { switchesSchema } from "./order.ts";
import { metres, seconds, shapes, spellSchema } from "./spell.ts";
import { glyphBars } from "./traits.ts";
import { GLYPH_DAYS, RANGE_LABELS, SECONDS, SHAPE_LABELS } from "./vocabulary.ts";

const judged = z.object({ mana: whole(-1000, 1000), reason: text(400) });

const designInput = z.object({
  /** In metres, if it is a distance. */
  range: z._default(z.union([z.enum(["self", "touch"]), metres]), "touch"),
  damage: z._default(z.enum(["default", "less", "none"]), "default"),
  extraDice: z._default(whole(0, 1000), 0),
  sustained: z._default(z.boolean(), false),
  save: z._default(z.boolean(), false),
  /** In seconds, where 0 is instant. */
  duration: z._default(z.union([z.literal("permanent"), seconds]), 0),
  concentration: z._default(z.boolean(), false),
  /** A shape or a number of targets, never both (IA-R39). */
  area: z.prefault(
    z.discriminatedUnion("shape", [
      shapes.cone,
      shapes.cube,
      shapes.cylinder,
      shapes.line,
      shapes.sphere,
      shapes.targets,
    ]),
    { shape: "targets" },
  ),
  /** Notable Effects, each at a judged price. */
  effects: z._default(z.array(judged).check(z.maxLength(20)), []),
  /** The GM's nudge to the total. */
  adjustment: z.optional(judged),
  /** How long it would stand as a glyph. */
  glyphDays: z._default(whole(GLYPH_DAYS, 10_000), GLYPH_DAYS),
  /** Spells among which to find some of like cost. */
  spells: z._default(z.array(spellSchema).check(z.maxLength(2000)), []),
  switches: z.prefault(switchesSchema, {}),
});

type Design = z.output<typeof designInput>;

// Each band starts at one of these, and costs 1 more than the last (IA-R34, IA-R35).
const RANGE_STEPS = [50, 250, 500, 1000];
const DURATION_STEPS = [Number.MIN_VALUE, 10 * SECONDS.minute, SECONDS.hour, 12 * SECONDS.hour, SECONDS.day];
const MOST_ALIKE = 8;

function band(steps: number[], figure: number): number {
  return steps.filter((step) => figure >= step).length;
}

function rangeLine({ range }: Design): Part {
  if (typeof range === "string") return { label: `Range: ${RANGE_LABELS[range]}`, value: 0, rule: "IA-R34" };
  return { label: `Range: ${range} m`, value: band(RANGE_STEPS, range), rule: "IA-83" };
}

function damageLines({ damage, extraDice, sustained }: Design): Part[] {
  return [
    damage === "default"
      ? { label: "Default damage", value: 0, rule: "IA-84" }
      : { label: damage === "less" ? "Less damage" : "No damage", value: -1, rule: "IA-87" },
    ...(extraDice > 0 ? [{ label: `${extraDice} extra d6`, value: extraDice, rule: "IA-85" }] : []),
    ...(sustained ? [{ label: "Sustained damage", value: 1, rule: "IA-86" }] : []),
  ];
}

function durationLine({ duration }: Design): Part {
  if (duration === "permanent") return { label: "Duration: permanent", value: DURATION_STEPS.length, rule: "IA-R35" };
  const label = `Duration: ${duration > 0 ? formatSeconds(duration) : "instant"}`;
  return { label, value: band(DURATION_STEPS, duration), rule: "IA-89" };
}

function areaLines({ area }: Design): Part[] {
  const per = (step: number, size: number, way: string, rule: string): Part => ({
    label: `${SHAPE_LABELS[area.shape]}: ${size} m ${way}`,
    value: Math.ceil(size / step),
    rule,
  });
  switch (area.shape) {
    case "cone":
      return [per(6, area.length, "long", "IA-90")];
    case "cube":
      return [per(8, area.side, "a side", "IA-91")];
    case "cylinder":
      return [per(4, area.diameter, "across", "IA-92"), per(10, area.length, "long", "IA-92")];
    case "line":
      return [per(10, area.length, "long", "IA-93"), ...(area.height ? [per(5, area.height, "high", "IA-93")] : [])];
    case "targets":
      return [{ label: counted(area.count, "target"), value: Math.ceil((area.count - 1) / 3), rule: "IA-95" }];
    default:
      return [per(10, area.diameter, "across", "IA-94")];
  }
}

/** Prices a new spell line by line (IA-82 to IA-97). The price is advice, for the GM to approve. */
export const design = defineView({
  label: "Price a spell",
  input: designInput,
  of(input) {
    const { range, concentration, adjustment, glyphDays } = input;
    const lines: Part[] = [
      rangeLine(input),
      ...damageLines(input),
      ...(input.save ? [{ label: "A save", value: 1, rule: "IA-88" }] : []),
      durationLine(input),
      ...areaLines(input),
      ...input.effects.map(({ reason, mana }) => ({ label: reason, value: mana, rule: "IA-96" })),
      ...(adjustment ? [{ label: `GM: ${adjustment.reason}`, value: adjustment.mana, rule: "IA-97" }] : []),
    ];
    const sum = lines.reduce((all, { value }) => all + value, 0);
    const cost = Math.max(input.switches.leastCost, sum);
    const bars = glyphBars({ concentration, range: { kind: typeof range === "string" ? range : "distance" } });
    const extraMana = glyphDays - GLYPH_DAYS;
    const alike = input.spells
      .flatMap(({ id, name, mana }) => (mana.cost === undefined ? [] : [{ id, name, cost: mana.cost }]))
      .sort((a, b) => Math.abs(a.cost - cost) - Math.abs(b.cost - cost))
      .slice(0, MOST_ALIKE);
    return {
      lines,
      sum,
      cost,
      flags: [
        ...(cost > sum ? [{ text: `The lines come to ${sum}, and the least cost is ${cost}.`, rule: "IA-R40" }] : []),
        ...(input.duration === "permanent"
          ? [{ text: "The table prices a permanent effect like a day's. Ask the GM.", rule: "IA-R35" }]
          : []),
      ],
      glyphBars: bars,
      glyph: bars.length > 0 ? null : { days: glyphDays, extraMana, cost: cost + extraMana },
      alike,
    };
  },
});
