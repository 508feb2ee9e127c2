import { checkWhole } from "./errors.ts";
import { LIMITS } from "./limits.ts";

/** Where a roll's faces come from: a seed, or a player at a real table. */
export interface Dice {
  /** Picks up dice to throw together, by their sides, so that a player is asked for all of them at once. */
  gather(handful: readonly number[]): void;
  /** The face of the next die of the handful. */
  face(sides: number): number;
}

/** Each possible reading with its chance. No reading appears twice. */
export interface Distribution<T> {
  readonly values: readonly T[];
  readonly chances: Float64Array;
}

/** Dice and the way they are read. A rule sees the reading, never the faces, so odds branch on readings alone. */
export interface Roll<T> {
  read(dice: Dice): T;
  distribution(): Distribution<T>;
  /** Says how the faces were read, for the log. */
  explain(dice: Dice): string;
}

export type Reading = string | number | boolean;

/** Builds a roll whose distribution is worked out when first asked for, and kept. */
export function defineRoll<T>(
  read: (dice: Dice) => T,
  distribute: () => Distribution<T>,
  explain: (dice: Dice) => string = (dice) => String(read(dice)),
): Roll<T> {
  let known: Distribution<T> | undefined;
  return { read, explain, distribution: () => (known ??= distribute()) };
}

/** Reads a roll as something coarser, such as a tier. Equal readings merge into one branch. */
export function reading<From, To extends Reading>(
  roll: Roll<From>,
  as: (value: From) => To,
  explain: (value: From, reading: To) => string = (value) => String(value),
): Roll<To> {
  return defineRoll(
    (dice) => as(roll.read(dice)),
    () => {
      const { values, chances } = roll.distribution();
      const places = new Map<To, number>();
      const readings: To[] = [];
      const merged = new Float64Array(values.length);
      for (let index = 0; index < values.length; index++) {
        const value = as(values[index] as From);
        let place = places.get(value);
        if (place === undefined) {
          place = readings.push(value) - 1;
          places.set(value, place);
        }
        (merged[place] as number) += chances[index] as number;
      }
      return { values: readings, chances: merged.slice(0, readings.length) };
    },
    (dice) => {
      const value = roll.read(dice);
      return explain(value, as(value));
    },
  );
}

/** The distribution of consecutive whole numbers that start at `lowest`. */
export function consecutive(lowest: number, chances: Float64Array): Distribution<number> {
  const values = new Array<number>(chances.length);
  for (let index = 0; index < values.length; index++) values[index] = lowest + index;
  return { values, chances };
}

export function checkHandful(handful: readonly number[]): void {
  checkWhole("dice", handful.length, 0, LIMITS.dice);
  for (const sides of handful) checkWhole("sides", sides, 1, LIMITS.sides);
}

/** `count` dice of one size, as a list of their sides. */
export function handfulOf(count: number, sides: number): number[] {
  checkWhole("dice", count, 0, LIMITS.dice);
  checkWhole("sides", sides, 1, LIMITS.sides);
  return new Array<number>(count).fill(sides);
}

const REMEMBERED = 512;

/** Keeps recent results by their arguments, so that one roll's distribution serves every cast that makes it. */
export function remembered<Args extends (Reading | undefined)[], T>(make: (...args: Args) => T): (...args: Args) => T {
  const known = new Map<string, T>();
  return (...args) => {
    const key = args.join("|");
    let value = known.get(key);
    if (value === undefined) {
      if (known.size >= REMEMBERED) known.clear();
      value = make(...args);
      known.set(key, value);
    }
    return value;
  };
}
