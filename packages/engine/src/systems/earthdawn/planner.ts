import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import type { Itemised, Refusal, Refused } from "../../core/procedure.ts";
import { defineView } from "../../core/system.ts";
import { castingSchema, methodRefusals, type Route, routeOf } from "./methods.ts";
import { difficultyRefusals, spellcastingOf } from "./spellcasting.ts";
import { chanceThat } from "./step-rolls.ts";
import type { Step } from "./talents.ts";
import { declarable, finite, type Loom, loomOf, roundsToCast, threadFigureRefusals, weighTest } from "./threads.ts";
import { TACTIC_LABELS, type Tactic } from "./vocabulary.ts";

export const deadlineSchema = z._default(whole(1, 100), 6);

// Chances closer than this differ only by rounding, and the plan with fewer threads a test is kept.
const TIE = 1e-12;
// Any test can fail by the Rule of One, so rounding must not make a chance certain.
const ALMOST_SURE = 1 - Number.EPSILON;

interface Move {
  chance: number;
  declared: number;
}

/** The best move for each number of rounds left, then of threads missing. `ready` values a spell with none missing. */
function solve(
  loom: Loom,
  tactic: Tactic,
  threads: number,
  rounds: number,
  ready: (after: Move[] | undefined) => number,
): Move[][] {
  const moves: Move[][] = [];
  for (let left = 0; left <= rounds; left++) {
    const after = moves[left - 1];
    const row: Move[] = [{ chance: ready(after), declared: 0 }];
    for (let missing = 1; missing <= threads; missing++) {
      const options = declarable(tactic, missing).map((declared) => ({
        declared,
        chance: after
          ? Math.min(
              ALMOST_SURE,
              weighTest(loom, declared, missing, (lacks) => chanceAt(after, lacks)),
            )
          : 0,
      }));
      row.push(options.reduce((best, option) => (option.chance > best.chance * (1 + TIE) ? option : best)));
    }
    moves.push(row);
  }
  return moves;
}

function chanceAt(row: Move[], missing: number): number {
  return (row[missing] as Move).chance;
}

function curveOf(moves: Move[][], missing: number): number[] {
  return moves.slice(1).map((row) => chanceAt(row, missing));
}

export interface Race {
  loom: Loom;
  route: Route;
  /** The chance of the Spellcasting Test. */
  casting: number;
  rounds: number;
  retry: boolean;
}

// Starting again after a failed cast can leave more to weave than there is now.
function mostMissing({ threads, held, missing }: Route): number {
  return Math.max((threads ?? 0) - held, missing);
}

function landingMoves({ loom, route, casting, rounds, retry }: Race, tactic: Tactic): Move[][] {
  const afresh = (route.threads ?? 0) - route.held;
  return solve(loom, tactic, mostMissing(route), rounds, (after) =>
    after ? Math.min(ALMOST_SURE, casting + (retry ? (1 - casting) * chanceAt(after, afresh) : 0)) : 0,
  );
}

/** The chance that the spell has worked by the end of round 1, round 2 and so on. */
export function landedBy(race: Race, tactic: Tactic): number[] {
  return curveOf(landingMoves(race, tactic), race.route.missing);
}

export interface WeavingPlan {
  tactic: Tactic;
  label: string;
  /** The chance that every thread is in place by the end of each round. For "best", each round is its own deadline. */
  woven: number[];
  landed: number[];
  /** To the end of the first casting round, with no deadline. */
  meanRounds: number | null;
}

export interface Planned {
  status: "done";
  route: Route;
  weaving: { step: Step; difficulty: number };
  casting: { step: Step; difficulty: Itemised; chance: number };
  plans: Record<Tactic, WeavingPlan>;
  /** Which of the two simple plans is likelier to land by the deadline. */
  better: "singly" | "together" | "either";
  /** For each round up to the deadline, the threads to try for with each number missing. Null is too late to land. */
  advice: { round: number; moves: { missing: number; declared: number | null; chance: number }[] }[];
  /** Why the method is closed to this caster. The figures suppose that it is open, and the spell attuned. */
  refusals: Refusal[];
}

function planOf(race: Race, tactic: Tactic): WeavingPlan {
  const { loom, route, rounds } = race;
  return {
    tactic,
    label: TACTIC_LABELS[tactic],
    woven: curveOf(
      solve(loom, tactic, route.missing, rounds, () => 1),
      route.missing,
    ),
    landed: landedBy(race, tactic),
    meanRounds: finite(roundsToCast(loom, tactic, route.missing)),
  };
}

function betterOf({ singly, together }: Planned["plans"]): Planned["better"] {
  const one = singly.landed.at(-1) as number;
  const all = together.landed.at(-1) as number;
  if (Math.abs(one - all) <= TIE * Math.max(one, all)) return "either";
  return one > all ? "singly" : "together";
}

function adviceOf(race: Race): Planned["advice"] {
  return landingMoves(race, "best")
    .slice(1)
    .reverse()
    .map((row, index) => ({
      round: index + 1,
      moves: row
        .slice(1)
        .map(({ declared, chance }, at) => ({ missing: at + 1, declared: chance > 0 ? declared : null, chance })),
    }));
}

/** Will it land in time, and how many threads should each round try for? Rounds count from now. */
export const planner = defineView({
  label: "Weaving planner",
  input: z.extend(castingSchema, {
    /** The deadline. */
    rounds: deadlineSchema,
    /** Whether a failed Spellcasting Test is followed by weaving the spell again. */
    retry: z._default(z.boolean(), true),
  }),
  of(input): Planned | Refused {
    const route = routeOf(input);
    const unknown = [
      ...threadFigureRefusals(input, { ...route, missing: mostMissing(route) }),
      ...difficultyRefusals(input),
    ];
    if (unknown.length > 0) return { status: "refused", refusals: unknown };

    const loom = loomOf(input, route);
    const { step, difficulty, test } = spellcastingOf(input, route);
    const race = { loom, route, casting: chanceThat(test), rounds: input.rounds, retry: input.retry };
    const plans = { best: planOf(race, "best"), singly: planOf(race, "singly"), together: planOf(race, "together") };
    return {
      status: "done",
      route,
      weaving: { step: loom.step, difficulty: loom.difficulty },
      casting: { step, difficulty, chance: race.casting },
      plans,
      better: betterOf(plans),
      advice: adviceOf(race),
      refusals: methodRefusals(input, route),
    };
  },
});
