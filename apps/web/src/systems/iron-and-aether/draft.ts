import {
  type Area,
  type design,
  formatSeconds,
  GLYPH_DAYS,
  SAVE_LABELS,
  type Save,
  SECONDS,
  SHAPE_LABELS,
  type spellSchema,
} from "@grimoire/engine/iron-and-aether";
import type * as z from "zod";

type Design = z.input<typeof design.input>;
type Figured = Exclude<Area, { shape: "other" }>;

export interface Judged {
  reason: string;
  mana: number;
}

const UNITS = { seconds: 1, minutes: SECONDS.minute, hours: SECONDS.hour, days: SECONDS.day };

/** The designer's form. It remembers figures that the present choices do not use, so switching back loses nothing. */
export interface Draft {
  name: string;
  range: "self" | "touch" | "distance";
  metres: number;
  damage: "default" | "less" | "none";
  extraDice: number;
  sustained: boolean;
  saves: Save[];
  lasts: "instant" | keyof typeof UNITS | "permanent";
  howLong: number;
  concentration: boolean;
  shape: "targets" | "cone" | "cube" | "cylinder" | "line" | "sphere";
  count: number;
  length: number;
  across: number;
  height: number;
  effects: Judged[];
  adjustment: Judged;
  glyphDays: number;
}

export const BLANK: Draft = {
  name: "",
  range: "distance",
  metres: 30,
  damage: "default",
  extraDice: 0,
  sustained: false,
  saves: [],
  lasts: "instant",
  howLong: 1,
  concentration: false,
  shape: "targets",
  count: 1,
  length: 10,
  across: 10,
  height: 0,
  effects: [],
  adjustment: { reason: "", mana: 0 },
  glyphDays: GLYPH_DAYS,
};

export function areaOf({ shape, count, length, across, height }: Draft): Figured {
  const worded = (figures: string): string => `${SHAPE_LABELS[shape]} (${figures})`;
  switch (shape) {
    case "targets":
      return { shape, count, text: count === 1 ? "Single Target" : `${count} Targets` };
    case "cone":
      return { shape, length, text: worded(`${length}m`) };
    case "cube":
      return { shape, side: across, text: worded(`${across}m`) };
    case "cylinder":
      return { shape, length, diameter: across, text: worded(`${across}m across, ${length}m long`) };
    case "line":
      return { shape, length, height, text: worded(height > 0 ? `${length}m long, ${height}m high` : `${length}m`) };
    case "sphere":
      return { shape, diameter: across, text: worded(`${across}m`) };
  }
}

function durationOf({ lasts, howLong }: Draft): number | "permanent" {
  if (lasts === "permanent") return lasts;
  return lasts === "instant" ? 0 : howLong * UNITS[lasts];
}

/** What the engine prices. */
export function designOf(draft: Draft): Design & { extraDice: number; sustained: boolean; concentration: boolean } {
  const { range, damage, adjustment, glyphDays } = draft;
  const reasoned = ({ reason, mana }: Judged, otherwise: string): Judged => ({
    mana,
    reason: reason.trim() || otherwise,
  });
  return {
    range: range === "distance" ? draft.metres : range,
    damage,
    extraDice: damage === "default" ? draft.extraDice : 0,
    sustained: damage !== "none" && draft.sustained,
    save: draft.saves.length > 0,
    duration: durationOf(draft),
    concentration: draft.lasts !== "instant" && draft.concentration,
    area: areaOf(draft),
    effects: draft.effects.map((effect) => reasoned(effect, "A Notable Effect")),
    adjustment: adjustment.mana === 0 ? undefined : reasoned(adjustment, "no reason given"),
    glyphDays,
  };
}

/** The draft as the start of a homebrew spell. A design does not say how much less "less damage" is, so that is half. */
export function spellOf(draft: Draft, cost: number): Partial<z.input<typeof spellSchema>> {
  const { range, metres, saves, damage } = draft;
  const { extraDice, sustained, concentration } = designOf(draft);
  const seconds = durationOf(draft);
  const less = damage === "less";
  const text = less ? "Variable, at half proficiency" : extraDice > 0 ? `Variable + ${extraDice}d6` : "Variable";
  return {
    name: draft.name.trim() || undefined,
    mana: { text: String(cost), cost },
    range:
      range === "distance"
        ? { text: `${metres}m`, kind: range, metres }
        : { text: range === "self" ? "Self" : "Touch", kind: range },
    damage: damage === "none" ? undefined : { text, scale: less ? 0.5 : 1, extraDice, sustained },
    save: saves.length > 0 ? { text: saves.map((save) => SAVE_LABELS[save]).join("/"), options: saves } : undefined,
    duration:
      seconds === "permanent"
        ? { text: "Permanent" }
        : { text: seconds > 0 ? formatSeconds(seconds) : "Instant", seconds },
    concentration,
    area: areaOf(draft),
    effects: draft.effects.map(({ reason }) => reason.trim()).filter(Boolean),
  };
}
