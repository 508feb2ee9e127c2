import * as z from "zod/mini";
import { text } from "../../core/fields.ts";
import { chanceOf } from "../../core/measures.ts";
import { defineProcedure, type Itemised, itemise } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { type Caster, score, sheetFields, withRunning } from "./caster.ts";
import { describe, type NiyalaTable } from "./events.ts";
import { sameName } from "./form.ts";
import { refuseOnRunning } from "./refusals.ts";
import { MOST_OBSERVERS } from "./running.ts";
import { passRoll } from "./success.ts";
import { findRunning, runningFields } from "./upkeep.ts";
import { MANNERS } from "./vocabulary.ts";

const observerFields = { observer: z._default(text(120), "The observer"), perception: z._default(score, 10) };

export interface Noticed {
  caster: Caster;
  noticed: boolean;
}

/** With no target there is nothing to roll for, and the thing is noticed. */
function perceive(target: Itemised | null, rule: string, table: NiyalaTable): boolean {
  return target === null || table.roll(passRoll(target.total), "Perception", rule);
}

/** Whether an onlooker can tell that the caster's words and gestures are a spell. NI-08, NI-09 */
export const recognise = defineProcedure({
  label: "Recognise casting",
  input: z.object({
    ...sheetFields,
    ...observerFields,
    manner: z._default(z.enum(MANNERS), "plain"),
    /** Whether they are on the watch for magic. */
    watching: z._default(z.boolean(), false),
  }),
  refusals: () => [],
  plan({ caster, observer, perception, manner, watching }) {
    const target = itemise([
      { label: "Perception", value: perception, rule: "NI-09" },
      { label: "Subdued casting", value: manner === "subdued" && !watching ? -2 : 0, rule: "NI-62" },
    ]);
    return { caster, observer, target: manner === "pronounced" ? null : target };
  },
  preview: ({ target }) => ({ target }),
  run({ caster, observer, target }, table: NiyalaTable): Noticed {
    const noticed = perceive(target, "NI-09", table);
    table.note({ type: "recognised", observer, success: noticed, loud: target === null });
    return { caster, noticed };
  },
  describe,
  measures: { noticed: chanceOf("Recognised as magic", ({ noticed }: Noticed) => noticed) },
});

/** One observer's one chance to sense a running spell. NI-22 */
export const sense = defineProcedure({
  label: "Sense a spell",
  input: z.object({ ...runningFields, ...observerFields }),
  refusals: ({ caster, key, observer }) =>
    refuseOnRunning(caster, key, ({ form, obvious, qualities, observers }) => {
      if (obvious) return [];
      const tried = observers.some((name) => sameName(name, observer));
      return [
        ...refuseIf(qualities.includes("covert"), "NI-25", `${form} is Covert. Only a spell could detect it.`),
        ...refuseIf(tried, "NI-22", `${observer} has had their one roll to sense ${form}. Name someone else.`),
        ...refuseIf(
          observers.length >= MOST_OBSERVERS,
          "NI-22",
          `A spell records at most ${MOST_OBSERVERS} observers.`,
        ),
      ];
    }),
  plan(input) {
    const { caster, running, observer, perception } = findRunning(input);
    const target = itemise([
      { label: "Perception", value: perception, rule: "NI-22" },
      { label: "The spell's margin", value: 0 - running.margin, rule: "NI-23" },
    ]);
    if (running.obvious) return { caster, observer, target: null };
    return {
      caster: withRunning(caster, { ...running, observers: [...running.observers, observer] }),
      observer,
      target,
    };
  },
  preview: ({ target }) => ({ target }),
  run({ caster, observer, target }, table: NiyalaTable): Noticed {
    const noticed = perceive(target, "NI-23", table);
    table.note({ type: "sensed", observer, success: noticed, obvious: target === null });
    return { caster, noticed };
  },
  describe,
  measures: { noticed: chanceOf("Sensed", ({ noticed }: Noticed) => noticed) },
});
