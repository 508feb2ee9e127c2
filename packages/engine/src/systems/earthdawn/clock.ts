import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import type { Refusal } from "../../core/procedure.ts";
import { counted } from "../../core/wording.ts";
import { type Caster, casterSchema } from "./caster.ts";
import { type Change, defineChange, inTurn } from "./change.ts";
import type { Event } from "./events.ts";
import { passRounds } from "./running.ts";
import { roundsIn } from "./stat-line.ts";
import { TIME_UNITS } from "./vocabulary.ts";

/** Turning to something else would throw work away, so the player has to give it up first. */
export function busyRefusals({ name, weave, reattuning }: Caster, continuing?: "weave" | "reattuning"): Refusal[] {
  if (weave && continuing !== "weave") {
    return [{ reason: `${name} has begun ${weave.name}. Finish it, or give it up first.`, rule: "ED-49" }];
  }
  if (reattuning && continuing !== "reattuning") {
    const reason = `${name} is reattuning to ${reattuning.name}. Try again, or give up, which empties every matrix.`;
    return [{ reason, rule: "ED-R16" }];
  }
  return [];
}

function breakOff(caster: Caster, idle: boolean): Change {
  const { weave, reattuning } = caster;
  const events: Event[] = [];
  if (weave) {
    const lapse = weave.woven >= weave.threads ? "missed" : "pause";
    events.push({ kind: "threads-lost", spell: weave.name, cause: idle ? lapse : "abandoned" });
  }
  if (reattuning) events.push({ kind: "matrices-emptied" });
  const matrices = reattuning ? caster.matrices.map((matrix) => ({ ...matrix, spells: [] })) : caster.matrices;
  return { caster: { ...caster, matrices, weave: null, reattuning: null }, events };
}

function idle(caster: Caster, rounds: number, event: Event): Change {
  const after = inTurn(
    caster,
    (now) => breakOff(now, true),
    (now) => passRounds(now, rounds),
  );
  return { caster: after.caster, events: [event, ...after.events] };
}

/** Lets time pass. */
export const wait = defineChange({
  label: "Let time pass",
  input: z.object({
    caster: casterSchema,
    amount: z._default(whole(1, 10_000), 1),
    unit: z._default(z.enum(TIME_UNITS), "round"),
  }),
  refusals: () => [],
  plan: ({ caster, amount, unit }) =>
    idle(caster, roundsIn(amount, unit), { kind: "waited", time: counted(amount, unit) }),
});

/** Gives up the work in progress. */
export const abandon = defineChange({
  label: "Give up",
  input: z.object({ caster: casterSchema }),
  refusals: ({ caster }) =>
    caster.weave || caster.reattuning
      ? []
      : [{ reason: `${caster.name} is neither weaving nor reattuning.`, rule: "ED-49" }],
  plan: ({ caster }) => breakOff(caster, false),
});

/** Moves the caster on to the next day. */
export const newDay = defineChange({
  label: "Next day",
  input: z.object({ caster: casterSchema }),
  refusals: () => [],
  plan: ({ caster }) =>
    idle({ ...caster, studiedToday: false, recoveryTestsUsed: 0 }, roundsIn(1, "day"), { kind: "new-day" }),
});
