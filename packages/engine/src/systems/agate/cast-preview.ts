import * as z from "zod/mini";
import type { Line, Refusal } from "../../core/procedure.ts";
import { hasSoundSafety, type Threat, threatOf } from "./backlash.ts";
import { caster, listedDifficulty } from "./caster.ts";
import { type Check, checkOf } from "./check.ts";
import {
  type Attempt,
  approach,
  formBonuses,
  formOf,
  hasFoci,
  lineOf,
  methodRefusals,
  riteRefusals,
  sympathyOf,
} from "./forms.ts";
import { type Metamagic, metamagic, metamagicRefusals, raiseOf } from "./metamagic.ts";
import { castingSkill, difficultyOf, missingFigure } from "./prerequisites.ts";
import { type ByFacet, enhance, type Shape, shapeOf, totalOf } from "./shape.ts";
import { working } from "./spell.ts";
import { type Switches, switches } from "./switches.ts";
import { backlashTables } from "./tables.ts";
import { tableDegree, tactics } from "./trial.ts";
import { type Form, HIGHEST_LISTED_DIFFICULTY, type Sympathy } from "./vocabulary.ts";

export const castInput = z.object({
  caster,
  spell: working,
  /** Without them, a Backlash reports its d100 and leaves the reading to the player. */
  tables: z.optional(backlashTables),
  switches,
  ...approach.shape,
  /** The figure for a Working whose Difficulty is wording. */
  difficulty: z.optional(listedDifficulty),
  metamagic,
  degree: tableDegree,
  tactics,
});
export type CastInput = z.output<typeof castInput>;

/** How a Circle's tiers are spent. */
export interface Split {
  enhancements: ByFacet;
  rank: number;
}

export interface CastPreview {
  form: Form;
  check: Check;
  shape: Shape;
  /** The words of the Prepared, Charmed or Rite line. */
  line: string | null;
  sympathy: Sympathy;
  /** What a Setback does, for a witch. */
  twist: string | null;
  backlash: Threat;
  warnings: Line[];
}

interface CheckInput extends Attempt {
  switches: Switches;
  difficulty?: number | undefined;
  metamagic?: Metamagic;
}

export function castingCheck(input: CheckInput, split?: Split, circleHindrances = 0): Check {
  const { caster, spell, metamagic } = input;
  const terms = {
    skill: castingSkill(caster, spell.school, input.skill),
    difficulty: [
      { label: "Listed", value: difficultyOf(spell, input.difficulty), rule: "AG-102" },
      { label: "Metamagic", value: metamagic ? raiseOf(metamagic) : 0, rule: "AG-R9" },
      { label: "Tiers spent on enhancements", value: split ? totalOf(split.enhancements) : 0, rule: "AG-91" },
    ],
    bonuses: [
      ...formBonuses(input),
      { label: "Tiers spent on Effective Rank", value: split?.rank ?? 0, rule: "AG-92" },
    ],
    foci: hasFoci(caster),
    circleHindrances,
    sacrificed: metamagic?.sacrifice ?? 0,
  };
  return checkOf(caster, terms, input.switches);
}

export function castRefusals(input: CastInput, inCircle = false): Refusal[] {
  const { caster, spell } = input;
  return [
    ...missingFigure(spell, input.difficulty),
    ...methodRefusals(input),
    ...riteRefusals(input),
    ...metamagicRefusals(caster, shapeOf(spell, formOf(input), inCircle), input.metamagic, input.switches),
  ];
}

export function previewCast(input: CastInput, split?: Split): CastPreview {
  const { caster, spell } = input;
  const form = formOf(input);
  const check = castingCheck(input, split);
  const own = enhance(shapeOf(spell, form, split !== undefined), input.metamagic);
  const difficulty = check.difficulty.total;
  const offScale = { text: `Difficulty ${difficulty} is past the top of the scale, which is 15.`, rule: "AG-R11" };
  return {
    form,
    check,
    shape: split ? enhance(own, split.enhancements) : own,
    line: lineOf(spell, form)?.text ?? null,
    sympathy: sympathyOf(input),
    twist: caster.method === "sympathetic" ? (spell.twist ?? null) : null,
    backlash: threatOf(spell, difficulty, hasSoundSafety(caster, spell)),
    warnings: difficulty > HIGHEST_LISTED_DIFFICULTY ? [offScale] : [],
  };
}
