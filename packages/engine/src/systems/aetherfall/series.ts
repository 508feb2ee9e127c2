import type { Series } from "../../core/forecast.ts";
import { chanceOf } from "../../core/measures.ts";
import type { Table } from "../../core/procedure.ts";
import { cast, channel, outcomeWith } from "./cast.ts";
import { type CastPlan, planCast } from "./cast-plan.ts";
import type { CastOutcome } from "./ending.ts";
import type { Event } from "./events.ts";
import { rollEffects } from "./spell-dice.ts";

// Backlash never touches EP.
function castForEp(plan: CastPlan, table: Table<Event>): CastOutcome {
  const ending = channel(plan, table);
  return outcomeWith(plan, ending, rollEffects(ending.effects, ending.outcome.caster, table), false, false);
}

/**
 * One spell cast back to back, with wounds, band penalties and the area's balance carried forward. Wild effects count
 * as a risk, and their residue is not carried, so the HP that a third Bleed would take are left out.
 */
export const untilExhausted: Series<typeof cast> = {
  label: "EP or HP run out",
  procedure: { ...cast, plan: (input) => planCast({ ...input, rollWildEffect: false }) },
  ends: ({ epLeft, hpLeft }) => epLeft === 0 || hpLeft === 0,
  key: ({ caster, area, epLeft, hpLeft }) => `${epLeft} ${hpLeft} ${caster.target ?? area.balance}`,
  next: (input, { caster, area }) => ({ ...input, caster, area }),
  risks: {
    misfire: chanceOf("A misfire", ({ result }: CastOutcome) => result === "misfire"),
    backlash: cast.measures.backlash,
    wildEffect: cast.measures.wildEffect,
    collapsed: cast.measures.collapsed,
  },
};

/** How far EP alone stretch: wounds are healed, and the area settles, between casts. */
export const endurance: Series<typeof cast> = {
  label: "EP run out, wounds and balance aside",
  procedure: { ...cast, run: castForEp },
  ends: ({ epLeft }) => epLeft === 0,
  key: ({ epLeft }) => epLeft,
  next: (input, { caster }) => ({ ...input, caster: { ...caster, hpLost: input.caster.hpLost } }),
  risks: { overflow: chanceOf("HP lost to overflow or the spell", ({ hpLost }: CastOutcome) => hpLost > 0) },
};
