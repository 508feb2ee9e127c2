import * as z from "zod/mini";
import type { Refusal } from "../../core/procedure.ts";
import { defineView } from "../../core/system.ts";
import { REATTUNING_STRAIN } from "./attuning.ts";
import { attuningFigureRefusals, attuningTestOf } from "./attuning-tries.ts";
import { type Casting, castingSchema, freshRoute, methodRefusals, type Route } from "./methods.ts";
import { deadlineSchema, landedBy } from "./planner.ts";
import { type RawRisk, rawMagicOf, riskOf } from "./raw-magic.ts";
import { difficultyRefusals, spellcastingOf } from "./spellcasting.ts";
import { chanceThat } from "./step-rolls.ts";
import type { Step } from "./talents.ts";
import { finite, loomOf, roundsToCast, threadFigureRefusals } from "./threads.ts";
import { METHOD_LABELS, METHODS, type Method, REGIONS } from "./vocabulary.ts";

/** What one Spellcasting Test by one method takes, from a standing start. A null mean is too large to hold. */
export interface MethodFigures {
  /** The test that reattunes the matrix on the fly or attunes the grimoire, where one is needed. */
  attuning: { step: Step; difficulty: number; chance: number; meanRounds: number | null } | null;
  meanRounds: number | null;
  meanStrain: number | null;
  /** The step, difficulty and chance of the Spellcasting Test. */
  step: Step;
  difficulty: number;
  chance: number;
  /** The chance that the first cast has worked by the end of each round. */
  landed: number[];
  meanWarpingDamage: number;
  marked: number;
}

export interface ComparedMethod {
  method: Method;
  label: string;
  route: Route;
  refusals: Refusal[];
  /** Null when the method is refused. */
  figures: MethodFigures | null;
}

// Each round's try either attunes, leaving the rest of the rounds for the spell, or is made again.
function afterAttuning(landed: number[], chance: number): number[] {
  const delayed = [0];
  for (const reached of landed.slice(0, -1)) delayed.push(chance * reached + (1 - chance) * (delayed.at(-1) as number));
  return delayed;
}

function figuresOf(casting: Casting, route: Route, rounds: number): MethodFigures {
  const loom = loomOf(casting, route);
  const { step, difficulty, test, raw } = spellcastingOf(casting, route);
  const chance = chanceThat(test);
  const landed = landedBy({ loom, route, casting: chance, rounds, retry: false }, "best");
  const risk = raw && riskOf(raw);
  const attuning = route.attuned ? null : attuningTestOf(casting, route);
  const perTry = attuning ? chanceThat(attuning.roll) : 1;
  const tries = attuning ? 1 / perTry : 0;
  return {
    attuning: attuning && {
      step: attuning.step,
      difficulty: attuning.difficulty,
      chance: perTry,
      meanRounds: finite(tries),
    },
    meanRounds: finite(tries + roundsToCast(loom, "best", route.missing)),
    meanStrain: route.method === "matrix" ? finite(tries * REATTUNING_STRAIN) : 0,
    step,
    difficulty: difficulty.total,
    chance,
    landed: attuning ? afterAttuning(landed, perTry) : landed,
    meanWarpingDamage: risk?.meanDamage ?? 0,
    marked: risk?.marked ?? 0,
  };
}

function compare(casting: Casting, method: Method, rounds: number): ComparedMethod {
  const route = freshRoute(casting, method);
  const refusals = [
    ...methodRefusals(casting, route),
    ...(route.attuned ? [] : attuningFigureRefusals(casting)),
    ...threadFigureRefusals(casting, route),
    ...difficultyRefusals(casting),
  ];
  const label = method === "matrix" && !route.attuned ? "Reattune on the fly" : METHOD_LABELS[method];
  return { method, label, route, refusals, figures: refusals.length > 0 ? null : figuresOf(casting, route, rounds) };
}

/** Matrix, grimoire and raw casting side by side for one spell, and the price of raw magic in every region. */
export const comparison = defineView({
  label: "Ways to cast it",
  input: z.extend(castingSchema, { rounds: deadlineSchema }),
  of: (input): { methods: ComparedMethod[]; regions: RawRisk[] } => ({
    methods: METHODS.map((method) => compare(input, method, input.rounds)),
    regions: REGIONS.map((region) =>
      riskOf(rawMagicOf(input.caster, input.spell.circle, region, input.switches.edition)),
    ),
  }),
});
