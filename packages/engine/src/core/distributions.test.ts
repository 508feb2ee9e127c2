import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { exploding } from "./exploding.ts";
import { hits } from "./hits.ts";
import { keepOne } from "./keep.ts";
import { loadedDice, seededDice } from "./random.ts";
import { reading } from "./roll.ts";
import { die, percent, sum, total } from "./sums.ts";

const SEEDED = { seed: 7, numRuns: 40 };

// Reads the roll on every sequence of faces, up to `depth` dice, and reports the weight that it left unread.
function bruteForce(roll, depth = 6) {
  const chances = new Map();
  let unread = 0;
  function walk(faces, chance) {
    let next = 0;
    try {
      const face = (sides) => {
        if (next === faces.length) throw sides;
        return faces[next++];
      };
      const value = roll.read({ gather() {}, face });
      chances.set(value, (chances.get(value) ?? 0) + chance);
    } catch (sides) {
      if (typeof sides !== "number") throw sides;
      if (faces.length === depth) unread += chance;
      else for (let face = 1; face <= sides; face++) walk([...faces, face], chance / sides);
    }
  }
  walk([], 1);
  return { chances, unread };
}

function chancesOf(roll) {
  const { values, chances } = roll.distribution();
  expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 12);
  return new Map(values.map((value, index) => [value, chances[index]]));
}

function expectBruteForce(roll, depth = 6, settled = () => true) {
  const fast = chancesOf(roll);
  const slow = bruteForce(roll, depth).chances;
  const values = [...new Set([...fast.keys(), ...slow.keys()])].filter(settled);
  expect(values.length).toBeGreaterThan(0);
  for (const value of values) expect(fast.get(value) ?? 0).toBeCloseTo(slow.get(value) ?? 0, 12);
}

describe("each fast distribution equals a brute force", () => {
  it("sums of mixed and subtracted dice", () => {
    const sides = fc.integer({ min: -6, max: 8 }).filter((n) => n !== 0);
    const sums = fc.property(fc.array(sides, { maxLength: 4 }), fc.integer({ min: -5, max: 5 }), (dice, modifier) =>
      expectBruteForce(total(dice, modifier)),
    );
    fc.assert(sums, SEEDED);
  });

  it("keeping one die, with tied faces", () => {
    const keeps = fc.property(fc.integer({ min: 1, max: 3 }), fc.integer({ min: -1, max: 11 }), (count, target) =>
      expectBruteForce(keepOne(count, 9, (face) => Math.abs(face - target))),
    );
    fc.assert(keeps, SEEDED);
  });

  it.each([[[2]], [[6]], [[3, 4]], [[2, 3, 4]]])("exploding %j", (dice) => {
    // Each die adds at least 1, so nine dice settle every total below 10.
    expectBruteForce(exploding(dice), 9, (value) => value < 10);
    const below = [...bruteForce(exploding(dice), 9).chances].filter(([value]) => value < 9);
    expect(chancesOf(exploding(dice, 9)).get(9)).toBeCloseTo(
      1 - below.reduce((all, [, chance]) => all + chance, 0),
      12,
    );
  });

  it.each([
    { count: 3, hit: 3 },
    { count: 3, hit: 3, explode: 4, chain: false },
    { count: 2, hit: 3, explode: 2, chain: false },
    { count: 2, hit: 1, explode: 4, chain: false },
    { count: 0, hit: 3, explode: 4 },
  ])("hit pool %j", (pool) => expectBruteForce(hits({ sides: 4, ...pool })));

  it("a hit pool that chains", () => {
    expectBruteForce(hits({ count: 2, sides: 4, hit: 2, explode: 4 }), 8, (value) => value <= 6);
  });

  it("readings that merge", () => {
    const roll = reading(sum(2, 6), (value) => (value >= 10 ? "high" : "low"));
    expect(roll.distribution().values).toHaveLength(2);
    expectBruteForce(roll);
    for (const figure of [-5, 0, 25, 99.5, 130]) expectBruteForce(percent(figure));
    expect(chancesOf(percent(25)).get(true)).toBeCloseTo(0.25, 12);
  });
});

describe("rare results", () => {
  it("an exploding d6 reaches 19 once in 216", () => {
    expect(chancesOf(exploding([6], 19)).get(19) * 216).toBeCloseTo(1, 12);
  });

  it("a far tail is tiny and never 0", () => {
    expect(chancesOf(exploding([6], 241)).get(241) * 6 ** 40).toBeCloseTo(1, 10);
    expect(chancesOf(sum(100, 20)).get(2000) * 20 ** 100).toBeCloseTo(1, 10);
    expect(exploding([20, 10, 8, 6]).distribution().chances.at(-1)).toBeLessThan(1e-12);
  });

  it("13d6 miss 4+ altogether once in 8,192", () => {
    expect(chancesOf(hits({ count: 13, sides: 6, hit: 4, explode: 6 })).get(0) * 8192).toBeCloseTo(1, 12);
  });
});

describe("reading faces", () => {
  it("adds bonus dice, and keeps the first of two equal dice", () => {
    expect(exploding([6, 6, 6]).read(loadedDice([6, 6, 2, 6, 1, 3]))).toBe(24);
    expect(keepOne(2, 100, (face) => Math.abs(face - 55)).read(loadedDice([65, 45]))).toBe(65);
  });

  it("refuses dice that could never stop, or too many", () => {
    expect(() => hits({ count: 3, sides: 6, hit: 1, explode: 1 })).toThrow("every face");
    expect(() => exploding([1])).toThrow("for ever");
    expect(() => sum(9999, 6)).toThrow("from 0 to 200");
    expect(() => die(0)).toThrow("from 1 to 1000");
  });
});

describe("seeded dice", () => {
  // With 19 degrees of freedom, fair dice pass 44 once in a thousand tries.
  function chiSquare(faces) {
    const expected = faces.length / 20;
    const counts = Array.from({ length: 20 }, (_, index) => faces.filter((face) => face === index + 1).length);
    return counts.reduce((all, count) => all + (count - expected) ** 2 / expected, 0);
  }

  it("are fair along one seed, and across neighbouring seeds", () => {
    const dice = seededDice("fair");
    expect(chiSquare(Array.from({ length: 20_000 }, () => dice.face(20)))).toBeLessThan(44);
    expect(chiSquare(Array.from({ length: 20_000 }, (_, seed) => seededDice(seed).face(20)))).toBeLessThan(44);
    expect(chiSquare(Array.from({ length: 20_000 }, (_, index) => seededDice(`one/${index}`).face(20)))).toBeLessThan(
      44,
    );
  });
});

it("a total's log shows what is added to the dice", () => {
  const told = (modifier) => sum(2, 6, modifier).explain(loadedDice([3, 6]));
  expect([told(4), told(-1), told(0)]).toEqual(["9 + 4 = 13", "9 − 1 = 8", "9"]);
});
