import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { defineProcedure, type Refusal } from "../../core/procedure.ts";
import { areaAfter, later } from "./area.ts";
import type { Caster } from "./caster.ts";
import { describe, type Log } from "./events.ts";
import { casterAfter } from "./residue.ts";
import { type Sheet, sceneSchema } from "./sheet.ts";

/** Minutes run symptoms down and draw the balance toward its baseline. Counts and rounds do neither (AF-S2). */
export function passMinutes({ caster, area }: Sheet, minutes: number, rule: string, log: Log): Sheet {
  if (minutes === 0) return { caster, area };
  log.note({ kind: "minutes", minutes, rule });
  const after = areaAfter(area, minutes);
  const by = after.balance - area.balance;
  if (by !== 0) log.note({ kind: "balance", by, balance: after.balance, rule: "AF-P15" });
  // By now the action that an abandoned one slows has come and gone (AF-R37).
  return { caster: { ...casterAfter(caster, minutes, log), abandoned: false }, area: after };
}

export function busyRefusals({ name, casting }: Caster): Refusal[] {
  return casting
    ? [{ reason: `${name} is still casting ${casting.name}. Resolve or cancel it first.`, rule: "AF-02" }]
    : [];
}

const span = z._default(whole(0, 1_000_000), 0);

/** Moves any of the three clocks on. */
export const advance = defineProcedure({
  label: "Advance the clock",
  input: z.extend(sceneSchema, { counts: span, rounds: span, minutes: span }),
  refusals({ caster: { casting }, area, counts, minutes }) {
    if (!casting) return [];
    const [now, by] = casting.ritual ? [area.minute, minutes] : [area.count, counts];
    if (by === 0 || now + by <= casting.resolves) return [];
    return [{ reason: `${casting.name} resolves before then. Resolve or cancel it first.`, rule: "AF-02" }];
  },
  plan: (input) => input,
  run({ caster, area, counts, rounds, minutes }, table): Sheet {
    const count = later(area.count, counts);
    const round = later(area.round, rounds);
    if (counts > 0) table.note({ kind: "clock", clock: "count", now: count });
    if (rounds > 0) table.note({ kind: "clock", clock: "round", now: round });
    return passMinutes({ caster, area: { ...area, count, round } }, minutes, "AF-S2", table);
  },
  describe,
  measures: {},
});
