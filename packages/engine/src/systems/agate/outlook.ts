import * as z from "zod/mini";
import { branches } from "../../core/branches.ts";
import { parse } from "../../core/errors.ts";
import type { Refusal } from "../../core/procedure.ts";
import { defineView, type Outlook } from "../../core/system.ts";
import type { CastInput } from "./cast-preview.ts";
import { type Caster, caster } from "./caster.ts";
import { planCast, runCast } from "./casting.ts";
import { degreeOdds } from "./check.ts";
import type { Sheet } from "./circle.ts";
import { approach, formOf, lineOf, methodRefusals, riteRefusals, sympathyOf } from "./forms.ts";
import { metamagic } from "./metamagic.ts";
import { missingFigure } from "./prerequisites.ts";
import type { Working } from "./spell.ts";
import { workings } from "./spellbook.ts";
import { type Switches, switches } from "./switches.ts";
import { tactics } from "./trial.ts";
import { FORMS, type Form, METHOD_OF_FORM } from "./vocabulary.ts";

let plain: Omit<CastInput, "caster" | "spell" | "switches"> | undefined;

export function plainCast(who: Caster, spell: Working, house: Switches): CastInput {
  plain ??= parse(z.extend(approach, { metamagic, tactics }), {});
  return { ...plain, caster: who, spell, switches: house };
}

/** A caster's prospects with a Working, in the form to offer first and buying nothing off. */
export function outlook(sheet: Sheet, spell: Working, house: Switches): Outlook {
  const usual = plainCast(sheet.caster, spell, house);
  const { form, refusals } = castabilityOf(usual);
  const input = { ...usual, form };
  const plan = planCast({ ...input, sympathy: needsSympathy(input) });
  const { check, shape } = plan.preview;
  const { bands, works, chances } = degreeOdds(check.throw);
  let cost = 0;
  let effect = 0;
  branches(
    (table) => runCast(plan, table),
    ({ strain, hp }, chance) => {
      cost += strain * chance;
      effect += hp * chance;
    },
  );
  return {
    bands,
    chance: works,
    cost: typeof spell.difficulty === "number" ? cost : null,
    risk: chances.catastrophe,
    effect: shape.pool ? effect : null,
    modifiers: [
      ...check.effectiveRank.parts,
      { label: "stand-in dice", value: check.pool.total, rule: check.throw.rule, leads: true },
    ],
    // A Toll and consent are settled in the casting, and do not put a Rite out of reach.
    refusals: [...missingFigure(spell, undefined), ...refusals],
  };
}

/** Whether a cast lacks the Sympathy that it calls for, which its figures then suppose is found. */
export function needsSympathy(input: CastInput): boolean {
  const line = lineOf(input.spell, formOf(input));
  return line !== undefined && "grimoire" in line && line.sympathy !== undefined && sympathyOf(input) === "none";
}

export interface Castability {
  id: string;
  castable: boolean;
  /** The form to offer first: the usual one if it is open, or else any that is. */
  form: Form;
  /** Each form of the caster's Method. `toSettle` is a Rite's Toll and consent. */
  forms: { form: Form; refusals: Refusal[]; toSettle: Refusal[]; line: string | null }[];
  /** Why not, in the offered form. */
  refusals: Refusal[];
  twist: string | null;
}

function castabilityOf(input: CastInput): Castability {
  const { caster, spell } = input;
  const forms = FORMS.filter((form) => METHOD_OF_FORM[form] === caster.method).map((form) => ({
    form,
    refusals: methodRefusals({ ...input, form }),
    toSettle: riteRefusals({ ...input, form }),
    line: lineOf(spell, form)?.text ?? null,
  }));
  const usual = forms.find(({ form }) => form === formOf(input)) as (typeof forms)[number];
  const { form, refusals } = [usual, ...forms].find((each) => each.refusals.length === 0) ?? usual;
  const twist = caster.method === "sympathetic" ? (spell.twist ?? null) : null;
  return { id: spell.id, castable: refusals.length === 0, form, forms, refusals, twist };
}

/** Which of some Workings a caster can cast right now, and why not the others. */
export const castable = defineView({
  label: "What can I cast?",
  input: z.object({ caster, switches, spells: workings }),
  of: ({ caster, switches, spells }) => spells.map((spell) => castabilityOf(plainCast(caster, spell, switches))),
});
