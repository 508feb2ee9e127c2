import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { noteAll } from "../../core/log.ts";
import { defineProcedure, type Refusal, type Table } from "../../core/procedure.ts";
import { sum } from "../../core/sums.ts";
import { type Caster, casterSchema } from "./caster.ts";
import { amended, apply, breaking, type Change, passing, unchanged } from "./change.ts";
import { describe, type Event } from "./events.ts";
import { healthOf, manaOf, maxHealthOf, maxManaOf } from "./figures.ts";
import { casterMeasures } from "./misfire.ts";
import { seconds } from "./spell.ts";
import { RESTS, SECONDS } from "./vocabulary.ts";

export const QUICK_RESTS = 2;
const HOURS = { quick: 1, night: 8, day: 24 };

/** IA-P10 */
export function restDiceOf({ level }: Caster): number {
  return Math.ceil(level / 2);
}

/** Rests (IA-P10, IA-P11), which lets 1, 8 or 24 hours pass (IA-R45). */
export const rest = defineProcedure({
  label: "Rest",
  input: z.object({
    caster: casterSchema,
    length: z._default(z.enum(RESTS), "night"),
    /** The d6s of Mana to roll on a quick rest. It is as many as are allowed unless given. */
    manaDice: z.optional(whole(0, 50)),
  }),
  refusals({ caster, length, manaDice = 0 }) {
    const refusals: Refusal[] = [];
    if (length === "quick" && caster.quickRests >= QUICK_RESTS) {
      refusals.push({ reason: "A third quick rest does no good. Take a night's rest.", rule: "IA-P10" });
    }
    if (length === "quick" && manaDice > restDiceOf(caster)) {
      refusals.push({ reason: `At this level a quick rest rolls up to ${restDiceOf(caster)}d6 Mana.`, rule: "IA-P10" });
    }
    return refusals;
  },
  plan({ caster, length, manaDice = restDiceOf(caster) }) {
    const quick = length === "quick";
    const change = passing(breaking(unchanged(caster), "action"), HOURS[length] * SECONDS.hour);
    return {
      ...amended(change, { quickRests: quick ? caster.quickRests + 1 : 0 }),
      quick,
      healthRoll: sum(1, 6, caster.abilities.con),
      manaRoll: sum(manaDice, 6),
      healing: maxHealthOf(caster) / (length === "night" ? 2 : 1),
    };
  },
  run({ caster, events, quick, healthRoll, manaRoll, healing }, table: Table<Event>) {
    noteAll(events, table);
    const healed = quick ? table.roll(healthRoll, "Health", "IA-P10") : healing;
    const regained = quick ? table.roll(manaRoll, "Mana", "IA-P10") : maxManaOf(caster);
    const health = Math.min(maxHealthOf(caster), healthOf(caster) + healed);
    const mana = Math.min(maxManaOf(caster), manaOf(caster) + regained);
    table.note({ kind: "rested", mana: mana - manaOf(caster), health: health - healthOf(caster), quick });
    return { caster: { ...caster, mana, health } };
  },
  describe,
  measures: casterMeasures,
});

/** Lets time pass: a turn unless told otherwise. 0 seconds moves on to another creature's turn (IA-R20). */
export const wait = defineProcedure({
  label: "Let time pass",
  input: z.object({ caster: casterSchema, seconds: z._default(seconds, SECONDS.turn) }),
  refusals: () => [],
  plan: ({ caster, seconds }): Change => passing({ caster, events: [{ kind: "waited", seconds }] }, seconds),
  run: apply,
  describe,
  measures: {},
});
