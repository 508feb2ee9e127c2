import type { Table } from "../../core/procedure.ts";
import { type Roll, reading, remembered } from "../../core/roll.ts";
import { die } from "../../core/sums.ts";
import type { Caster } from "./caster.ts";
import type { Event } from "./events.ts";
import { hurt } from "./tracks.ts";

/** A flat d100 that triggers at or below a figure (AF-P9, AF-R10), with words for each way that it can go. */
export const check = remembered((figure: number, yes: string, no: string): Roll<boolean> => {
  const within = (face: number): boolean => face <= figure;
  const roll = reading(die(100), within, (face, passed) => `${face} against ${figure}: ${passed ? yes : no}`);
  // Every cast makes this roll, and reading the die directly takes a fifth off a simulated one.
  return { ...roll, read: (dice) => within(dice.face(100)) };
});

export function backlashRoll(chance: number): Roll<boolean> {
  return check(chance, "backlash", "no backlash");
}

export const WILD_EFFECT_CHECK = check(25, "a wild effect", "no wild effect");

const BURN = die(4);

export function burn(caster: Caster, table: Table<Event>): Caster {
  return hurt(caster, table.roll(BURN, "Burn", "AF-40"), "AF-41", table);
}
