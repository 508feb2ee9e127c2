import { noteAll } from "../../core/log.ts";
import { categoryOf, chanceOf } from "../../core/measures.ts";
import { defineProcedure, type Refusal, type Table } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import { attuningRefusals, attuningSchema, matrixRoute, REATTUNING_STRAIN } from "./attuning.ts";
import { added, type Caster, type Matrix } from "./caster.ts";
import { type Change, consequencesOf } from "./change.ts";
import { busyRefusals } from "./clock.ts";
import { describe, type Event } from "./events.ts";
import { matrixName, withSpellIn } from "./matrices.ts";
import { askFor, type Casting, castingSchema, freshRoute, methodParts, type Route } from "./methods.ts";
import { testingRounds } from "./running.ts";
import { figureOf } from "./stat-line.ts";
import { plainTest } from "./step-rolls.ts";
import { rollLabel, type Step, stepOf, weavingParts } from "./talents.ts";
import { WEAVING_TALENTS } from "./vocabulary.ts";

/** The Thread Weaving Test that reattunes a matrix on the fly (ED-P14) or attunes a grimoire (ED-S4). */
export interface AttuningTest {
  step: Step;
  difficulty: number;
  roll: Roll<boolean>;
}

function difficultyOf({ reattuningDifficulty, spell }: Casting): number | null {
  return reattuningDifficulty ?? figureOf(spell.reattuningDifficulty);
}

export function attuningFigureRefusals(casting: Casting): Refusal[] {
  const { name, reattuningDifficulty } = casting.spell;
  return difficultyOf(casting) === null ? [askFor(name, "reattuning difficulty", reattuningDifficulty)] : [];
}

export function attuningTestOf(casting: Casting, route: Route): AttuningTest {
  const { caster, spell, switches } = casting;
  const step = stepOf([...weavingParts(caster, spell.discipline), ...methodParts(casting, route)], switches.edition);
  const difficulty = difficultyOf(casting) ?? 1;
  return { step, difficulty, roll: plainTest(step.total, difficulty, switches.edition) };
}

interface Try extends AttuningTest {
  label: string;
  rule: string;
  strain: number;
  /** What happens whatever the dice show. */
  events: Event[];
  passed: Change;
  failed: Change;
}

export interface AttuningOutcome {
  caster: Caster;
  attuned: boolean;
}

const attuningTry = {
  preview: ({ step, difficulty, strain, events }: Try) => ({
    step,
    difficulty,
    strain,
    consequences: consequencesOf(events),
  }),
  run(plan: Try, table: Table<Event>): AttuningOutcome {
    const attuned = table.roll(plan.roll, plan.label, plan.rule);
    const { caster, events } = attuned ? plan.passed : plan.failed;
    noteAll(events, table);
    noteAll(plan.events, table);
    return { caster, attuned };
  },
  describe,
  measures: {
    result: categoryOf(
      "Result",
      [
        { value: "failed", label: "Not yet", tone: "bad" },
        { value: "attuned", label: "Attuned", tone: "good" },
      ],
      ({ attuned }: AttuningOutcome) => (attuned ? "attuned" : "failed"),
    ),
    attuned: chanceOf("Attuned", ({ attuned }: AttuningOutcome) => attuned),
  },
};

function tryOf(casting: Casting, route: Route): AttuningTest & { label: string } {
  const test = attuningTestOf(casting, route);
  return { ...test, label: rollLabel(`${WEAVING_TALENTS[casting.spell.discipline]} Test to attune`, test.step) };
}

/** Tests to put a spell in a matrix on the fly. */
export const reattune = defineProcedure({
  label: "Reattune on the fly",
  input: attuningSchema,
  refusals(input) {
    const route = matrixRoute(input);
    const { reattuning } = input.caster;
    const retrying = reattuning?.id === input.spell.id && reattuning.matrix === route.matrix;
    return [
      ...busyRefusals(input.caster, retrying ? "reattuning" : undefined),
      ...attuningRefusals(input, route, input.drop),
      ...attuningFigureRefusals(input),
    ];
  },
  plan(input): Try {
    const { spell } = input;
    const route = matrixRoute(input);
    const index = route.matrix as number;
    const { caster, events } = testingRounds({
      ...input.caster,
      damage: added(input.caster.damage, REATTUNING_STRAIN),
    });
    const names = { spell: spell.name, matrix: matrixName(caster.matrices[index] as Matrix) };
    const reattuning = {
      id: spell.id,
      name: spell.name,
      matrix: index,
      tries: added(caster.reattuning?.tries ?? 0, 1),
    };
    return {
      ...tryOf(input, route),
      rule: "ED-P14",
      strain: REATTUNING_STRAIN,
      events: [{ kind: "strain", amount: REATTUNING_STRAIN }, ...events],
      passed: {
        caster: { ...withSpellIn(caster, index, spell, input.drop), reattuning: null },
        events: [{ kind: "reattuned", ...names }],
      },
      failed: { caster: { ...caster, reattuning }, events: [{ kind: "reattuning-failed", ...names }] },
    };
  },
  ...attuningTry,
});

/** Tests to attune a grimoire, so that a spell can be cast from it. */
export const attuneGrimoire = defineProcedure({
  label: "Attune a grimoire",
  input: castingSchema,
  refusals: (input) => [
    ...busyRefusals(input.caster),
    ...attuningRefusals(input, freshRoute(input, "grimoire")),
    ...attuningFigureRefusals(input),
  ],
  plan(input): Try {
    const { id, name } = input.spell;
    const route = freshRoute(input, "grimoire");
    const { caster, events } = testingRounds(input.caster);
    return {
      ...tryOf(input, route),
      rule: "ED-S4",
      strain: 0,
      events,
      passed: {
        caster: { ...caster, attunedGrimoire: { id, name, borrowed: route.borrowed } },
        events: [{ kind: "grimoire-attuned", spell: name }],
      },
      failed: { caster, events: [{ kind: "grimoire-failed", spell: name }] },
    };
  },
  ...attuningTry,
});
