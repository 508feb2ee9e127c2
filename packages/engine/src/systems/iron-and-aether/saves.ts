import { share } from "../../core/measures.ts";
import { defineRoll, type Roll } from "../../core/roll.ts";
import { type Pool, readPool, savePool, totalOf, weighted, withEdge } from "./dice.ts";
import type { Target } from "./target.ts";
import { SAVE_RESULTS, type Save, type SaveResult } from "./vocabulary.ts";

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

/**
 * How several targets saved: one base-3 digit each, the first saver's lowest, indexing `SAVE_RESULTS`. As a plain number
 * it lets `simulate` recognise a cast that it has already run. The most targets allowed still fit exactly.
 */
export type Saves = number;

type Bar = Pick<Saver, "dr" | "partialFrom">;

/** IA-34 and IA-P6, as an index into `SAVE_RESULTS`. */
function rankOf({ dr, partialFrom }: Bar, total: number): number {
  return Number(total >= dr) + Number(total >= partialFrom);
}

/** The result of the saver at `index`. */
export function resultAt(saves: Saves, index: number): SaveResult {
  return SAVE_RESULTS[Math.floor(saves / 3 ** index) % 3] as SaveResult;
}

function chancesOf(pool: Pool, bar: Bar): Saver["chances"] {
  const { values, chances } = totalOf(pool).distribution();
  const weights = { failure: 0, partial: 0, success: 0 };
  for (let index = 0; index < values.length; index++) {
    weights[SAVE_RESULTS[rankOf(bar, values[index] as number)] as SaveResult] += chances[index] as number;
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

// An outcome turns on how many failed, how many nearly passed and the damage avoided, and not on who did which. Odds
// take one reading for each such state, and so stay exact however many targets there are.
function merge(savers: readonly Saver[], stakes: readonly number[]): { value: Saves; chance: number }[] {
  let states = [{ value: 0, failed: 0, partial: 0, spared: 0, chance: 1 }];
  savers.forEach(({ target, chances }, index) => {
    const next = new Map<string, (typeof states)[number]>();
    for (const from of states) {
      SAVE_RESULTS.forEach((result, rank) => {
        const chance = from.chance * chances[result];
        if (chance === 0) return;
        const failed = from.failed + Number(result === "failure");
        const partial = from.partial + Number(result === "partial");
        const spared = from.spared + (result === "success" ? (stakes[target] ?? 0) : 0);
        const key = `${failed} ${partial} ${spared}`;
        const state = next.get(key) ?? { value: from.value + rank * 3 ** index, failed, partial, spared, chance: 0 };
        state.chance += chance;
        next.set(key, state);
      });
    }
    states = [...next.values()];
  });
  return states;
}

/** Every saver's dice, thrown as one handful. `stakes` is the damage that each target avoids by passing. */
export function savesRoll(savers: readonly Saver[], stakes: readonly number[]): Roll<Saves> {
  const handful = savers.flatMap(({ pool }) => pool.dice);
  return defineRoll(
    (dice) => {
      let saves = 0;
      dice.gather(handful);
      for (let index = 0, place = 1; index < savers.length; index++, place *= 3) {
        const saver = savers[index] as Saver;
        saves += place * rankOf(saver, readPool(saver.pool, dice));
      }
      return saves;
    },
    () => weighted(merge(savers, stakes)),
    (dice) => {
      dice.gather(handful);
      return savers.map(({ pool }) => readPool(pool, dice)).join(", then ");
    },
  );
}
