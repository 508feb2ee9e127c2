import * as z from "zod/mini";
import { whole } from "../../core/fields.ts";

export const LAST_TICK = 1_000_000_000;
const FARTHEST = 1000;

export const balanceSchema = whole(-FARTHEST, FARTHEST);

/** The place of a cast: its balance, its clocks and whether there is a fight. */
export const areaSchema = z.object({
  /** Above 0 it favours magic, and below 0 technology (AF-P13). */
  balance: z._default(balanceSchema, 0),
  /** Where the balance settles. */
  baseline: z._default(balanceSchema, 0),
  inCombat: z._default(z.boolean(), false),
  /** Three separate clocks (AF-S2). */
  count: z._default(whole(0, LAST_TICK), 0),
  round: z._default(whole(0, LAST_TICK), 0),
  minute: z._default(whole(0, LAST_TICK), 0),
});

export type Area = z.output<typeof areaSchema>;

export function later(clock: number, by: number): number {
  return Math.min(LAST_TICK, clock + by);
}

export function shifted({ balance, baseline, inCombat, count, round, minute }: Area, by: number): Area {
  return { balance: Math.max(-FARTHEST, Math.min(FARTHEST, balance + by)), baseline, inCombat, count, round, minute };
}

/** AF-P15 */
export function areaAfter(area: Area, minutes: number): Area {
  const drift = Math.max(-minutes, Math.min(minutes, area.baseline - area.balance));
  return { ...area, balance: area.balance + drift, minute: later(area.minute, minutes) };
}

/** The percentage of shots that fire here (AF-P14). */
export function reliabilityIn({ balance }: Area, reliability: number): number {
  return Math.max(0, Math.min(100, reliability - 2 * balance));
}
