import { counted } from "../../core/wording.ts";
import type { Form, Spell } from "./spell.ts";
import { MINUTE, secondsIn, spanText } from "./time.ts";
import { QUALITY_LABELS, RANGE_PENALTY_LABELS } from "./vocabulary.ts";

export function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** The spell's form of that name, if it has one. */
export function formNamed(spell: Spell, name: string): Form | undefined {
  return spell.forms.find((form) => sameName(form.name, name));
}

/** The form that is cast when none is named. NI-89 */
export function usualForm(spell: Spell): Form {
  return formNamed(spell, spell.name) ?? (spell.forms[0] as Form);
}

/** Whether a form is held and then released: Charged or Missile. */
export function isCharge({ qualities }: Pick<Form, "qualities">): boolean {
  return qualities.includes("charged") || qualities.includes("missile");
}

/** Whether a form's range is Self, or is Touch. */
export function hasRange({ range }: Pick<Form, "range">, wording: "Self" | "Touch"): boolean {
  return typeof range === "string" && sameName(range, wording);
}

/** Seconds that a form lasts: 0 if it is instant, and null if its wording gives no figure. */
export function durationOf(form: Form): number | null {
  const seconds = secondsIn(form.duration);
  return seconds === 0 && isCharge(form) ? MINUTE : seconds; // NI-97
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** A form's casting time, as a stat block words it. */
export function castingTimeText({ castingTime }: Form): string {
  return typeof castingTime === "number" ? spanText(castingTime) : castingTime;
}

/** A form's range and its penalty, as a stat block words them. */
export function rangeText({ range, rangePenalty }: Form): string {
  const furthest = typeof range === "number" ? counted(range, "yard") : range;
  return rangePenalty === "none" ? furthest : `${furthest} (${RANGE_PENALTY_LABELS[rangePenalty]})`;
}

/** What resists a form, as a stat block words it. */
export function resistanceText({ resistedBy }: Pick<Form, "resistedBy">): string {
  if (!resistedBy) return "None";
  return resistedBy.modifier === 0 ? resistedBy.trait : `${resistedBy.trait} ${signed(resistedBy.modifier)}`;
}

/** A form's duration, as a stat block words it. */
export function durationText(form: Form): string {
  const seconds = durationOf(form);
  if (seconds === 0) return "Instant";
  const span = seconds === null ? form.duration : spanText(seconds);
  if (isCharge(form)) return `${span} or until used`;
  return form.renewable ? `${span} (${form.maintenance ?? form.cost} to maintain)` : `${span} (cannot be maintained)`;
}

/** A form's stat block, in the chapter's order, without the lines that it has nothing for. */
export function formStats(form: Form): { label: string; text: string }[] {
  const { area } = form;
  return [
    { label: "Cost", text: String(form.cost) },
    { label: "Casting time", text: castingTimeText(form) },
    { label: "Range", text: rangeText(form) },
    { label: "Resisted by", text: resistanceText(form) },
    { label: "Duration", text: durationText(form) },
    { label: "Area", text: area ? `${area.radius}-yard radius, +${area.costPerYard} cost for each further yard` : "" },
    { label: "Damage", text: form.damage ?? "" },
    { label: "Healing", text: form.healing ?? "" },
    { label: "Material components", text: form.materials.join(", ") },
    { label: "Focus compounds", text: form.focus.join(", ") },
    { label: "Qualities", text: form.qualities.map((quality) => QUALITY_LABELS[quality]).join(", ") },
  ].filter(({ text }) => text !== "");
}
