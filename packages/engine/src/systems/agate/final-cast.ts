import * as z from "zod/mini";
import { defineProcedure, type Refusal, type Table } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { counted } from "../../core/wording.ts";
import { castMeasures } from "./cast.ts";
import { type CastInput, castRefusals, type Split } from "./cast-preview.ts";
import type { Caster } from "./caster.ts";
import { type CastOutcome, planCast, runCast } from "./casting.ts";
import {
  attemptOf,
  type Circle,
  castersOf,
  circleInput,
  companyOf,
  MOST_COHESION,
  NO_CIRCLE,
  tiersOf,
} from "./circle.ts";
import { formOf, mageSkill } from "./forms.ts";
import { type AgateEvent, describe } from "./log.ts";
import { diceRefusals, facetCounts, metamagic } from "./metamagic.ts";
import { type ByFacet, enhance, shapeOf, totalOf } from "./shape.ts";
import { goal, splitOf, suggestedSplit } from "./tiers.ts";
import { tableDegree, tactics } from "./trial.ts";
import { FACET_LABELS, FACETS } from "./vocabulary.ts";

export const finalInput = z.extend(circleInput, {
  /** Tiers spent on each Facet's enhancement. The rest buy Effective Rank. The default is the suggested split. */
  spend: z.optional(facetCounts(MOST_COHESION)),
  goal,
  skill: mageSkill,
  metamagic,
  degree: tableDegree,
  tactics,
});
export type FinalInput = z.output<typeof finalInput>;

export function anchorCast(input: FinalInput, circle: Circle): CastInput {
  const { caster, tables, switches, skill = circle.anchor.skill, metamagic, degree, tactics } = input;
  return { ...attemptOf({ caster, circle }, circle.anchor), tables, switches, skill, metamagic, degree, tactics };
}

export function splitFor(input: FinalInput, circle: Circle): Split {
  return input.spend ? splitOf(circle, input.spend) : suggestedSplit(circle, anchorCast(input, circle), input.goal);
}

function spendingRefusals(circle: Circle, anchor: CastInput, spend: ByFacet): Refusal[] {
  const tiers = tiersOf(circle);
  const shape = enhance(shapeOf(circle.working, formOf(anchor), true), anchor.metamagic);
  return [
    ...FACETS.flatMap((facet) =>
      refuseIf(
        spend[facet] > tiers[facet],
        "AG-89",
        `${FACET_LABELS[facet]} has banked ${counted(tiers[facet], "tier")}, not ${spend[facet]}.`,
      ),
    ),
    ...refuseIf(spend.speed > 0, "AG-R35", "A Circle cannot be quickened. Spend tiers of Speed on Effective Rank."),
    ...diceRefusals(shape, spend.dice),
  ];
}

export function finalRefusals(input: FinalInput): Refusal[] {
  const { circle } = input;
  if (!circle) return [NO_CIRCLE];
  const anchor = anchorCast(input, circle);
  return [
    ...refuseIf(circle.intervals === 0, "AG-R26", "The Circle must run at least one interval before the Anchor casts."),
    ...castRefusals(anchor, true),
    ...spendingRefusals(circle, anchor, splitFor(input, circle).enhancements),
  ];
}

export interface FinalOutcome extends CastOutcome {
  circle: null;
  /** Everyone as the Circle left them, the Anchor first. */
  members: Caster[];
  company: Caster[];
}

/** Spends the tiers, and the Anchor casts. It ends the Circle, whatever comes of it. */
export const finalCast = defineProcedure({
  label: "The Anchor casts",
  input: finalInput,
  refusals: finalRefusals,
  plan(input) {
    const circle = input.circle as Circle;
    const split = splitFor(input, circle);
    const spent: AgateEvent = { kind: "tiers", enhancements: totalOf(split.enhancements), rank: split.rank };
    return {
      circle,
      split,
      spent,
      cast: planCast(anchorCast(input, circle), { split }),
      bystander: circle.anchor.caster ? input.caster : null,
      voices: castersOf({ caster: input.caster, circle }).slice(1),
    };
  },
  preview: ({ cast, split }) => ({ ...cast.preview, split }),
  run({ circle, spent, cast, bystander, voices }, table: Table<AgateEvent>): FinalOutcome {
    table.note(spent);
    const { caster, degree, result, hp, strain, backlash } = runCast(cast, table);
    const members = [caster, ...voices];
    return {
      caster: bystander ?? caster,
      degree,
      result,
      hp,
      strain,
      backlash,
      circle: null,
      members,
      company: companyOf(circle, members),
    };
  },
  describe,
  measures: castMeasures,
});
