import { noteAll } from "../../core/log.ts";
import { itemise, type Table } from "../../core/procedure.ts";
import { type Backlash, type BacklashPlan, planBacklash, suffer } from "./backlash.ts";
import { type CastInput, type CastPreview, previewCast, type Split } from "./cast-preview.ts";
import type { Caster, Sustained } from "./caster.ts";
import { formBonuses } from "./forms.ts";
import type { AgateEvent, CastResult } from "./log.ts";
import { type PoolPlan, planPool, rollHp } from "./pool.ts";
import { difficultyOf } from "./prerequisites.ts";
import { casterAfter, ENDINGS, type Ending } from "./strain.ts";
import { type Change, sustain } from "./sustain.ts";
import { settle, type Trial, trialOf } from "./trial.ts";
import type { Degree } from "./vocabulary.ts";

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
