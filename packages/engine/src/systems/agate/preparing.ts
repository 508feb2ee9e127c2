import * as z from "zod/mini";
import { text, whole } from "../../core/fields.ts";
import { defineProcedure, type Refusal } from "../../core/procedure.ts";
import { refuseIf } from "../../core/refusals.ts";
import { counted } from "../../core/wording.ts";
import { type Caster, caster, hasFeat, later, pageOf, specialtyIn } from "./caster.ts";
import { missingLine } from "./forms.ts";
import { describe } from "./log.ts";
import { unmetPrerequisites } from "./prerequisites.ts";
import { type Working, working } from "./spell.ts";
import { bookToHand, storyAgreed } from "./spellbook.ts";
import { applyChange, type Change } from "./sustain.ts";
import { switches } from "./switches.ts";
import type { Gauge } from "./vessels.ts";
import { TURN_MINUTES } from "./vocabulary.ts";

export function preparedGauge(who: Caster): Gauge {
  const used = who.pages.filter(({ prepared }) => prepared).length;
  return { used, total: 3 * specialtyIn(who, "logomancy") + who.extra.preparedCapacity };
}

export function swapGauge(who: Caster): Gauge {
  return { used: who.swaps, total: hasFeat(who, "Steady Hand") ? 2 : 1 };
}

/** What bars preparing a Working, room aside. */
export function preparingRefusals(who: Caster, spell: Working, story: boolean): Refusal[] {
  const page = pageOf(who, spell.id);
  return [
    ...bookToHand(who),
    ...refuseIf(!page, "AG-50", `${spell.name} is not in the spellbook. Copy it first.`),
    ...refuseIf(page?.prepared, "AG-R16", `${spell.name} is already prepared.`),
    ...missingLine(spell, "prepared"),
    ...unmetPrerequisites(who, spell, story, "AG-35"),
  ];
}

function roomRefusals(who: Caster, replace: string | undefined): Refusal[] {
  if (replace === undefined) {
    const { used, total } = preparedGauge(who);
    if (total === 0) return [{ reason: "With no rank in Logomancy, a mage prepares nothing.", rule: "AG-R15" }];
    return refuseIf(used >= total, "AG-48", `${used} of ${total} Workings are prepared. Swap one out.`);
  }
  const { used, total } = swapGauge(who);
  return [
    ...refuseIf(!pageOf(who, replace)?.prepared, "AG-50", "The Working to swap out is not prepared."),
    ...refuseIf(
      used >= total,
      "AG-50",
      `${who.name} may make ${counted(total, "swap")} in an Angrean Turn. Wait for the next.`,
    ),
  ];
}

/** Prepares a Working in a free place, or swaps it for the one whose id is `replace`. */
export const prepare = defineProcedure({
  label: "Prepare",
  input: z.object({ caster, switches, spell: working, replace: z.optional(text(200)), story: storyAgreed }),
  refusals: ({ caster, spell, replace, story }) => [
    ...preparingRefusals(caster, spell, story),
    ...roomRefusals(caster, replace),
  ],
  plan({ caster, spell, replace }): Change {
    const replaced = caster.pages.find(({ id }) => id === replace)?.name ?? null;
    const pages = caster.pages.map((page) => ({
      ...page,
      prepared: page.id === spell.id || (page.prepared && page.id !== replace),
    }));
    return {
      caster: { ...caster, pages, swaps: caster.swaps + Number(replaced !== null) },
      events: [{ kind: "prepared", working: spell.name, replaced }],
    };
  },
  run: applyChange,
  describe,
  measures: {},
});

/** Lets Angrean Turns pass, which renews a mage's swaps. */
export const wait = defineProcedure({
  label: "Wait",
  input: z.object({ caster, switches, turns: z._default(whole(1, 100_000), 1) }),
  refusals: () => [],
  plan: ({ caster, turns }): Change => ({
    caster: later(caster, turns * TURN_MINUTES),
    events: [{ kind: "time", minutes: turns * TURN_MINUTES }],
  }),
  run: applyChange,
  describe,
  measures: {},
});
