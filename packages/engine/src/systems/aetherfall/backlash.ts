import type { Table } from "../../core/procedure.ts";
import type { Roll } from "../../core/roll.ts";
import { die, percent } from "../../core/sums.ts";
import type { Caster } from "./caster.ts";
import type { Event } from "./events.ts";
import { hurt } from "./tracks.ts";

// `percent` remembers too, but by a string key, which a forecast would build for every ending.
const byChance: Roll<boolean>[] = [];

export function backlashRoll(chance: number): Roll<boolean> {
  byChance[chance] ??= percent(chance, "backlash", "no backlash");
  return byChance[chance];
}

export const WILD_EFFECT_CHECK = percent(25, "a wild effect", "no wild effect");

const BURN = die(4);

export function burn(caster: Caster, table: Table<Event>): Caster {
  return hurt(caster, table.roll(BURN, "Burn", "AF-40"), "AF-41", table);
}
