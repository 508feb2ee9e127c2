import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Dice } from "./roll.ts";

/** Any text or number. The same seed rolls the same dice everywhere. */
export type Seed = string | number;

const RANGE = 2 ** 32;

// Unhashed, neighbouring seeds would open with neighbouring faces.
function hash(text: string, lane: number): number {
  let state = Math.imul(lane, 0x9e3779b9);
  for (let index = 0; index < text.length + 2; index++) {
    state = Math.imul(state ^ (state >>> 16) ^ (index < text.length ? text.charCodeAt(index) : 0), 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35) + lane;
  }
  return state | 0;
}

// A class, so that a roll's call to `face` is told apart from other dice by shape, and inlined.
class SeededDice implements Dice {
  private readonly generator: { next(): number };

  constructor(seed: Seed) {
    this.generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(String(seed), lane)));
  }

  gather(): void {}

  // Lemire's method: as unbiased as pure-rand's uniformInt, without its two divisions a die.
  face(sides: number): number {
    for (;;) {
      // The top 32 bits of the product, by halves, since integer arithmetic is quicker.
      const bits = this.generator.next();
      const face = (Math.imul(bits >>> 16, sides) + (Math.imul(bits & 0xffff, sides) >>> 16)) >>> 16;
      const remainder = Math.imul(bits, sides) >>> 0;
      if (remainder >= sides || remainder >= RANGE % sides) return face + 1;
    }
  }
}

/** Fair dice that roll the same faces for the same seed on every platform. */
export function seededDice(seed: Seed): Dice {
  return new SeededDice(seed);
}

/** Dice that show the given faces first, and then those of `rest`. */
export function loadedDice(faces: readonly number[], rest?: Dice): Dice {
  let next = 0;
  return {
    gather() {},
    face(sides) {
      const face = faces[next++] ?? rest?.face(sides);
      if (face === undefined) throw new Error("The roll read more dice than it was given");
      return face;
    },
  };
}
