import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { type Band, categoryOf } from "../../core/measures.ts";
import { defineProcedure, type Table } from "../../core/procedure.ts";
import { percent } from "../../core/sums.ts";
import { balanceSchema, reliabilityIn, shifted } from "./area.ts";
import { describe, type Event } from "./events.ts";
import { sceneSchema } from "./sheet.ts";

/** Moves to an area whose balance rests at its baseline. */
export const enterZone = defineProcedure({
  label: "Enter a zone",
  input: z.extend(sceneSchema, { baseline: balanceSchema }),
  refusals: () => [],
  plan: (input) => input,
  run({ area, baseline }, table: Table<Event>) {
    table.note({ kind: "zone", baseline });
    return { area: { ...area, baseline, balance: baseline } };
  },
  describe,
  measures: {},
});

/** Shots from a Galvanic weapon, which pull the balance down (AF-P13). */
export const galvanicFire = defineProcedure({
  label: "Fire a Galvanic weapon",
  input: z.extend(sceneSchema, {
    rating: whole(1, 3),
    suppressing: z._default(z.boolean(), false),
    shots: z._default(whole(1, 100), 1),
  }),
  refusals: () => [],
  plan: ({ area, rating, suppressing, shots }) => ({ area, by: -shots * (suppressing ? rating + 1 : rating) }),
  preview: ({ by }) => ({ by }),
  run({ area: before, by }, table: Table<Event>) {
    const area = shifted(before, by);
    table.note({ kind: "balance", by, balance: area.balance, rule: "AF-P13" });
    return { area };
  },
  describe,
  measures: {},
});

const SHOT_BANDS: readonly Band<"fails" | "fires">[] = [
  { value: "fails", label: "Fails", tone: "bad" },
  { value: "fires", label: "Fires", tone: "good" },
];

/** Whether a firearm goes off in this area (AF-P14). */
export const shoot = defineProcedure({
  label: "Fire a gun",
  input: z.extend(sceneSchema, { reliability: whole(0, 100) }),
  refusals: () => [],
  plan(input) {
    const reliability = reliabilityIn(input.area, input.reliability);
    return { reliability, roll: percent(reliability, "it fires", "it fails") };
  },
  preview: ({ reliability }) => ({ reliability }),
  run({ roll }, table: Table<Event>) {
    const fired = table.roll(roll, "Reliability", "AF-P14");
    table.note({ kind: "shot", fired });
    return { fired };
  },
  describe,
  measures: { result: categoryOf("Shot", SHOT_BANDS, ({ fired }: { fired: boolean }) => (fired ? "fires" : "fails")) },
});
