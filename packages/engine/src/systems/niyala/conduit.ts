import * as z from "zod/mini";
import { amountOf, chanceOf } from "../../core/measures.ts";
import { defineProcedure } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { die } from "../../core/sums.ts";
import { type Caster, type Conduit, casterSchema, conduitSchema, sheetFields } from "./caster.ts";
import { upkeepTactic, wait } from "./clock.ts";
import { abandonCast, willLessFour } from "./concentration.ts";
import { describe, type NiyalaTable } from "./events.ts";
import type { Paid } from "./feedback.ts";
import { refuseDead } from "./refusals.ts";
import { passRoll } from "./success.ts";
import { HOUR } from "./time.ts";

const attuneSchema = z.object({
  ...sheetFields,
  /** A new conduit, which replaces the caster's own once it is attuned. Leave it out to attune the one on the sheet. */
  conduit: z.optional(conduitSchema),
  /** Another caster, whose conduit is the one to attune. */
  earlierUser: z.optional(casterSchema),
  upkeep: upkeepTactic,
});

export interface Attuned extends Paid {
  attuned: boolean;
  hours: number;
  /** The earlier user as they now stand, if there was one. */
  earlierUser: Caster | null;
}

function conduitIn({ caster, conduit, earlierUser }: z.output<typeof attuneSchema>): Conduit | null {
  return conduit ?? (earlierUser ?? caster).conduit;
}

/** Spends 1d6 hours and rolls Will − 4. NI-76, NI-R30 */
export const attune = defineProcedure({
  label: "Attune a conduit",
  input: attuneSchema,
  refusals(input) {
    const { caster } = input;
    const conduit = conduitIn(input);
    if (!conduit) return [{ reason: "There is no conduit to attune. Add one first.", rule: "NI-76" }];
    const already = conduit === caster.conduit && conduit.attuned;
    return [
      ...refuseDead(caster),
      ...refuseIf(already, "NI-75", `${conduit.name} is already attuned to ${caster.name}.`),
    ];
  },
  plan: (input) => ({
    ...input,
    conduit: conduitIn(input) as Conduit,
    target: willLessFour(input.caster, "Attuning", "NI-76"),
  }),
  preview: ({ target }) => ({ target }),
  run(plan, table: NiyalaTable): Attuned {
    const { conduit, target, earlierUser = null } = plan;
    const hours = table.roll(die(6), "Hours spent attuning", "NI-76");
    const waited = wait(abandonCast(plan.caster, table), hours * HOUR, plan, table);
    const { caster } = waited;
    const finished = !caster.dead && caster.clock === plan.caster.clock + hours * HOUR;
    const attuned = finished && table.roll(passRoll(target.total), "Will − 4 to attune", "NI-76");
    table.note({ type: "attuned", conduit: conduit.name, success: attuned });
    if (!attuned) return { ...waited, attuned, hours, earlierUser };

    const held = earlierUser?.conduit;
    if (held?.attuned) table.note({ type: "displaced", conduit: conduit.name, name: earlierUser?.name ?? "" });
    return {
      ...waited,
      caster: { ...caster, conduit: { ...conduit, attuned: true, inHand: true } },
      attuned,
      hours,
      earlierUser: earlierUser && { ...earlierUser, conduit: held ? { ...held, attuned: false, inHand: false } : null },
    };
  },
  describe,
  measures: {
    attuned: chanceOf("Attuned", ({ attuned }: Attuned) => attuned),
    hours: amountOf("Hours", ({ hours }: Attuned) => hours),
  },
});
