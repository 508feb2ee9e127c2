import * as z from "zod/mini";
import type { Line, Refusal } from "../../core/procedure.ts";
import { defineView } from "../../core/system.ts";
import { counted } from "../../core/wording.ts";
import type { Threat } from "./backlash.ts";
import { type CastPreview, previewCast, type Split } from "./cast-preview.ts";
import type { Caster } from "./caster.ts";
import { type Check, type DegreeOdds, degreeOdds } from "./check.ts";
import {
  attemptOf,
  type Circle,
  circleThreat,
  circleWarnings,
  type Member,
  type Ritual,
  rankOnly,
  tierCount,
  tiersOf,
} from "./circle.ts";
import { anchorCast, type FinalInput, finalInput, finalRefusals, splitFor } from "./final-cast.ts";
import { formOf } from "./forms.ts";
import { intervalRefusals } from "./interval.ts";
import { totalOf } from "./shape.ts";
import { dealt, suggestedSplit, usableTiers } from "./tiers.ts";
import {
  CASTER_LABELS,
  COHESION_PER_TIER,
  FACET_LABELS,
  FACETS,
  type Facet,
  type Form,
  PERIOD_MINUTES,
} from "./vocabulary.ts";
import { planVoices, type VoicePlan } from "./voices.ts";
import { timeText } from "./wording.ts";

export interface Seat extends Pick<Caster, "name" | "method" | "strain" | "strainCap" | "renown"> {
  /** Whether this is the sheet's own caster. */
  own: boolean;
  form: Form;
}

export interface FacetRow {
  facet: Facet;
  voices: number;
  cohesion: number;
  tiers: number;
  /** Cohesion still wanted for the next tier. */
  toNextTier: number;
  rankOnly: boolean;
}

/** One way to spend the tiers, with the cast that it makes. */
export interface Spending extends CastPreview {
  split: Split;
  odds: DegreeOdds;
}

export interface Board {
  working: string;
  difficulty: number;
  intervals: number;
  minutes: number;
  hindrances: number;
  tiers: number;
  facets: FacetRow[];
  anchor: Seat;
  /** Each with their next check. */
  voices: (Seat & { facet: Facet; check: Check; mastery: boolean; odds: DegreeOdds })[];
  /** What an unpaid Catastrophe or a collapse would bring now. */
  backlash: Threat;
  /** The split in `spend`, or the suggested one where that is left out or overspends. */
  chosen: Spending;
  suggested: Spending;
  /** From no enhancements up, one more at a time. */
  ladder: Spending[];
  warnings: Line[];
  refusals: { interval: Refusal[]; finalCast: Refusal[] };
  /** Plain text, short enough for one chat message. */
  summary: string;
}

const MOST_RUNGS = 100;

function seatOf(ritual: Ritual, who: Member): Seat {
  const attempt = attemptOf(ritual, who);
  const { name, method, strain, strainCap, renown } = attempt.caster;
  return { name, method, strain, strainCap, renown, own: !who.caster, form: formOf(attempt) };
}

function facetRows(circle: Circle): FacetRow[] {
  const tiers = tiersOf(circle);
  return FACETS.map((facet) => ({
    facet,
    voices: circle.voices.filter((voice) => voice.facet === facet).length,
    cohesion: circle.cohesion[facet],
    tiers: tiers[facet],
    toNextTier: COHESION_PER_TIER - (circle.cohesion[facet] % COHESION_PER_TIER),
    rankOnly: rankOnly(circle, facet),
  }));
}

function summaryOf(board: Omit<Board, "summary">): string {
  const seat = ({ name, method, strain }: Seat): string => `${name} (${CASTER_LABELS[method]}), Strain ${strain}`;
  return [
    `Circle for ${board.working}, Difficulty ${board.difficulty}: ${counted(board.intervals, "interval")}, ${timeText(board.minutes)}`,
    ...board.facets
      .filter(({ voices }) => voices > 0)
      .map(({ facet, cohesion, tiers }) => `${FACET_LABELS[facet]}: ${cohesion} Cohesion, ${counted(tiers, "tier")}`),
    `Anchor: ${seat(board.anchor)}`,
    ...board.voices.map((voice) => `Voice on ${FACET_LABELS[voice.facet]}: ${seat(voice)}`),
    `Next interval: ${counted(board.hindrances, "Hindrance")}, Backlash at Difficulty ${board.backlash.difficulty}`,
  ].join("\n");
}

function boardOf(input: FinalInput): Board | null {
  const { caster, circle } = input;
  if (!circle) return null;
  const ritual = { caster, circle };
  const anchor = anchorCast(input, circle);
  const plans = planVoices(ritual, input.switches);

  function spending(split: Split): Spending {
    const preview = previewCast(anchor, split);
    return { ...preview, split, odds: degreeOdds(preview.check.throw) };
  }

  const suggested = spending(suggestedSplit(circle, anchor, input.goal));
  const chosen = splitFor(input, circle);
  const board = {
    working: circle.working.name,
    difficulty: circle.difficulty,
    intervals: circle.intervals,
    minutes: circle.intervals * PERIOD_MINUTES,
    hindrances: circle.hindrances,
    tiers: tierCount(circle),
    facets: facetRows(circle),
    anchor: seatOf(ritual, circle.anchor),
    voices: circle.voices.map((voice, index) => {
      const { check, mastery } = plans[index] as VoicePlan;
      return { ...seatOf(ritual, voice), facet: voice.facet, check, mastery, odds: degreeOdds(check.throw) };
    }),
    backlash: circleThreat(ritual),
    chosen: chosen.rank < 0 ? suggested : spending(chosen),
    suggested,
    ladder: Array.from({ length: Math.min(MOST_RUNGS, totalOf(usableTiers(circle))) + 1 }, (_, count) =>
      spending(dealt(circle, count)),
    ),
    warnings: circleWarnings(circle),
    refusals: { interval: intervalRefusals(input), finalCast: finalRefusals(input) },
  };
  return { ...board, summary: summaryOf(board) };
}

/** Everything that a Circle's board shows, with the suggested split of its tiers. Null when there is no Circle. */
export const board = defineView({
  label: "Circle board",
  input: z.omit(finalInput, { degree: true, tables: true }),
  of: boardOf,
});
