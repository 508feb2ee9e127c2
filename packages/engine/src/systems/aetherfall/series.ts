import type { Series } from "../../core/forecast.ts";
import { chanceOf } from "../../core/measures.ts";
import { defineProcedure, type Table } from "../../core/procedure.ts";
import { stepExactly } from "../../core/stepping.ts";
import { cast, rollFork } from "./cast.ts";
import { planCast } from "./cast-plan.ts";
import { withLosses } from "./caster.ts";
import type { CastOutcome } from "./ending.ts";
import type { Event } from "./events.ts";
import { exhaustionOf } from "./price.ts";
import { fitsRows, stepByRows } from "./rows.ts";
import { effectOf, effectRolls, rollEffects } from "./spell-dice.ts";
import { resultAt } from "./tiers.ts";
import { epLeft, exhaust } from "./tracks.ts";

const MISHAPS = {
  misfire: chanceOf("A misfire", ({ result }: CastOutcome) => result === "misfire"),
  backlash: cast.measures.backlash,
  wildEffect: cast.measures.wildEffect,
};

/**
 * One spell cast back to back, with wounds, band penalties and the area's balance carried forward. Wild effects count
 * as a risk, and their residue is not carried, so the HP that a third Bleed would take are left out.
 */
export const untilExhausted: Series<typeof cast> = {
  label: "EP or HP run out",
  procedure: { ...cast, plan: (input) => planCast(input, false) },
  ends: ({ epLeft, hpLeft }) => epLeft === 0 || hpLeft === 0,
  // Three digits of one number, whose bases are the sizes of the two tracks.
  key: ({ caster, area, epLeft, hpLeft }) =>
    ((caster.target ?? area.balance) * (epLeft + caster.epLost) + caster.epLost) * (hpLeft + caster.hpLost) +
    caster.hpLost,
  next: (input, { caster, area }) => ({ ...input, caster, area }),
  risks: { ...MISHAPS, collapsed: cast.measures.collapsed },
  step(start, casts, budget) {
    // A copy of this series may have other ends or risks, which rows know nothing of.
    if (this !== untilExhausted || !fitsRows(start)) return stepExactly(this, start, casts, budget);
    return stepByRows(start, Object.values(MISHAPS), casts, budget);
  },
};

// Only the parts of a cast that touch EP. Backlash never does.
const castForEp = defineProcedure({
  ...cast,
  plan: (input) => planCast(input),
  preview: undefined,
  run(plan, table: Table<Event>) {
    const { input } = plan;
    const fork = rollFork(plan, table);
    const rank = fork.settle(table);
    const spent = exhaust(input.caster, exhaustionOf(input, rank, rank > fork.rolled).total, "AF-13", table);
    const { dice } = effectOf(input.spell, resultAt(rank));
    const caster = dice.length > 0 ? rollEffects(effectRolls(dice, input.conditionsHold), spent, table) : spent;
    return { caster, epLeft: epLeft(caster), wounded: caster.hpLost > input.caster.hpLost };
  },
  measures: {},
});

/** How far EP alone stretch: wounds are healed, and the area settles, between casts. */
export const endurance: Series<typeof castForEp> = {
  label: "EP run out, wounds and balance aside",
  procedure: castForEp,
  ends: ({ epLeft }) => epLeft === 0,
  key: ({ epLeft }) => epLeft,
  next: (input, { caster }) => ({ ...input, caster: withLosses(caster, caster.epLost, input.caster.hpLost) }),
  risks: { overflow: chanceOf("HP lost to overflow or the spell", ({ wounded }) => wounded) },
};
