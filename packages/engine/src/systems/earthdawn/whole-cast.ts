import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { noteAll } from "../../core/log.ts";
import { amountOf, categoryOf } from "../../core/measures.ts";
import { defineProcedure, type Table } from "../../core/procedure.ts";
import { loadedDice } from "../../core/random.ts";
import { consecutive, type Dice, defineRoll, type Roll } from "../../core/roll.ts";
import { counted } from "../../core/wording.ts";
import { attuneAtLeisure } from "./attuning.ts";
import type { Caster } from "./caster.ts";
import type { Change } from "./change.ts";
import { describe, type Event } from "./events.ts";
import { type Casting, castingSchema, type Route, routeOf, startRefusals } from "./methods.ts";
import { testingRounds } from "./running.ts";
import {
  type CastOutcome,
  castingRoundRefusals,
  castMeasures,
  castSpell,
  endingsOf,
  LEVEL_BANDS,
  outcomeOf,
  previewOf,
  spellcastingOf,
} from "./spellcasting.ts";
import { rollLabel } from "./talents.ts";
import {
  finite,
  type Loom,
  loomOf,
  type Pace,
  pacesOf,
  roundsToCast,
  threadFigureRefusals,
  weavingTest,
} from "./threads.ts";
import { TACTICS, WEAVING_TALENTS } from "./vocabulary.ts";

export const wholeCastSchema = z.extend(castingSchema, {
  tactic: z._default(z.enum(TACTICS), "best"),
  /** The most rounds to spend weaving before giving up. */
  patience: z._default(whole(1, 100), 20),
});

/**
 * Every round of weaving as one roll, read as the rounds that it took, or one more than `patience` if it never ended.
 * Odds then branch once on the length of the weave, and not on each order of hits and misses.
 */
function weavingRounds(loom: Loom, paces: Pace[], patience: number): Roll<number> {
  const tests = paces.slice(1).map(({ declared }, index) => weavingTest(loom, declared, index + 1));

  function weaveAll(dice: Dice, told?: string[]): number {
    let missing = tests.length;
    for (let round = 1; round <= patience; round++) {
      const test = tests[missing - 1] as Roll<number>;
      missing -= told ? readAloud(test, dice, told) : test.read(dice);
      if (missing === 0) return round;
    }
    return patience + 1;
  }

  function distribute(): Float64Array {
    const ended = new Float64Array(patience + 1);
    let lacking = Float64Array.from(paces, (_, missing) => Number(missing === tests.length));
    for (let round = 0; round < patience; round++) {
      const next = new Float64Array(lacking.length);
      tests.forEach((test, index) => {
        const { values, chances } = test.distribution();
        values.forEach((gained, at) => {
          (next[index + 1 - gained] as number) += (lacking[index + 1] as number) * (chances[at] as number);
        });
      });
      ended[round] = next[0] as number;
      lacking = next;
    }
    ended[patience] = lacking.subarray(1).reduce((all, chance) => all + chance, 0);
    return ended;
  }

  function explain(dice: Dice): string {
    const told: string[] = [];
    weaveAll(dice, told);
    return told.join(". ");
  }
  return defineRoll(weaveAll, () => consecutive(1, distribute()), explain);
}

function readAloud(test: Roll<number>, dice: Dice, told: string[]): number {
  const faces: number[] = [];
  const gained = test.read({
    gather: (handful) => dice.gather(handful),
    face(sides) {
      faces.push(dice.face(sides));
      return faces.at(-1) as number;
    },
  });
  told.push(`Round ${told.length + 1}, ${test.explain(loadedDice(faces))}, ${counted(gained, "thread")}`);
  return gained;
}

function prepare(casting: Casting, route: Route): Change {
  const { caster, spell } = casting;
  if (route.attuned) return { caster, events: [] };
  if (route.matrix !== null) return attuneAtLeisure(casting, route.matrix);
  const attunedGrimoire = { id: spell.id, name: spell.name, borrowed: route.borrowed };
  return { caster: { ...caster, attunedGrimoire }, events: [{ kind: "grimoire-supposed", spell: spell.name }] };
}

function giveUp(caster: Caster, spell: string, rounds: number, earlier: number, table: Table<Event>): CastOutcome {
  const after = testingRounds({ ...caster, weave: null }, rounds);
  table.note({ kind: "threads-lost", spell, cause: "abandoned" });
  noteAll(after.events, table);
  return outcomeOf(after.caster, "unwoven", earlier + rounds);
}

/** A cast from the first missing thread to the effect. A spell that is not yet attuned is attuned beforehand. */
export const wholeCast = defineProcedure({
  label: "Weave and cast",
  input: wholeCastSchema,
  refusals(input) {
    const route = routeOf(input);
    return [...startRefusals(input, route), ...threadFigureRefusals(input, route), ...castingRoundRefusals(input)];
  },
  plan(input) {
    const { spell, tactic, patience } = input;
    const route = routeOf(input);
    const loom = loomOf(input, route);
    const spellcasting = spellcastingOf(input, route);
    const { caster, events } = prepare(input, route);
    if (route.held > 0) events.push({ kind: "held-thread", spell: spell.name });
    return {
      caster,
      spell,
      route,
      loom,
      tactic,
      patience,
      events,
      label: rollLabel(`${WEAVING_TALENTS[spell.discipline]} Tests`, loom.step),
      weaving: route.missing > 0 ? weavingRounds(loom, pacesOf(loom, tactic, route.missing), patience) : null,
      spellcasting,
      // By rounds of weaving. Most are never reached, so each is filled in when first needed.
      endings: new Array<Change[] | null>(patience + 1).fill(null),
    };
  },
  preview: ({ route, loom, tactic, spellcasting }) => ({
    route,
    weaving: route.missing > 0 ? { step: loom.step, difficulty: loom.difficulty } : null,
    meanRounds: finite(roundsToCast(loom, tactic, route.missing)),
    ...previewOf(spellcasting),
  }),
  run(plan, table: Table<Event>): CastOutcome {
    const { caster, spell, weaving, patience, endings } = plan;
    noteAll(plan.events, table);
    const woven = weaving === null ? 0 : table.roll(weaving, plan.label, "ED-R9");
    if (woven > patience) return giveUp(caster, spell.name, patience, plan.route.rounds, table);
    endings[woven] ??= endingsOf(caster, spell, woven + 1);
    return castSpell(plan.spellcasting, endings[woven], plan.route.rounds + woven + 1, table);
  },
  describe,
  measures: {
    level: categoryOf(
      "Result",
      [{ value: "unwoven", label: "Never woven", tone: "dire" }, ...LEVEL_BANDS],
      ({ level }: CastOutcome) => level,
    ),
    rounds: amountOf("Rounds", ({ rounds }: CastOutcome) => rounds),
    ...castMeasures,
  },
});
