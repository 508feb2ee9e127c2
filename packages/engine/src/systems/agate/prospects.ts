import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { LIMITS } from "../../core/limits.ts";
import type { AmountSummary } from "../../core/measures.ts";
import { oddsOfParsed, type Weighed } from "../../core/odds.ts";
import type { Refusal } from "../../core/procedure.ts";
import { defineView } from "../../core/system.ts";
import { cast } from "./cast.ts";
import { type CastInput, type CastPreview, castInput, castRefusals } from "./cast-preview.ts";
import type { Caster } from "./caster.ts";
import { degreeOdds } from "./check.ts";
import { throwOf } from "./dice.ts";
import { hasFoci, missingLine } from "./forms.ts";
import { metamagicRefusals, raiseOf, spareDice } from "./metamagic.ts";
import { needsSympathy, plainCast } from "./outlook.ts";
import { rollPool } from "./pool.ts";
import { castingSkill } from "./prerequisites.ts";
import { shapeOf, totalOf } from "./shape.ts";
import { switches } from "./switches.ts";
import { FACETS, type Facet, FORMS, type Form, METHOD_OF_FORM } from "./vocabulary.ts";

/** A cast's exact odds and figures. They suppose that it is allowed, and `refusals` says if it is not. */
export interface Prospect extends CastPreview {
  refusals: Refusal[];
  measures: Weighed<typeof cast>["measures"];
  /** The pool alone, for a cast that has worked. */
  poolOdds: AmountSummary | null;
}

const allowed = { ...cast, refusals: (): Refusal[] => [] };

function prospectOf(input: CastInput, refusals = castRefusals(input)): Prospect {
  const { preview, measures } = oddsOfParsed(allowed, input) as Weighed<typeof allowed>;
  const { pool } = preview.shape;
  const alone = pool && (oddsOfParsed(rollPool, { pool, switches: input.switches }) as Weighed<typeof rollPool>);
  return { ...preview, refusals, measures, poolOdds: alone?.measures.hp ?? null };
}

export interface FormColumn {
  form: Form;
  /** True for another Method's form, whose figures suppose the caster had the same rank in its Skill. */
  supposed: boolean;
  refusals: Refusal[];
  /** Null when the Working has no line for this form. */
  prospect: Prospect | null;
}

function columnOf(input: CastInput, form: Form): FormColumn {
  const { caster, spell } = input;
  const method = METHOD_OF_FORM[form];
  const supposed = method !== caster.method;
  const missing = missingLine(spell, form);
  if (missing.length > 0) return { form, supposed, refusals: missing, prospect: null };
  const rank = castingSkill(caster, spell.school, input.skill).value;
  const skills = { ...caster.skills, affinity: rank, erudition: rank, lore: rank };
  const peer: Caster = { ...caster, method, skills, components: hasFoci(caster) };
  const own = { ...input, form };
  const tried: CastInput = supposed ? { ...own, caster: peer, skill: "erudition" } : own;
  const refusals = castRefusals(own);
  return {
    form,
    supposed,
    refusals,
    prospect: prospectOf({ ...tried, sympathy: input.sympathy || needsSympathy(tried) }, refusals),
  };
}

const prospectInput = z.omit(castInput, { form: true, degree: true, tables: true });

/** Sorcery, cold, prepared, Charm and Rite side by side, each with its odds and its pool. */
export const compareForms = defineView({
  label: "Compare the Methods",
  input: z.omit(prospectInput, { metamagic: true }),
  of: (input) =>
    FORMS.map((form) => columnOf({ ...plainCast(input.caster, input.spell, input.switches), ...input }, form)),
});

export interface Payment extends Prospect {
  sacrifice: number;
  /** The Difficulty added. */
  raise: number;
  /** Whether that raise would cover one more enhancement as well (AG-R9). */
  oneToSpare: boolean;
}

export interface MetamagicBuild {
  /** The cast as picked. */
  build: Prospect;
  /** The cast with no Metamagic. */
  plain: Prospect;
  /** The same enhancements, paid for with each number of dice that may be sacrificed. */
  payments: Payment[];
  /** What would forbid one more of each enhancement. */
  oneMore: Record<Facet, Refusal[]>;
  spareDice: number;
}

function paymentOf(input: CastInput, sacrifice: number): Payment {
  const metamagic = { ...input.metamagic, sacrifice };
  const raise = raiseOf(metamagic);
  const oneToSpare = raiseOf({ ...metamagic, dice: metamagic.dice + 1 }) === raise;
  return { ...prospectOf({ ...input, metamagic }), sacrifice, raise, oneToSpare };
}

function buildOf(input: CastInput): MetamagicBuild {
  const { caster, spell, switches, metamagic: picks } = input;
  const spare = spareDice(caster, switches);
  const shape = shapeOf(spell, "sorcery", false);
  const oneMore = FACETS.map((facet) => [
    facet,
    metamagicRefusals(caster, shape, { ...picks, sacrifice: 0, [facet]: picks[facet] + 1 }, switches),
  ]);
  return {
    build: prospectOf(input),
    plain: prospectOf({ ...input, metamagic: plainCast(caster, spell, switches).metamagic }),
    payments: Array.from({ length: Math.min(spare, totalOf(picks)) + 1 }, (_, sacrifice) =>
      paymentOf(input, sacrifice),
    ),
    oneMore: Object.fromEntries(oneMore),
    spareDice: spare,
  };
}

/** A sorcerer's cast as enhancements are picked, with every way of paying for them. */
export const metamagicBuild = defineView({ label: "Metamagic builder", input: prospectInput, of: buildOf });

/** The odds of the four degrees on the stand-in dice, for any pool and Effective Rank. */
export const checkOdds = defineView({
  label: "Odds of a check",
  input: z.object({ pool: whole(1, LIMITS.dice), effectiveRank: whole(-1000, 1000), switches }),
  of({ pool, effectiveRank, switches }) {
    const thrown = throwOf(pool, effectiveRank, switches);
    return { throw: thrown, ...degreeOdds(thrown) };
  },
});
