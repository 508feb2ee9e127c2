import { loadSpellbook } from "@grimoire/content";
import { play, seededDice } from "@grimoire/engine";
import { loadSystem, type SystemId } from "@grimoire/engine/systems";

/** A fresh seed each run, so that nothing can be tuned to the inputs. Set BENCH_SEED to repeat a run. */
export const SEED = process.env.BENCH_SEED ?? String(Date.now());

const dice = seededDice(SEED);

export function between(min: number, max: number): number {
  return min + dice.face(max - min + 1) - 1;
}

export function pick<T>(items: readonly T[]): T {
  return items[between(0, items.length - 1)] as T;
}

export interface Draw {
  system: SystemId;
  procedure: string;
  series: string;
  /** As the engine takes it. */
  input: Record<string, unknown>;
  /** As the API takes it, with the spell as an id. */
  sent: Record<string, unknown>;
  /** The first letters of the spell's name, to search for. */
  q: string;
}

/** Casts that the rules allow, each of a random entry by a random example caster. */
export async function drawCasts(id: SystemId, count: number): Promise<Draw[]> {
  const [system, { entries, tables }] = await Promise.all([loadSystem(id), loadSpellbook(id)]);
  const procedure = "wholeCast" in system.procedures ? "wholeCast" : "cast";
  const series = Object.keys(system.series)[0] as string;
  const draws: Draw[] = [];
  while (draws.length < count) {
    const { sheet } = pick(system.templates);
    const spell = pick(entries);
    const input = { ...sheet, spell, tables };
    if (play(system.procedures[procedure] as never, input as never, { seed: 1 }).status === "refused") continue;
    draws.push({
      system: id,
      procedure,
      series,
      input,
      sent: { ...sheet, spell: spell.id },
      q: spell.name.slice(0, 5),
    });
  }
  return draws;
}
