import { rollOf } from "../../core/notation.ts";
import type { Choice, Table } from "../../core/procedure.ts";
import { type Roll, reading, remembered } from "../../core/roll.ts";
import { counted } from "../../core/wording.ts";
import type { Caster } from "./caster.ts";
import type { Event } from "./events.ts";
import type { Effect, Spell, SpellDice } from "./spell.ts";
import { exhaust, hurt, regain } from "./tracks.ts";
import { DICE_KIND_LABELS, type DiceKind, type Result } from "./vocabulary.ts";

/** One of a spell's rolls, ready to throw. */
export interface EffectRoll {
  roll: Roll<number>;
  label: string;
  kind: DiceKind;
  applies: boolean;
  condition: Choice<"yes" | "no"> | null;
}

const ANSWERS = [
  { value: "yes", label: "Yes", rule: "AF-S7" },
  { value: "no", label: "No", rule: "AF-S7" },
] as const;

// Dice such as 1d4-2 can fall below 0, and damage must not heal.
const amountRoll = remembered(
  (notation: string, unit: string | undefined): Roll<number> =>
    reading(
      rollOf(notation),
      (total) => Math.max(0, total),
      (_, amount) => (unit ? counted(amount, unit.slice(0, -1)) : String(amount)),
    ),
);

export function effectOf(spell: Spell, result: Result): Effect {
  return result === "misfire" ? spell.misfire : spell.tiers[result];
}

export function effectRolls(dice: readonly SpellDice[], holds: boolean): EffectRoll[] {
  return dice.map(({ dice: notation, kind, unit, to, caster, condition }) => ({
    roll: amountRoll(notation, unit),
    label: to ? `${DICE_KIND_LABELS[kind]} (${to})` : DICE_KIND_LABELS[kind],
    kind,
    applies: caster,
    condition: condition ? { label: condition, options: ANSWERS, suggested: holds ? "yes" : "no" } : null,
  }));
}

/** Rolls a spell's dice, and applies those that the caster takes at once (AF-S7). */
export function rollEffects(rolls: readonly EffectRoll[], before: Caster, table: Table<Event>): Caster {
  let caster = before;
  for (let index = 0; index < rolls.length; index++) {
    const { roll, label, kind, applies, condition } = rolls[index] as EffectRoll;
    if (condition && table.choose(condition) === "no") continue;
    if (!applies) {
      table.report(roll, label, "AF-S7");
      continue;
    }
    const amount = table.roll(roll, label, "AF-S7");
    if (kind === "damage") caster = hurt(caster, amount, "AF-R30", table);
    else if (kind === "loss") caster = exhaust(caster, amount, "AF-R16", table);
    else caster = regain(caster, kind === "healing" ? "HP" : "EP", amount, "AF-S7", table);
  }
  return caster;
}

const POTENT: readonly DiceKind[] = ["damage", "healing", "bonus-damage", "object-damage"];

/** The mean of an effect's first damage or healing roll, leaving out harm to the caster. */
export function meanPotency({ dice }: Effect): number | null {
  const first = dice.find(({ kind, caster }) => POTENT.includes(kind) && !(caster && kind === "damage"));
  if (!first) return null;
  const { values, chances } = amountRoll(first.dice, undefined).distribution();
  return values.reduce((mean, value, index) => mean + value * (chances[index] as number), 0);
}
