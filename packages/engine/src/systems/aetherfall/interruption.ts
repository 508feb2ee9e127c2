import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";
import { noteAll } from "../../core/log.ts";
import { amountOf, type Band, categoryOf, chanceOf } from "../../core/measures.ts";
import { type Choice, defineProcedure, type Itemised, type Table } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import { percent } from "../../core/sums.ts";
import { backlashRoll, burn } from "./backlash.ts";
import { type Caster, type Casting, MOST_POINTS } from "./caster.ts";
import { describe, type Event } from "./events.ts";
import { sceneSchema } from "./sheet.ts";
import { concentrationTarget } from "./target.ts";
import { epLeft, exhaust, hpLeft, hurt, overflowDamage } from "./tracks.ts";

// Flat on both paths (AF-R20).
const CANCEL_CHANCE = 10;
const CANCEL_BACKLASH = backlashRoll(CANCEL_CHANCE);

export interface CancelPrice {
  exhaustion: number;
  /** HP lost to overflow. */
  overflow: number;
  /** As a percentage. */
  backlash: number;
}

export interface Interrupted {
  caster: Caster;
  /** Whether a spell was ended unfinished. */
  dropped: boolean;
  backlash: boolean;
}

export function cancelPrice(caster: Caster): CancelPrice {
  const exhaustion = Math.ceil((caster.casting?.weakCost ?? 0) / 2);
  return { exhaustion, overflow: overflowDamage(exhaustion, epLeft(caster)), backlash: CANCEL_CHANCE };
}

// Cancelling, aborting and failing to concentrate are alike in every way (AF-R21).
function drop(before: Caster, rule: string, table: Table<Event>): Interrupted {
  table.note({ kind: "dropped", spell: (before.casting as Casting).name, rule });
  const caster = exhaust({ ...before, casting: null, abandoned: true }, cancelPrice(before).exhaustion, "AF-59", table);
  const backlash = table.roll(CANCEL_BACKLASH, "Backlash", "AF-60");
  return { caster: backlash ? burn(caster, table) : caster, dropped: true, backlash };
}

const measures = {
  backlash: chanceOf("Backlash", (outcome: Interrupted) => outcome.backlash),
  epLeft: amountOf("EP left", (outcome: Interrupted) => epLeft(outcome.caster)),
  hpLeft: amountOf("HP left", (outcome: Interrupted) => hpLeft(outcome.caster)),
};

/** Drops the declared spell. */
export const cancel = defineProcedure({
  label: "Cancel the spell",
  input: sceneSchema,
  refusals: ({ caster }) => (caster.casting ? [] : [{ reason: "No spell has been declared.", rule: "AF-58" }]),
  plan: ({ caster }) => caster,
  preview: cancelPrice,
  run: (caster, table: Table<Event>) => drop(caster, "AF-58", table),
  describe,
  measures,
});

const hitSchema = z.extend(sceneSchema, {
  /** One instance of damage, after armour. */
  damage: whole(1, MOST_POINTS),
  /** A situational modifier to the concentration target. */
  modifier: z._default(whole(-500, 500), 0),
  tactic: z._default(z.enum(["concentrate", "abort"]), "concentrate"),
});

interface HitPlan {
  caster: Caster;
  events: Event[];
  target: Itemised;
  roll: Roll<boolean>;
  choice: Choice<"concentrate" | "abort">;
}

function planHit({ caster: before, damage, modifier, tactic }: z.output<typeof hitSchema>): HitPlan {
  const events: Event[] = [];
  const caster = hurt(before, damage, before.casting ? "AF-62" : "AF-P3", { note: (event) => void events.push(event) });
  const target = concentrationTarget(caster, modifier);
  const { exhaustion, backlash } = cancelPrice(caster);
  const price = `${exhaustion} EP, ${backlash}% backlash`;
  const options = [
    {
      value: "concentrate",
      label: "Concentrate",
      detail: `Target ${target.total}; on a failure ${price}`,
      rule: "AF-63",
    },
    { value: "abort", label: "Let the spell go", detail: price, rule: "AF-65" },
  ] as const;
  const choice = { label: "Hit while casting", options, suggested: tactic };
  return { caster, events, target, roll: percent(target.total, "held", "lost"), choice };
}

const HIT_BANDS: readonly Band<"lost" | "held">[] = [
  { value: "lost", label: "Spell lost", tone: "bad" },
  { value: "held", label: "No spell lost", tone: "good" },
];

/** Takes one instance of damage, which in the middle of a cast calls for one concentration check (AF-R19). */
export const hit = defineProcedure({
  label: "Take a hit",
  input: hitSchema,
  refusals: () => [],
  plan: planHit,
  preview: ({ caster, target }) => ({ hpLeft: hpLeft(caster), target, cancel: caster.casting && cancelPrice(caster) }),
  run({ caster, events, roll, choice }, table: Table<Event>): Interrupted {
    noteAll(events, table);
    if (caster.casting) {
      if (hpLeft(caster) === 0) return drop(caster, "AF-P5", table);
      if (table.choose(choice) === "abort") return drop(caster, "AF-65", table);
      if (!table.roll(roll, "Concentration", "AF-63")) return drop(caster, "AF-64", table);
      table.note({ kind: "held" });
    }
    return { caster, dropped: false, backlash: false };
  },
  describe,
  measures: {
    result: categoryOf("Concentration", HIT_BANDS, (outcome: Interrupted) => (outcome.dropped ? "lost" : "held")),
    ...measures,
  },
});
