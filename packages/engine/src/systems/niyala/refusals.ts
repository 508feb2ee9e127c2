import type { Refusal } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { counted } from "../../core/wording.ts";
import { type Attempt, type Terms, termsOf } from "./attempt.ts";
import { type Caster, MOST, readyConduit, runningAt } from "./caster.ts";
import { formNamed, hasRange, isCharge, sameName, signed } from "./form.ts";
import { levelOf, tweakSlots } from "./levels.ts";
import type { Running, SpellRef } from "./running.ts";
import { DISCIPLINE_LABELS } from "./vocabulary.ts";

export function refuseDead({ dead, name }: Caster): Refusal[] {
  return refuseIf(dead, "NI-50", `${name} is dead.`);
}

/** Refusals for an action on one running spell, once it is known to be there. */
export function refuseOnRunning(caster: Caster, key: number, more: (running: Running) => Refusal[]): Refusal[] {
  const running = runningAt(caster, key);
  return running ? more(running) : [{ reason: "That spell is not running. Cast it first.", rule: "NI-28" }];
}

/** Why a character could never cast spells of a discipline, however well they knew them. */
export function refuseTalent(caster: Caster, discipline?: SpellRef["discipline"]): Refusal[] {
  const { name, disciplines } = caster;
  const open = disciplines.map((each) => DISCIPLINE_LABELS[each]).join(", ");
  return [
    ...refuseIf(!caster.manablooded, "NI-02", `${name} is not Manablooded, and so cannot cast.`),
    ...refuseIf(!caster.spellcaster, "NI-78", `${name} needs the Spellcaster quality to cast.`),
    ...(discipline && disciplines.length > 0 && !disciplines.includes(discipline)
      ? [{ reason: `${DISCIPLINE_LABELS[discipline]} is closed to ${name}, who is limited to ${open}.`, rule: "NI-81" }]
      : []),
  ];
}

export function conduitAdvice({ conduit }: Caster): string {
  if (!conduit) return "Find a conduit and attune it.";
  return conduit.attuned ? `Take ${conduit.name} in hand.` : `Attune ${conduit.name} first.`;
}

function refuseCaster({ caster, spell }: Attempt, { duration }: Terms): Refusal[] {
  const { name } = caster;
  return [
    ...refuseDead(caster),
    ...refuseTalent(caster, spell.discipline),
    ...refuseIf(levelOf(caster, spell.id) === null, "NI-88", `${name} has not learnt ${spell.name}. Learn it first.`),
    ...refuseIf(
      caster.requiresConduit && !readyConduit(caster),
      "NI-R32",
      `${name} cannot cast without an attuned conduit. ${conduitAdvice(caster)}`,
    ),
    ...refuseIf(
      duration !== 0 && caster.running.length >= MOST.running,
      "NI-28",
      `A sheet holds at most ${MOST.running} running spells. End one first.`,
    ),
  ];
}

function refuseFigures({ extraYards }: Attempt, { form, cost, manoeuvres, duration }: Terms): Refusal[] {
  const { name } = form;
  return [
    ...refuseIf(cost === null, "NI-90", `The cost of ${name} is "${form.cost}". Give the GM's figure.`),
    ...refuseIf(manoeuvres === null, "NI-03", `The casting time of ${name} is "${form.castingTime}". Give a figure.`),
    ...refuseIf(duration === null, "NI-28", `${name} needs a figure for how long it lasts. Give it in seconds.`),
    ...refuseIf(extraYards > 0 && !form.area, "NI-100", `${name} lists no price for a larger area.`),
  ];
}

function refuseTweaks(attempt: Attempt, { form, duration }: Terms): Refusal[] {
  const { caster, spell, tweaks } = attempt;
  const chosen = [...tweaks, ...attempt.otherTweaks].map((tweak) => tweak.toLowerCase());
  const level = levelOf(caster, spell.id) ?? 0;
  const slots = tweakSlots(level);
  const independent = tweaks.includes("independent");
  const steered = form.qualities.includes("constant") || form.qualities.includes("controlled");
  return [
    ...refuseIf(
      attempt.manner === "methodical" && attempt.inDanger,
      "NI-R20",
      "Methodical casting is only possible out of danger.",
    ),
    ...refuseIf(
      chosen.length > slots,
      "NI-65",
      `${spell.name} at ${signed(level)} has ${counted(slots, "tweak slot")}. Drop a tweak, or raise it to ${signed(3 * chosen.length)}.`,
    ),
    ...refuseIf(new Set(chosen).size < chosen.length, "NI-R21", "Each tweak can be used only once on a cast."),
    ...refuseIf(
      tweaks.includes("lingering") && duration === 0,
      "NI-68",
      `${form.name} has no duration for Lingering to double.`,
    ),
    ...refuseIf(independent && duration === 0, "NI-69", `${form.name} is instant, so it cannot be Independent.`),
    ...refuseIf(independent && steered, "NI-R25", "A Constant or Controlled form cannot be Independent."),
    ...refuseIf(tweaks.includes("repeating") && !isCharge(form), "NI-70", "Only a Charged form can be Repeating."),
  ];
}

function refuseReach({ caster, distance }: Attempt, { form, carrier, touches }: Terms): Refusal[] {
  const conduit = readyConduit(caster);
  if (carrier === "conduit" && !conduit && (touches || isCharge(form))) {
    return [{ reason: `Only an attuned conduit can carry a spell. ${conduitAdvice(caster)}`, rule: "NI-73" }];
  }
  if (isCharge(form)) return [];
  if (!touches) {
    const furthest = hasRange(form, "Self") ? 0 : form.range;
    if (typeof furthest === "string" || distance <= furthest) return [];
    const reach = furthest === 0 ? "works only where the caster is" : `reaches ${counted(furthest, "yard")}`;
    return [{ reason: `${form.name} ${reach}, and the subject is ${counted(distance, "yard")} away.`, rule: "NI-92" }];
  }
  const byConduit = carrier === "conduit";
  const reach = Math.max(1, byConduit ? (conduit?.reach ?? 0) : 0);
  return [
    ...refuseIf(
      !byConduit && (!caster.bareHand || carrier !== "limb"),
      "NI-10",
      "A touch spell needs a bare hand or an attuned conduit.",
    ),
    ...refuseIf(distance > reach, "NI-10", `${form.name} needs a touch. Move to within ${counted(reach, "yard")}.`),
  ];
}

function refuseHands({ caster: { hands } }: Attempt, { form }: Terms): Refusal[] {
  if (!hands) return [];
  return [...form.materials, ...form.focus]
    .filter((needed) => !hands.some(({ name, count }) => count > 0 && sameName(name, needed)))
    .map((needed) => ({ reason: `${form.name} needs this in hand: ${needed}.`, rule: "NI-95" }));
}

export function refuseAttempt(attempt: Attempt): Refusal[] {
  const { spell, form, improvised } = attempt;
  if (form !== undefined && !improvised && !formNamed(spell, form)) {
    const forms = spell.forms.map(({ name }) => name).join(", ");
    return [{ reason: `${spell.name} has no form called ${form}. Improvise, or pick from: ${forms}.`, rule: "NI-90" }];
  }
  const terms = termsOf(attempt);
  return [refuseCaster, refuseFigures, refuseTweaks, refuseReach, refuseHands].flatMap((check) =>
    check(attempt, terms),
  );
}
