import * as z from "zod/mini";
import { hits } from "../../core/hits.ts";
import { amountOf } from "../../core/measures.ts";
import { defineProcedure, type Table } from "../../core/procedure.ts";
import { type Roll, reading, remembered } from "../../core/roll.ts";
import { type AgateEvent, describe } from "./log.ts";
import { type Pool, pool } from "./spell.ts";
import { type Switches, switches } from "./switches.ts";

export interface PoolPlan {
  roll: Roll<number>;
  label: string;
}

const rollFor = remembered(
  (kind: Pool["kind"], count: number, hit: number, explode: number | undefined, chain: boolean) =>
    reading(
      hits({ count, sides: 6, hit, explode, chain }),
      (hp) => hp,
      (hp) => `${hp} HP of ${kind}`,
    ),
);

export function planPool({ kind, dice, hit, explode }: Pool, house: Switches): PoolPlan {
  return {
    roll: rollFor(kind, dice, hit, explode, house.explode === "chain"),
    label: kind === "healing" ? "Healing" : "Damage",
  };
}

export function rollHp({ roll, label }: PoolPlan, table: Table<AgateEvent>): number {
  return table.roll(roll, label, "AG-110");
}

/** Rolls a Damage or Healing Table by itself, as for a second target or a later round. */
export const rollPool = defineProcedure({
  label: "Roll a Damage or Healing Table",
  input: z.object({ pool, switches }),
  refusals: () => [],
  plan: (input) => planPool(input.pool, input.switches),
  run: (plan, table: Table<AgateEvent>) => ({ hp: rollHp(plan, table) }),
  describe,
  measures: { hp: amountOf("HP", ({ hp }: { hp: number }) => hp) },
});
