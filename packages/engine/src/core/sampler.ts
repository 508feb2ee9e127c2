import type { Choice, Table } from "./procedure.ts";
import { loadedDice, type Seed, seededDice } from "./random.ts";
import type { Dice, Roll } from "./roll.ts";
import { checkQuestions, type Position } from "./seat.ts";

/** Where a run stands before any answer. */
export const START: Position = { settled: [], unfinished: [] };

/** A table that rolls seeded dice and keeps no log. It is a class so that every sampler shares optimised code. */
export class Sampler implements Table<unknown> {
  /** Rolls and choices in the current trial. */
  asked = 0;
  readonly dice: Dice;
  private readonly from: Position;
  private readonly known: number;

  constructor(seed: Seed, from: Position = START) {
    this.dice = seededDice(seed);
    this.from = from;
    this.known = from.settled.length + Math.sign(from.unfinished.length);
  }

  /** Begins a trial. */
  fresh(): this {
    this.asked = 0;
    return this;
  }

  roll<T>(roll: Roll<T>): T {
    if (this.asked < this.known) return this.resume(roll);
    checkQuestions(++this.asked);
    return roll.read(this.dice);
  }

  choose<T extends string>(choice: Choice<T>): T {
    if (this.asked < this.known) return this.from.settled[this.asked++] as T;
    checkQuestions(++this.asked);
    return choice.suggested;
  }

  report(): void {}

  note(): void {}

  private resume<T>(roll: Roll<T>): T {
    const { settled, unfinished } = this.from;
    const index = this.asked++;
    return index < settled.length ? (settled[index] as T) : roll.read(loadedDice(unfinished, this.dice));
  }
}

export interface Sampled {
  method: "sampled";
  trials: number;
  /** Nineteen times in twenty, a sampled chance is within this of the true one. */
  error: number;
}

/** How a set of odds was found. */
export type Method = { method: "exact" } | Sampled;

export function sampledIn(trials: number): Sampled {
  return { method: "sampled", trials, error: 0.98 / Math.sqrt(trials) };
}

/** How many trials stand in for exact odds. Long runs get fewer, within the same limit on work. */
export const FALLBACK_TRIALS = { least: 200, most: 20_000 } as const;
