import * as z from "zod/mini";
import type { Part, Refusal } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { type Caster, pageOf, sameWords } from "./caster.ts";
import { unmetPrerequisites } from "./prerequisites.ts";
import type { Working } from "./spell.ts";
import { CASTER_LABELS, FORM_LABELS, FORMS, type Form, METHOD_OF_FORM, type Sympathy } from "./vocabulary.ts";

/** A mage's Skill for one check. The default is the higher. */
export const mageSkill = z.optional(z.enum(["erudition", "specialty"]));

/** How one caster goes about one Working. */
export const approach = z.object({
  /** The default is Sorcery, a prepared cast where there is one, or a Charm where there is one. */
  form: z.optional(z.enum(FORMS)),
  skill: mageSkill,
  /** The Sympathy is in hand, though the caster's sheet does not list it. */
  sympathy: z._default(z.boolean(), false),
  /** The Weaver agrees that the story prerequisites are met. */
  story: z._default(z.boolean(), false),
  /** A Rite's Toll is paid. */
  toll: z._default(z.boolean(), false),
  /** A Rite has the consent that it needs. */
  consent: z._default(z.boolean(), false),
});
type Approach = z.output<typeof approach>;

/** A caster, a Working and an approach to it. */
export interface Attempt extends Approach {
  caster: Caster;
  spell: Working;
}

export type MethodLine = NonNullable<Working["prepared" | "charmed" | "rite"]>;

export function formOf({ form, caster, spell }: Attempt): Form {
  if (form) return form;
  if (caster.method === "improvised") return "sorcery";
  if (caster.method === "sympathetic") return spell.rite && !spell.charmed ? "rite" : "charm";
  return spell.prepared && pageOf(caster, spell.id)?.prepared ? "prepared" : "cold";
}

export function lineOf(spell: Working, form: Form): MethodLine | undefined {
  if (form === "prepared") return spell.prepared;
  if (form === "charm") return spell.charmed;
  return form === "rite" ? spell.rite : undefined;
}

export function missingLine(spell: Working, form: Form): Refusal[] {
  if (form === "sorcery" || form === "cold" || lineOf(spell, form)) return [];
  const so = form === "prepared" ? "can only be cast cold" : `is no ${FORM_LABELS[form]}`;
  return [
    {
      reason: `${spell.name} has no ${form === "charm" ? "Charmed" : FORM_LABELS[form]} line, so it ${so}.`,
      rule: "AG-R20",
    },
  ];
}

/** AG-R6: one Boon for any number of components, a held Grimoire among them. */
export function hasFoci({ components, grimoire, method }: Caster): boolean {
  return components || (grimoire === "held" && method === "sympathetic");
}

export function sympathyOf(attempt: Attempt): Sympathy {
  const { caster, spell, sympathy } = attempt;
  const line = lineOf(spell, formOf(attempt));
  if (!line || !("grimoire" in line)) return "none";
  const needed = line.sympathy;
  if (sympathy || (needed && caster.sympathies.some((held) => sameWords(held, needed)))) return "held";
  return line.grimoire && caster.grimoire === "held" ? "grimoire" : "none";
}

/** The Effective Rank that preparation or Sympathy gives. */
export function formBonuses(attempt: Attempt): Part[] {
  const { caster, spell } = attempt;
  const form = formOf(attempt);
  if (form === "prepared") {
    const bonus = spell.prepared?.bonus ?? 1;
    return [
      { label: "Prepared", value: bonus, rule: bonus === 1 ? "AG-52" : "AG-53" },
      { label: "Technique", value: caster.extra.technique[spell.school] ?? 0, rule: "AG-53" },
    ];
  }
  const sympathy = sympathyOf(attempt);
  if (sympathy === "none" || (form === "rite" && !spell.rite?.sympathyBonus)) return [];
  return [{ label: sympathy === "held" ? "Sympathy" : "Grimoire as Sympathy", value: 1, rule: "AG-R19" }];
}

function bookRefusals({ caster, spell }: Attempt, form: Form): Refusal[] {
  const page = pageOf(caster, spell.id);
  if (!page) return [{ reason: `${spell.name} is not in ${caster.name}'s spellbook. Copy it first.`, rule: "AG-36" }];
  return form === "prepared"
    ? refuseIf(!page.prepared, "AG-52", `${spell.name} is not prepared. Prepare it, or cast it cold.`)
    : refuseIf(caster.spellbook !== "held", "AG-R17", "A cold cast needs the spellbook to hand.");
}

function sympathyRefusals(attempt: Attempt, line: MethodLine | undefined): Refusal[] {
  if (!line || !("grimoire" in line) || !line.sympathy || sympathyOf(attempt) !== "none") return [];
  const needs = `${attempt.spell.name} needs its Sympathy in hand: ${line.sympathy.replace(/\.$/, "")}.`;
  if (line.grimoire) return [{ reason: `${needs} A Grimoire in hand would do.`, rule: "AG-08" }];
  if (attempt.caster.grimoire !== "held") return [{ reason: needs, rule: "AG-08" }];
  return [{ reason: `${needs} A Grimoire cannot stand in for it.`, rule: "AG-70" }];
}

/** Why a caster may not make the check for a Working, whether to cast it or as a Voice. */
export function methodRefusals(attempt: Attempt): Refusal[] {
  const { caster, spell, story } = attempt;
  const form = formOf(attempt);
  const method = METHOD_OF_FORM[form];
  if (method !== caster.method) {
    const reason = `${FORM_LABELS[form]} casting is for a ${CASTER_LABELS[method]}, and ${caster.name} is a ${CASTER_LABELS[caster.method]}.`;
    return [{ reason, rule: "AG-02" }];
  }
  if (method === "sympathetic" && !spell.charmed && !spell.rite) {
    return [{ reason: `${spell.name} has no Charmed or Rite line, so witches do not cast it.`, rule: "AG-114" }];
  }
  const missing = missingLine(spell, form);
  if (missing.length > 0) return missing;
  const needs = method === "inscribed" ? bookRefusals(attempt, form) : sympathyRefusals(attempt, lineOf(spell, form));
  return [...unmetPrerequisites(caster, spell, story), ...needs];
}

/** What a Rite still asks of the one who casts it. */
export function riteRefusals(attempt: Attempt): Refusal[] {
  const { rite } = attempt.spell;
  if (!rite || formOf(attempt) !== "rite" || attempt.caster.method !== "sympathetic") return [];
  return [
    ...refuseIf(rite.toll && !attempt.toll, "AG-59", `The Rite's Toll must be paid: ${rite.toll?.replace(/\.$/, "")}.`),
    ...refuseIf(
      rite.consent && !attempt.consent,
      "AG-59",
      `The Rite needs consent: ${rite.consent?.replace(/\.$/, "")}.`,
    ),
  ];
}
