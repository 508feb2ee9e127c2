import { describe, expect, it } from "vitest";
import * as z from "zod/mini";
import { exploding } from "./exploding.ts";
import { HandfulDice } from "./handful-dice.ts";
import { amountOf } from "./measures.ts";
import { simulate } from "./odds.ts";
import { loadedDice } from "./random.ts";
import { reading } from "./roll.ts";
import { Sampler } from "./sampler.ts";
import { die, percent, sum } from "./sums.ts";
import { tallyOf } from "./tally.ts";

const TRIALS = 5000;
const measures = { total: amountOf("Total", Number) };
const mixed = reading(die(8), (face) => [false, true, 0, 1, -2, 0.5, 300, "far"][face - 1]);

const RULES = {
  "no rolls": () => 7,
  "readings of every type": (table) => String(table.roll(mixed)).length * 10 + String(table.roll(mixed)).length,
  "a roll that depends on the last": (table) => (table.roll(percent(30)) ? table.roll(sum(1, 12, -4)) : 0),
  "too many ways to remember": (table) =>
    table.roll(die(100)) + table.roll(die(100)) + table.roll(die(100)) * table.roll(die(9)) + table.roll(die(4)),
};

function simulated(rule, trials) {
  const procedure = { input: z.null(), refusals: () => [], plan() {}, run: (_, table) => rule(table), measures };
  return simulate(procedure, null, { trials, seed: "trails" }).measures;
}

describe("a handful thrown as one die", () => {
  function thrown(handful, faces) {
    const dice = new HandfulDice(loadedDice(faces));
    dice.gather(handful);
    return handful.map((sides) => dice.face(sides)).join(" ");
  }

  it("falls each way on just one face", () => {
    const ways = Array.from({ length: 12 }, (_, index) => thrown([2, 3, 2], [index + 1]));
    const every = [1, 2].flatMap((a) => [1, 2, 3].flatMap((b) => [1, 2].map((c) => `${a} ${b} ${c}`)));
    expect(ways.sort()).toEqual(every);
  });

  it("takes a second throw for what one cannot hold", () => {
    expect(thrown([100, 100, 6, 4], [10_000, 1])).toBe("100 100 1 1");
  });
});

describe("simulate", () => {
  it.each(Object.entries(RULES))("tallies just what running the rule on every trial would: %s", (_, rule) => {
    const plain = tallyOf(measures);
    const sampler = new Sampler("trails");
    for (let trial = 0; trial < TRIALS; trial++) plain.add(rule(sampler.fresh()), 1);

    expect(simulated(rule, TRIALS)).toEqual(plain.summaries());
  });

  // Kept whole, kept in part, and given up on. Each has its mean and standard deviation.
  it.each([
    ["3d6", sum(3, 6), 10.5, 2.96],
    ["an exploding d4 and d6", exploding([4, 6]), 10 / 3 + 4.2, 4.3],
    ["12d6", sum(12, 6), 42, 5.92],
  ])("throws a handful fairly: %s", (_, roll, mean, deviation) => {
    for (const trials of [2000, 200_000]) {
      const { total } = simulated((table) => table.roll(roll), trials);
      expect(Math.abs(total.mean - mean)).toBeLessThan((4 * deviation) / Math.sqrt(trials));
    }
  });
});
