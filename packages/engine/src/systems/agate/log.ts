import type { Line } from "../../core/procedure.ts";
import { counted } from "../../core/wording.ts";
import type { Backlash } from "./backlash.ts";
import type { EndingName } from "./strain.ts";
import {
  DEGREE_LABELS,
  type Degree,
  FACET_LABELS,
  type Facet,
  SCHOOL_LABELS,
  type School,
  SLOT_LABELS,
  type Slot,
} from "./vocabulary.ts";
import { timeText } from "./wording.ts";

/** What became of a cast. */
export type CastResult = "backlash" | "averted" | "fizzle" | "twist" | "partial" | "success" | "triumph";

/** What came of copying a Working. */
export type CopyResult = "backlash" | "spoiled" | "corrupt" | "clean";

/** The facts that Agate's procedures note. */
export type AgateEvent =
  | { kind: "given"; label: string; degree: Degree }
  | { kind: "strain"; name: string; ending: EndingName; from: number; to: number }
  | { kind: "over-cap"; name: string; price: number; cap: number }
  | { kind: "toll"; toll: string }
  | { kind: "cast"; working: string; result: CastResult; twist: string | null }
  | { kind: "backlash"; backlash: Backlash }
  | { kind: "sustained"; working: string; slot: Slot; displaced: string | null }
  | { kind: "spell-check"; working: string; kept: boolean }
  | { kind: "let-go"; working: string; slot: Slot }
  | { kind: "sealed"; working: string; twisted: boolean; inGrimoire: boolean }
  | { kind: "released"; working: string }
  | { kind: "book-started"; cantrips: number; picks: string[] }
  | { kind: "formulary"; school: School; workings: string[] }
  | { kind: "copied"; working: string; result: CopyResult; marginalia: boolean }
  | { kind: "prepared"; working: string; replaced: string | null }
  | { kind: "time"; minutes: number }
  | { kind: "formed"; working: string; anchor: string; voices: number }
  | { kind: "warning"; warning: Line }
  | { kind: "banked"; name: string; facet: Facet; cohesion: number; mastery: boolean }
  | { kind: "hindered"; name: string }
  | { kind: "collapsed"; name: string; cohesion: number }
  | { kind: "tiers"; enhancements: number; rank: number };

type Of<Kind> = Extract<AgateEvent, { kind: Kind }>;

function strainLine({ name, ending, from, to }: Of<"strain">): Line {
  if (ending === "triumph") {
    const shed = from === to ? "has no Strain to shed" : `sheds ${from - to} Strain, down to ${to},`;
    return { text: `${name} ${shed} and gains 1 Renown.`, rule: "AG-14" };
  }
  if (ending !== "success") return { text: `${name} pays ${to - from} Strain, and now has ${to}.`, rule: "AG-R3" };
  if (from === to) return { text: `${name} is at their Strain cap, so the Success adds no more.`, rule: "AG-S6" };
  return { text: `${name} takes 1 Strain, and now has ${to}.`, rule: "AG-15" };
}

function castLine({ working, result, twist }: Of<"cast">): Line {
  switch (result) {
    case "backlash":
      return { text: `${working} fails and lashes back.`, rule: "AG-113" };
    case "averted":
      return { text: `${working} fails, but there is no Backlash.`, rule: "AG-R5" };
    case "fizzle":
      return { text: `${working} fizzles, and its casting time is lost.`, rule: "AG-16" };
    case "twist":
      return { text: `${working} twists. ${twist ?? "The Weaver says how."}`, rule: "AG-55" };
    case "partial":
      return { text: `${working} takes effect in a lesser form, which the Weaver describes.`, rule: "AG-S5" };
    default:
      return { text: `${working} takes effect.`, rule: "AG-02" };
  }
}

function backlashLine({ source, school, difficulty, severity, name, text, everyone }: Backlash): Line {
  const opening = `Backlash${everyone ? " on the whole Circle" : ""}, ${severity} at Difficulty ${difficulty}`;
  if (source === "safety") return { text: `${opening}, as the written safety has it. ${text}`, rule: "AG-54" };
  const from = name ? `: ${name}, from the ${SCHOOL_LABELS[school]} table` : "";
  return { text: `${opening}${from}. ${text}`, rule: "AG-S2" };
}

function copiedLine({ working, result, marginalia }: Of<"copied">): Line {
  if (result === "corrupt")
    return { text: `${working} is inscribed, but its written safety is corrupt.`, rule: "AG-41" };
  if (result !== "clean") return { text: `The page is spoiled, and nothing is inscribed.`, rule: "AG-44" };
  if (marginalia) return { text: `Marginalia catches the slip, and ${working} is copied cleanly.`, rule: "AG-46" };
  return { text: `${working} is copied cleanly.`, rule: "AG-36" };
}

export function describe(event: AgateEvent): Line {
  switch (event.kind) {
    case "given":
      return { text: `${event.label}: a ${DEGREE_LABELS[event.degree]}, rolled at the table.`, rule: "AG-R1" };
    case "strain":
      return strainLine(event);
    case "over-cap":
      return {
        text: `${event.name} cannot pay ${event.price} Strain: it would pass their cap of ${event.cap}.`,
        rule: "AG-S6",
      };
    case "toll":
      return { text: `The Toll is paid: ${event.toll.replace(/\.$/, "")}.`, rule: "AG-59" };
    case "cast":
      return castLine(event);
    case "backlash":
      return backlashLine(event.backlash);
    case "sustained": {
      const filled = `${event.working} fills the ${SLOT_LABELS[event.slot]} slot`;
      return event.displaced
        ? { text: `${filled}, which ends ${event.displaced}.`, rule: "AG-R38" }
        : { text: `${filled}.`, rule: "AG-106" };
    }
    case "spell-check":
      return { text: `${event.working} ${event.kept ? "holds" : "ends"}.`, rule: "AG-R37" };
    case "let-go":
      return { text: `${event.working} ends, and the ${SLOT_LABELS[event.slot]} slot is free.`, rule: "AG-106" };
    case "sealed": {
      const what = event.twisted ? `The Twist of ${event.working}` : event.working;
      return { text: `${what} is sealed in ${event.inGrimoire ? "the Grimoire" : "a Vessel"}.`, rule: "AG-R24" };
    }
    case "released":
      return { text: `${event.working} is released, as a Standard Action.`, rule: "AG-62" };
    case "book-started":
      return {
        text: `The new spellbook holds ${counted(event.cantrips, "cantrip")}, and ${event.picks.join(", ")}.`,
        rule: "AG-33",
      };
    case "formulary":
      return {
        text: `The ${SCHOOL_LABELS[event.school]} Formulary inscribes ${event.workings.join(", ") || "nothing new"}.`,
        rule: "AG-34",
      };
    case "copied":
      return copiedLine(event);
    case "prepared":
      return event.replaced
        ? { text: `${event.working} is prepared in place of ${event.replaced}.`, rule: "AG-50" }
        : { text: `${event.working} is prepared.`, rule: "AG-48" };
    case "time":
      return { text: `The clock moves on ${timeText(event.minutes)}.`, rule: "AG-R18" };
    case "formed":
      return {
        text: `${event.anchor} anchors a Circle for ${event.working}, with ${event.voices} Voices.`,
        rule: "AG-75",
      };
    case "warning":
      return event.warning;
    case "banked":
      return {
        text: `${event.name} banks ${event.cohesion} Cohesion for ${FACET_LABELS[event.facet]}${event.mastery ? ", 1 of it for mastery" : ""}.`,
        rule: event.mastery ? "AG-84" : event.cohesion > 1 ? "AG-82" : "AG-83",
      };
    case "hindered":
      return { text: `${event.name} banks nothing, and every Voice takes a Hindrance next interval.`, rule: "AG-86" };
    case "collapsed":
      return {
        text: `${event.name} drops out. The Circle collapses, ${event.cohesion} Cohesion is lost, and nothing is cast.`,
        rule: "AG-98",
      };
    case "tiers":
      return {
        text: `The Circle spends ${counted(event.enhancements, "tier")} on enhancements and ${event.rank} on Effective Rank.`,
        rule: "AG-93",
      };
  }
}
