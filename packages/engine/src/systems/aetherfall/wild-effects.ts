import type { Attribute } from "./vocabulary.ts";

/** What each stage of a wild effect is called. */
export const STAGE_LABELS = ["First", "Escalated", "Permanent"] as const;
export const PERMANENT = 3;

/** One stage of a wild effect. */
export interface Symptom {
  text: string;
  /** Minutes, or a d4 of hours or days, or until the next touch, or for life. */
  lasts: number | "hours" | "days" | "touch" | "life";
  /** Points on the targets of the rolls named. None is a casting roll (AF-R29). */
  modifiers: { rolls: string; value: number }[];
  /** The attribute that it lowers by 1. */
  lowers: Attribute | null;
}

export interface WildEffect {
  /** Its number on the d10. */
  face: number;
  name: string;
  rule: string;
  stages: readonly [Symptom, Symptom, Symptom];
}

function passing(lasts: Symptom["lasts"], text: string, ...hindered: string[]): Symptom {
  return { text, lasts, modifiers: hindered.map((rolls) => ({ rolls, value: -10 })), lowers: null };
}

function lifelong(text: string, ...hindered: string[]): Symptom {
  return passing("life", text, ...hindered);
}

function lowering(lowers: Attribute, text: string): Symptom {
  return { ...lifelong(text), lowers };
}

function row(face: number, name: string, rule: string, ...stages: [Symptom, Symptom, Symptom]): WildEffect {
  return { face, name, rule, stages };
}

/** The d10 table, in order. Stages with no printed duration follow AF-R27 and AF-S4. */
export const WILD_EFFECTS: readonly WildEffect[] = [
  row(
    1,
    "Caster's Mark",
    "AF-48",
    passing("hours", "A dim light shows in the caster's eyes."),
    passing("days", "The caster's eyes shine enough to be seen in the dark."),
    lifelong("The light never leaves the caster's eyes, and anyone can tell what they are."),
  ),
  row(
    2,
    "Thermal Flux",
    "AF-49",
    passing(5, "The air close by turns suddenly hot or cold."),
    passing("hours", "Whatever is close by frosts over or starts to smoulder."),
    lifelong("The caster gives off a heat or chill that bystanders feel and nothing conceals."),
  ),
  row(
    3,
    "Aetheric Ring",
    "AF-50",
    passing(0, "The caster rings like struck glass, and all around hear it."),
    passing("hours", "The ringing will not stop.", "Stealth"),
    lifelong("A low hum follows the caster everywhere and unsettles animals.", "Stealth"),
  ),
  row(
    4,
    "Poltergeist",
    "AF-51",
    passing(0, "Odds and ends float for a moment."),
    passing("hours", "Anything the caster could reach keeps rattling.", "Conceal", "Delicate work"),
    lifelong("Little things never lie still near the caster.", "Conceal"),
  ),
  row(
    5,
    "Sense Burn",
    "AF-52",
    passing("hours", "The caster can neither taste nor smell."),
    passing("days", "Touch goes numb, along with taste and smell.", "Awareness"),
    lowering("AW", "One of the senses never fully returns."),
  ),
  row(
    6,
    "Tremors",
    "AF-53",
    passing(10, "The caster's hands shake.", "Fine motor tasks"),
    passing("hours", "The shaking spoils anything that takes coordination.", "PC-based rolls"),
    lowering("PC", "The caster's hands are never quite steady again."),
  ),
  row(
    7,
    "Veil Slip",
    "AF-54",
    passing(0, "The caster has one short hallucination, of the GM's choosing."),
    passing("hours", "The hallucinations keep coming back.", "AW checks"),
    lowering("AW", "Shapes haunt the corner of the caster's eye, and now and then the GM makes one true."),
  ),
  row(
    8,
    "Static Discharge",
    "AF-55",
    passing("touch", "A harmless spark waits for whoever, or whatever metal, the caster touches next."),
    passing("hours", "Sparks leap to metal, and devices close by falter.", "Social"),
    lifelong("No device is wholly dependable while the caster holds it.", "Tech skills"),
  ),
  row(
    9,
    "Voice Shift",
    "AF-56",
    passing("hours", "The caster's voice sounds wrong, and puts people on edge."),
    passing("days", "The caster's voice is like nothing natural.", "Persuasion", "Social"),
    { ...lowering("SP", "The voice is no longer a human one."), modifiers: [{ rolls: "Interrogation", value: 10 }] },
  ),
  row(
    10,
    "Bleed",
    "AF-57",
    passing(0, "The caster's nose bleeds, to the alarm of onlookers."),
    passing("hours", "Blood runs from the caster's ears as well as their nose.", "SP checks"),
    lowering("BR", "Stress makes the caster bleed without warning."),
  ),
];

export function wildEffectAt(face: number): WildEffect {
  return WILD_EFFECTS[face - 1] as WildEffect;
}

export function symptomOf(face: number, stage: number): Symptom {
  return wildEffectAt(face).stages[stage - 1] as Symptom;
}
