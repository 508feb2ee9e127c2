import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { noteAll } from "../../core/log.ts";
import { amountOf, categoryOf, chanceOf } from "../../core/measures.ts";
import { defineProcedure, itemise, type Refusal, type Table } from "../../core/procedure.ts";
import { counted } from "../../core/wording.ts";
import { added, type Caster } from "./caster.ts";
import { consequencesOf } from "./change.ts";
import { describe, type Event } from "./events.ts";
import { castingSchema, type Route, roundRefusals, routeOf } from "./methods.ts";
import { testingRounds } from "./running.ts";
import { MOST_THREADS } from "./spell.ts";
import { chanceThat } from "./step-rolls.ts";
import { rollLabel } from "./talents.ts";
import { declarable, loomOf, type Pace, pacesOf, threadFigureRefusals, weavingTest } from "./threads.ts";
import { TACTICS, WEAVING_TALENTS } from "./vocabulary.ts";

const weaveSchema = z.extend(castingSchema, {
  /** How many threads to try for this round. Left out, the tactic decides. */
  declared: z.optional(whole(1, MOST_THREADS)),
  tactic: z._default(z.enum(TACTICS), "best"),
});
type WeaveInput = z.output<typeof weaveSchema>;

export interface WeaveOutcome {
  caster: Caster;
  result: "failed" | "woven" | "extra";
  gained: number;
  /** Whether the spell must now be cast. */
  ready: boolean;
}

function declaredRefusals({ spell, declared = 1 }: WeaveInput, { missing }: Route): Refusal[] {
  if (missing === 0) return [{ reason: `${spell.name} has no thread left to weave. Cast it now.`, rule: "ED-R12" }];
  return declared > missing
    ? [{ reason: `${spell.name} lacks only ${counted(missing, "thread")}.`, rule: "ED-R9" }]
    : [];
}

/** One round of weaving. */
export const weave = defineProcedure({
  label: "Weave",
  input: weaveSchema,
  refusals(input) {
    const route = routeOf(input);
    const refusals = [...roundRefusals(input, route), ...threadFigureRefusals(input, route)];
    return refusals.length > 0 ? refusals : declaredRefusals(input, route);
  },
  plan(input) {
    const { id, name, discipline } = input.spell;
    const route = routeOf(input);
    const { method, matrix, borrowed, missing } = route;
    const threads = route.threads as number;
    const loom = loomOf(input, route);
    const suggested = (pacesOf(loom, input.tactic, missing)[missing] as Pace).declared;
    const declared = input.declared ?? suggested;
    const round = added(route.rounds, 1);
    const { caster, events } = testingRounds(input.caster);

    const endings = Array.from({ length: missing + 1 }, (_, gained) => {
      const woven = threads - missing + gained;
      const extra = gained > declared;
      const outcome: WeaveOutcome = {
        caster: { ...caster, weave: { id, name, method, matrix, borrowed, threads, woven, rounds: round } },
        result: extra ? "extra" : gained > 0 ? "woven" : "failed",
        gained,
        ready: woven === threads,
      };
      const notes: Event[] = [{ kind: "woven", spell: name, gained, extra, woven, threads }];
      if (route.held > 0 && round === 1) notes.unshift({ kind: "held-thread", spell: name });
      if (outcome.ready) notes.push({ kind: "ready", spell: name });
      return { outcome, notes: [...notes, ...events] };
    });
    const label = rollLabel(`${WEAVING_TALENTS[discipline]} Test for ${counted(declared, "thread")}`, loom.step);
    return {
      route,
      loom,
      declared,
      suggested,
      round,
      events,
      endings,
      label,
      test: weavingTest(loom, declared, missing),
    };
  },
  preview: ({ route, loom, declared, suggested, round, events }) => ({
    route,
    round,
    step: loom.step,
    declared,
    difficulty: itemise([
      { label: "Weaving difficulty", value: loom.difficulty, rule: "ED-46" },
      { label: `${declared} threads at once`, value: loom.difficulty * (declared - 1), rule: "ED-P9" },
    ]),
    options: declarable("best", route.missing).map((threads) => {
      const test = weavingTest(loom, threads, route.missing);
      const extra = chanceThat(test, (gained) => gained > threads);
      return {
        threads,
        difficulty: loom.difficulty * threads,
        chance: chanceThat(test),
        extra,
        suggested: threads === suggested,
      };
    }),
    consequences: consequencesOf(events),
  }),
  run({ test, label, endings }, table: Table<Event>): WeaveOutcome {
    const { outcome, notes } = endings[table.roll(test, label, "ED-R9")] as (typeof endings)[number];
    noteAll(notes, table);
    return outcome;
  },
  describe,
  measures: {
    result: categoryOf(
      "Result",
      [
        { value: "failed", label: "Nothing woven", tone: "bad" },
        { value: "woven", label: "Woven", tone: "good" },
        { value: "extra", label: "Extra thread", tone: "great" },
      ],
      ({ result }: WeaveOutcome) => result,
    ),
    gained: amountOf("Threads woven", ({ gained }: WeaveOutcome) => gained),
    ready: chanceOf("Ready to cast", ({ ready }: WeaveOutcome) => ready),
  },
});
