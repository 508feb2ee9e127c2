import * as z from "zod/mini";
import { amountOf } from "../../core/measures.ts";
import { rollOf } from "../../core/notation.ts";
import { defineProcedure, type Table } from "../../core/procedure.ts";
import { type Dice, defineRoll, type Roll, reading } from "../../core/roll.ts";
import { die } from "../../core/sums.ts";
import { type Caster, casterSchema } from "./caster.ts";
import { branchingOn, weighted } from "./dice.ts";
import { describe, type Event } from "./events.ts";
import { healthOf, manaOf, maxHealthOf, maxManaOf, saveDrOf } from "./figures.ts";
import { type MisfireRow, type Tables, tablesSchema } from "./tables.ts";

interface Result {
  row: MisfireRow;
  asides: { roll: Roll<unknown>; label: string; rule: string }[];
}

export interface MisfirePlan {
  first: Roll<Result>;
  /** The table without the rows that call for more rolls. */
  further: Roll<Result>;
  victim: Roll<boolean>;
}

// A forecast plans thousands of casts on one table.
const plans = new WeakMap<Tables, MisfirePlan>();
const MISFIRE: Event = { kind: "misfire" };

function coin(heads: string, tails: string): Roll<boolean> {
  return reading(
    die(2),
    (face) => face === 1,
    (_, first) => (first ? heads : tails),
  );
}

function tableRoll(results: Result[]): Roll<Result> {
  const width = ({ row }: Result): number => row.to - row.from + 1;
  const faces = results.reduce((all, result) => all + width(result), 0);
  const at = (face: number): Result | undefined => results.find(({ row }) => row.from <= face && face <= row.to);
  function landing(dice: Dice): number {
    for (;;) {
      const face = dice.face(100);
      if (at(face)) return face;
    }
  }
  const roll = defineRoll(
    (dice) => at(landing(dice)) as Result,
    () => weighted(results.map((value) => ({ value, chance: width(value) / faces }))),
    (dice) => String(landing(dice)),
  );
  return branchingOn(roll, ({ row }) => (row.change ? `${row.again} ${row.change} ${row.affects}` : `${row.again}`));
}

/** Without a table, a misfire is announced and its result is left to the GM. */
export function planMisfire(tables: Tables | undefined): MisfirePlan | null {
  if (!tables) return null;
  const known = plans.get(tables);
  if (known) return known;
  const results = tables.misfires.map(
    (row): Result => ({
      row,
      asides: [
        ...(row.either ? [{ roll: coin(...row.either), label: row.either.join(" or "), rule: "IA-S6" }] : []),
        ...row.rolls.map(({ dice, label }) => ({ roll: rollOf(dice), label, rule: "IA-P16" })),
      ],
    }),
  );
  const plan = {
    first: tableRoll(results),
    further: tableRoll(results.filter(({ row }) => row.again === 0)),
    // IA-103
    victim: coin("The caster", "Every target of the spell"),
  };
  plans.set(tables, plan);
  return plan;
}

function suffer(plan: MisfirePlan, roll: Roll<Result>, caster: Caster, table: Table<Event>): Caster {
  const { row, asides } = table.roll(roll, "Misfire table", "IA-P16");
  let onCaster = row.affects === "caster";
  if (row.affects === "caster-or-target") {
    if (row.change) onCaster = table.roll(plan.victim, "Who is affected", "IA-102");
    else table.report(plan.victim, "Who is affected", "IA-102");
  }
  table.note({ kind: "misfire-effect", effect: row.effect, saveDr: row.save ? saveDrOf(caster).total : null });
  for (const aside of asides) table.report(aside.roll, aside.label, aside.rule);

  let after = caster;
  if (onCaster && row.change === "full-mana") after = { ...caster, mana: maxManaOf(caster) };
  else if (onCaster && row.change) after = { ...caster, health: row.change === "no-health" ? 0 : maxHealthOf(caster) };
  for (let more = 0; more < row.again; more++) after = suffer(plan, plan.further, after, table);
  return after;
}

/** IA-R42 */
export function rollMisfire(plan: MisfirePlan | null, caster: Caster, table: Table<Event>): Caster {
  table.note(MISFIRE);
  return plan ? suffer(plan, plan.first, caster, table) : caster;
}

export const casterMeasures = {
  health: amountOf("Health left", ({ caster }: { caster: Caster }) => healthOf(caster)),
  mana: amountOf("Mana left", ({ caster }: { caster: Caster }) => manaOf(caster)),
};

/** A roll on the misfire table, whenever the GM calls for one. */
export const misfire = defineProcedure({
  label: "Roll a misfire",
  input: z.object({ caster: casterSchema, tables: tablesSchema }),
  refusals: () => [],
  plan: ({ caster, tables }) => ({ caster, misfire: planMisfire(tables) }),
  run: (plan, table: Table<Event>) => ({ caster: rollMisfire(plan.misfire, plan.caster, table) }),
  describe,
  measures: casterMeasures,
});
