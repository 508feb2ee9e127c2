import * as z from "zod/mini";
import { text, whole } from "../../core/fields.ts";
import { defineProcedure, type Itemised, type Table } from "../../core/procedure.ts";
import { defineView } from "../../core/system.ts";
import { LAST_TICK, later } from "./area.ts";
import { attemptRefusals, attemptSchema, castingTime, costOf, timeRefusals } from "./attempt.ts";
import type { Casting } from "./caster.ts";
import { busyRefusals } from "./clock.ts";
import { describe, type Event } from "./events.ts";
import { LONGEST_TIME } from "./spell.ts";

/** Puts a spell on the timing track, or begins a ritual. `cast` resolves it, and `hit` or `cancel` may come first. */
export const declare = defineProcedure({
  label: "Declare a spell",
  input: attemptSchema,
  refusals: (input) => [...attemptRefusals(input), ...busyRefusals(input.caster), ...timeRefusals(input)],
  plan(input) {
    const { id, name, ritual } = input.spell;
    const time = castingTime(input) as Itemised;
    const begins = ritual ? input.area.minute : input.area.count;
    const weakCost = costOf(input, "weak") as number;
    const casting: Casting = { id, name, weakCost, ritual, begins, resolves: later(begins, time.total) };
    return { caster: input.caster, time, casting };
  },
  preview: ({ time, casting: { ritual, begins, resolves } }) => ({ time, ritual, begins, resolves }),
  run({ caster, casting }, table: Table<Event>) {
    const { name, ritual, begins, resolves } = casting;
    table.note({ kind: "declared", spell: name, ritual, begins, resolves });
    return { caster: { ...caster, casting, abandoned: false } };
  },
  describe,
  measures: {},
});

const attribute = z._default(whole(-10, 10), 0);
const action = z.object({
  name: text(120),
  begins: whole(0, LAST_TICK),
  speed: whole(0, LONGEST_TIME),
  PC: attribute,
  AW: attribute,
});

/** Who declares first, and what resolves when (AF-P10). */
export const timingOrder = defineView({
  label: "Order on the timing track",
  input: z.object({ actions: z.array(action).check(z.maxLength(100)) }),
  of({ actions }) {
    const declared = actions.toSorted((a, b) => a.begins - b.begins || a.PC - b.PC || a.AW - b.AW);
    // The names in one step resolve simultaneously.
    const steps: { count: number; begins: number; names: string[] }[] = [];
    for (const { name, begins, speed } of declared.toSorted((a, b) => a.begins + a.speed - (b.begins + b.speed))) {
      const last = steps.at(-1);
      if (last?.count === begins + speed && last.begins === begins) last.names.push(name);
      else steps.push({ count: begins + speed, begins, names: [name] });
    }
    return { declares: declared.map(({ name }) => name), resolves: steps };
  },
});
