import { share } from "../../core/measures.ts";
import { type Dice, defineRoll, type Roll } from "../../core/roll.ts";
import { type Pool, readPool, savePool, totalOf, weighted, withEdge } from "./dice.ts";
import type { Target } from "./target.ts";
import type { Save, SaveResult } from "./vocabulary.ts";

/** One target's save against a spell, with its exact chances. */
export interface Saver {
  /** Its place among the targets. */
  target: number;
  name: string;
  save: Save;
  pool: Pool;
  dr: number;
  /** The least total that is a Partial Success. */
  partialFrom: number;
  chances: Record<SaveResult, number>;
}

/** How several targets saved. Odds branch on the three figures, and so stay exact however many targets there are. */
export interface Saves {
  failed: number;
  partial: number;
  /** The damage avoided by those who passed. */
  spared: number;
  /** Each saver's total, for the log alone. It is empty unless dice were thrown. */
  totals: number[];
}

type Bar = Pick<Saver, "dr" | "partialFrom">;

/** IA-34 and IA-P6. */
export function resultOf({ dr, partialFrom }: Bar, total: number): SaveResult {
  return total >= dr ? "success" : total >= partialFrom ? "partial" : "failure";
}

function chancesOf(pool: Pool, bar: Bar): Saver["chances"] {
  const { values, chances } = totalOf(pool).distribution();
  const weights = { failure: 0, partial: 0, success: 0 };
  for (let index = 0; index < values.length; index++) {
    weights[resultOf(bar, values[index] as number)] += chances[index] as number;
  }
  const { failure, partial, success } = weights;
  return {
    failure: share(failure, partial + success),
    partial: share(partial, failure + success),
    success: share(success, failure + partial),
  };
}

/** IA-35: the save that a target names, or else its best. */
export function bestSave(
  target: Target,
  options: readonly Save[],
  bar: Bar,
  { edge, bonus }: { edge: number; bonus: number },
): Omit<Saver, "target" | "name"> {
  const open = target.save && options.includes(target.save) ? [target.save] : options;
  return open
    .map((save) => {
      const edged = withEdge(savePool(target.abilities, save), edge + target.advantage - target.disadvantage);
      const pool = { dice: edged.dice, bonus: edged.bonus + bonus };
      return { save, pool, ...bar, chances: chancesOf(pool, bar) };
    })
    .reduce((best, next) => {
      const gain = next.chances.success - best.chances.success || next.chances.partial - best.chances.partial;
      return gain > 0 ? next : best;
    });
}

function merge(savers: readonly Saver[], stakes: readonly number[]): { value: Saves; chance: number }[] {
  let states = [{ value: { failed: 0, partial: 0, spared: 0, totals: [] as number[] }, chance: 1 }];
  for (const { target, chances } of savers) {
    const next = new Map<string, (typeof states)[number]>();
    const add = (failed: number, partial: number, spared: number, chance: number): void => {
      if (chance === 0) return;
      const key = `${failed} ${partial} ${spared}`;
      const state = next.get(key) ?? { value: { failed, partial, spared, totals: [] }, chance: 0 };
      state.chance += chance;
      next.set(key, state);
    };
    for (const { value, chance } of states) {
      const { failed, partial, spared } = value;
      add(failed + 1, partial, spared, chance * chances.failure);
      add(failed, partial + 1, spared, chance * chances.partial);
      add(failed, partial, spared + (stakes[target] ?? 0), chance * chances.success);
    }
    states = [...next.values()];
  }
  return states;
}

/** Every saver's dice, thrown as one handful. `stakes` is the damage that each target avoids by passing. */
export function savesRoll(savers: readonly Saver[], stakes: readonly number[]): Roll<Saves> {
  const handful = savers.flatMap(({ pool }) => pool.dice);
  function read(dice: Dice): Saves {
    const saves: Saves = { failed: 0, partial: 0, spared: 0, totals: new Array(savers.length) };
    dice.gather(handful);
    for (let index = 0; index < savers.length; index++) {
      const saver = savers[index] as Saver;
      const total = readPool(saver.pool, dice);
      const result = resultOf(saver, total);
      saves.totals[index] = total;
      if (result === "failure") saves.failed++;
      else if (result === "partial") saves.partial++;
      else if (stakes.length > 0) saves.spared += stakes[saver.target] as number;
    }
    return saves;
  }
  return defineRoll(
    read,
    () => weighted(merge(savers, stakes)),
    (dice) => read(dice).totals.join(", "),
  );
}
