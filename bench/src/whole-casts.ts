import type { Comparison, Draws } from "./comparison.ts";

interface Casting<Setup> {
  /** Casts in all, at either size. */
  casts: number;
  /** The most that one cast's noisiest figure deviates, as a standard deviation. */
  deviation: number;
  draw(draws: Draws): Setup;
}

export interface Runs<Setup> {
  setups: Setup[];
  trials: number;
}

const SHORT_RUN = 10_000;
const STANDARD_ERRORS = 6;

/** Whole casts against a roller: many short runs, each of another set-up, and then one long run. */
export function wholeCasts<Setup>({ casts, deviation, draw }: Casting<Setup>): Comparison<Runs<Setup>, number[]> {
  return {
    goal: 2,
    cold: false,
    inputs: {
      small: (draws) => ({ setups: Array.from({ length: casts / SHORT_RUN }, () => draw(draws)), trials: SHORT_RUN }),
      large: (draws) => ({ setups: [draw(draws)], trials: casts }),
    },
    figures: (means) => means,
    peers: ["roll-parser"],
    tolerance: ({ trials }) => STANDARD_ERRORS * deviation * Math.sqrt(2 / trials),
  };
}

/** A side's work, from the mean of each figure over one set-up's casts. */
export function eachSetup<Setup>(meansOf: (setup: Setup, trials: number) => number[]): (runs: Runs<Setup>) => number[] {
  return ({ setups, trials }) => setups.flatMap((setup) => meansOf(setup, trials));
}
