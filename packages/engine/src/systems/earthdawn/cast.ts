import { noteAll } from "../../core/log.ts";
import { categoryOf } from "../../core/measures.ts";
import { defineProcedure, type Table } from "../../core/procedure.ts";
import { counted } from "../../core/wording.ts";
import { consequencesOf } from "./change.ts";
import { describe, type Event } from "./events.ts";
import { castingSchema, roundRefusals, routeOf } from "./methods.ts";
import { testingRounds } from "./running.ts";
import {
  type CastOutcome,
  castingRoundRefusals,
  castMeasures,
  castSpell,
  endingsOf,
  LEVEL_BANDS,
  previewOf,
  spellcastingOf,
} from "./spellcasting.ts";
import { threadFigureRefusals } from "./threads.ts";
import type { Level } from "./vocabulary.ts";

/** The casting round, for a spell whose threads are all in place. */
export const cast = defineProcedure({
  label: "Cast",
  input: castingSchema,
  refusals(input) {
    const route = routeOf(input);
    const refusals = [...roundRefusals(input, route), ...threadFigureRefusals(input, route)];
    if (refusals.length === 0 && route.missing > 0) {
      refusals.push({
        reason: `${input.spell.name} still lacks ${counted(route.missing, "thread")}. Weave first.`,
        rule: "ED-45",
      });
    }
    return [...refusals, ...castingRoundRefusals(input)];
  },
  plan(input) {
    const { caster, spell } = input;
    const route = routeOf(input);
    const opening: Event[] = route.held > 0 && route.rounds === 0 ? [{ kind: "held-thread", spell: spell.name }] : [];
    return { caster, route, opening, spellcasting: spellcastingOf(input, route), endings: endingsOf(caster, spell, 1) };
  },
  preview: ({ caster, route, spellcasting }) => ({
    route,
    round: route.rounds + 1,
    ...previewOf(spellcasting),
    consequences: consequencesOf(testingRounds(caster).events),
  }),
  run({ route, opening, spellcasting, endings }, table: Table<Event>): CastOutcome {
    noteAll(opening, table);
    return castSpell(spellcasting, endings, route.rounds + 1, table);
  },
  describe,
  measures: { level: categoryOf("Result", LEVEL_BANDS, ({ level }: CastOutcome) => level as Level), ...castMeasures },
});
