import type { Series } from "../../core/forecast.ts";
import { chanceOf } from "../../core/measures.ts";
import type { Table } from "../../core/procedure.ts";
import { cast, channel, outcomeWith, resolve } from "./cast.ts";
import type { CastOutcome, CastPlan } from "./cast-plan.ts";
import type { Caster } from "./caster.ts";
import type { Event } from "./events.ts";
import { rollEffects } from "./spell-dice.ts";

function unchanged(caster: Caster): Caster {
  return caster;
}

/** A cast that finds whether a wild effect comes, and not which. That is a ninth of the branches. */
export function castWithoutResidue(plan: CastPlan, table: Table<Event>): CastOutcome {
  return resolve(plan, table, unchanged);
}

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
  procedure: { ...cast, run: castWithoutResidue },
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
