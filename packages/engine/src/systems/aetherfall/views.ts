import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import type { Itemised } from "../../core/procedure.ts";
import { defineView } from "../../core/system.ts";
import { reliabilityIn } from "./area.ts";
import type { Caster, Residue } from "./caster.ts";
import { type Allowance, allowanceOf } from "./creation.ts";
import { type CancelPrice, cancelPrice } from "./interruption.ts";
import { isShowing, stageOf } from "./residue.ts";
import { sceneSchema } from "./sheet.ts";
import { castingTarget, concentrationTarget, learningTarget } from "./target.ts";
import { backlashChance, hardCap, stepsDown } from "./tiers.ts";
import { epTrack, hpTrack, lossOf, type Track } from "./tracks.ts";
import { ATTRIBUTES, type Attribute, FIREARMS, RESULTS, type Result, type Tier, ZONES } from "./vocabulary.ts";
import { PERMANENT, STAGE_LABELS, type Symptom, symptomOf, WILD_EFFECTS, wildEffectAt } from "./wild-effects.ts";

/** A wild effect that the caster carries. */
export interface CarriedEffect extends Residue {
  name: string;
  rule: string;
  stageLabel: string;
  symptom: Symptom;
  /** Whether the symptom is in force. If not, only residue is left, and a long rest clears it. */
  showing: boolean;
  /** What the same number would bring. */
  warning: string | null;
}

export interface SheetFigures {
  /** After permanent wild effects. */
  attributes: Record<Attribute, number>;
  ep: Track;
  hp: Track;
  incapacitated: boolean;
  collapsed: boolean;
  target: Itemised;
  concentration: Itemised;
  learning: Itemised;
  hardCap: Tier;
  stepsDown: number;
  /** Percentages. */
  backlash: Record<Result, number>;
  effects: CarriedEffect[];
  /** The stage that each number of the d10 would bring now, in order. */
  nextStages: number[];
  /** The price of dropping the declared spell. */
  cancel: CancelPrice | null;
  allowance: Allowance;
  /** The preset whose baseline the area has. */
  zone: string | null;
  firearms: { label: string; base: number; reliability: number }[];
}

const WARNINGS = ["A second time escalates it.", "A third time makes it permanent."];

function carried(held: Residue): CarriedEffect {
  const { name, rule } = wildEffectAt(held.face);
  return {
    ...held,
    name,
    rule,
    stageLabel: STAGE_LABELS[held.stage - 1] as string,
    symptom: symptomOf(held.face, held.stage),
    showing: isShowing(held),
    warning: WARNINGS[held.stage - 1] ?? null,
  };
}

function tabulate<Key extends string>(keys: readonly Key[], figure: (key: Key) => number): Record<Key, number> {
  return Object.fromEntries(keys.map((key) => [key, figure(key)])) as Record<Key, number>;
}

function nextStages(caster: Caster): number[] {
  return WILD_EFFECTS.map(({ face }) => Math.min(PERMANENT, stageOf(caster, face) + 1));
}

/** Every derived figure of a caster and their area. */
export const sheetView = defineView({
  label: "Caster sheet",
  input: z.extend(sceneSchema, { modifier: z._default(whole(-500, 500), 0) }),
  of(scene): SheetFigures {
    const { caster, area } = scene;
    const target = castingTarget(scene, scene.modifier);
    const ep = epTrack(caster);
    const hp = hpTrack(caster);
    return {
      attributes: tabulate(ATTRIBUTES, (name) => caster.attributes[name] - lossOf(caster, name)),
      ep,
      hp,
      incapacitated: ep.left === 0,
      collapsed: hp.left === 0,
      target,
      concentration: concentrationTarget(caster),
      learning: learningTarget(caster),
      hardCap: hardCap(target.total),
      stepsDown: stepsDown(caster.path, target.total),
      backlash: tabulate(RESULTS, (result) => backlashChance(caster.path, result, false)),
      effects: caster.residue.toSorted((a, b) => a.face - b.face).map(carried),
      nextStages: nextStages(caster),
      cancel: caster.casting && cancelPrice(caster),
      allowance: allowanceOf(caster),
      zone: ZONES.find(({ baseline }) => baseline === area.baseline)?.label ?? null,
      firearms: FIREARMS.map(({ label, reliability: base }) => ({
        label,
        base,
        reliability: reliabilityIn(area, base),
      })),
    };
  },
});
