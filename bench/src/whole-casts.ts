import type { Comparison, Draws } from "./comparison.ts";

interface Casting<Setup> {
  /** Casts in all, at either size. */
  casts: number;
  /** The most that one cast's noisiest figure deviates, as a standard deviation. */
  deviation: number;
  draw(draws: Draws): Setup;
  /** Each side gives the mean of each figure. */
  ours(setup: Setup, trials: number): number[];
  onRollParser(setup: Setup, trials: number): number[];
}

export interface Runs<Setup> {
  setups: Setup[];
  trials: number;
}

const SHORT_RUN = 10_000;
const STANDARD_ERRORS = 6;

/** Whole casts against a roller: many short runs, each of another set-up, and then one long run. */
export function wholeCasts<Setup>(casting: Casting<Setup>): Comparison<Runs<Setup>, number[]> {
  const { casts, deviation, draw, ours, onRollParser } = casting;
  return {
    goal: 2,
    cold: false,
    inputs: {
      small: (draws) => ({ setups: Array.from({ length: casts / SHORT_RUN }, () => draw(draws)), trials: SHORT_RUN }),
      large: (draws) => ({ setups: [draw(draws)], trials: casts }),
    },
    ours: ({ setups, trials }) => setups.flatMap((setup) => ours(setup, trials)),
    figures: (means) => means,
    peers: { "roll-parser": ({ setups, trials }) => setups.flatMap((setup) => onRollParser(setup, trials)) },
    tolerance: ({ trials }) => STANDARD_ERRORS * deviation * Math.sqrt(2 / trials),
  };
}
