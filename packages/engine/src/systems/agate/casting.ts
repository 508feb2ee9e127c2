import * as z from "zod";
import { itemise, type Line, type Refusal, type Table } from "../../core/procedure.ts";
import {
  type Backlash,
  type BacklashPlan,
  hasSoundSafety,
  planBacklash,
  suffer,
  type Threat,
  threatOf,
} from "./backlash.ts";
import { type Caster, caster, listedDifficulty, type Sustained } from "./caster.ts";
import { type Check, checkOf, settle, type Trial, tableDegree, tactics, trialOf } from "./check.ts";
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
import type { AgateEvent, CastResult } from "./log.ts";
import { type Metamagic, metamagic, metamagicRefusals, raiseOf } from "./metamagic.ts";
import { type PoolPlan, planPool, rollHp } from "./pool.ts";
import { castingSkill, difficultyOf, missingFigure } from "./prerequisites.ts";
import { type ByFacet, enhance, type Shape, shapeOf, totalOf } from "./shape.ts";
import { working } from "./spell.ts";
import { casterAfter, ENDINGS, type Ending } from "./strain.ts";
import { type Change, noteAll, sustain } from "./sustain.ts";
import { type Switches, switches } from "./switches.ts";
import { backlashTables } from "./tables.ts";
import { type Degree, type Form, HIGHEST_LISTED_DIFFICULTY, type Sympathy } from "./vocabulary.ts";

export const castInput = z.object({
  caster,
  spell: working,
  /** Without them, a Backlash reports its d100 and leaves the reading to the player. */
  tables: backlashTables.optional(),
  switches,
  ...approach.shape,
  /** The figure for a Working whose Difficulty is wording. */
  difficulty: listedDifficulty.optional(),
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

export interface CastOutcome {
  caster: Caster;
  degree: Degree;
  result: CastResult;
  /** Damage or healing. A Partial Success rolls none, since the Weaver says what it does. */
  hp: number;
  /** The change in Strain. */
  strain: number;
  backlash: Backlash | null;
}

interface Landing {
  outcome: CastOutcome;
  events: AgateEvent[];
  pool: PoolPlan | null;
  backlash: BacklashPlan | null;
}

export interface CastPlan {
  preview: CastPreview;
  opening: AgateEvent[];
  trial: Trial;
  /** By ending. */
  landings: Landing[];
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

function resultOf({ name }: Ending, witch: boolean): CastResult {
  if (name === "catastrophe") return "backlash";
  if (name === "setback") return witch ? "twist" : "fizzle";
  return name;
}

export function takesEffect(result: CastResult): boolean {
  return result === "success" || result === "triumph" || result === "partial";
}

export function snapshotOf(input: CastInput): Sustained {
  const { id, name, school } = input.spell;
  return {
    id,
    name,
    school,
    difficulty: difficultyOf(input.spell, input.difficulty),
    bonus: itemise(formBonuses(input)).total,
  };
}

interface Occasion {
  split?: Split;
  /** Stores a result for later, in place of letting it happen. */
  store?(caster: Caster, result: CastResult, preview: CastPreview): Change | undefined;
}

export function planCast(input: CastInput, { split, store }: Occasion = {}): CastPlan {
  const { caster, spell, switches, degree, tactics } = input;
  const preview = previewCast(input, split);
  const { shape, twist } = preview;
  const witch = caster.method === "sympathetic";
  const pool = shape.pool && planPool(shape.pool, switches);
  const snapshot = snapshotOf(input);

  const landings = ENDINGS.map((ending): Landing => {
    const result = resultOf(ending, witch);
    const strained = casterAfter(caster, ending);
    const stored = store?.(strained, result, preview);
    const change = stored ?? sustain(strained, takesEffect(result) ? shape.slot : null, snapshot);
    return {
      outcome: {
        caster: change.caster,
        degree: ending.degree,
        result,
        hp: 0,
        strain: strained.strain - caster.strain,
        backlash: null,
      },
      events: stored?.events ?? [{ kind: "cast", working: spell.name, result, twist }, ...change.events],
      pool: !stored && (result === "success" || result === "triumph") ? pool : null,
      backlash: result === "backlash" ? planBacklash(preview.backlash, input.tables) : null,
    };
  });

  const bargains = switches.soloBuyOff && {
    setback: { paid: "A Partial Success", unpaid: witch ? "The Twist happens" : "Nothing happens", rule: "AG-R5" },
    catastrophe: {
      paid: "No effect, and no Backlash",
      unpaid: `Backlash, ${preview.backlash.severity}`,
      rule: "AG-R5",
    },
  };
  const opening: AgateEvent[] = preview.warnings.map((warning) => ({ kind: "warning", warning }));
  if (preview.form === "rite" && spell.rite?.toll) opening.push({ kind: "toll", toll: spell.rite.toll });
  const trial = trialOf(caster, preview.check, {
    label: `${caster.name} casts ${spell.name}`,
    degree,
    tactics,
    ...bargains,
  });
  return { preview, opening, trial, landings };
}

export function runCast(plan: CastPlan, table: Table<AgateEvent>): CastOutcome {
  noteAll(plan.opening, table);
  const { outcome, events, pool, backlash } = plan.landings[settle(plan.trial, table).index] as Landing;
  noteAll(events, table);
  if (pool === null && backlash === null) return outcome;
  const { caster, degree, result, strain } = outcome;
  return {
    caster,
    degree,
    result,
    hp: pool ? rollHp(pool, table) : 0,
    strain,
    backlash: backlash && suffer(backlash, table),
  };
}
