import { describe, expect, it } from "vitest";
import * as z from "zod/mini";
import { amountOf } from "./measures.ts";
import { simulate } from "./odds.ts";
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
  "a roll that depends on the last": (table) => (table.roll(percent(30)) ? table.roll(sum(2, 6, -4)) : 0),
  "too many ways to remember": (table) =>
    table.roll(die(100)) + table.roll(die(100)) + table.roll(die(100)) * table.roll(die(9)) + table.roll(die(4)),
};

describe("simulate", () => {
  it.each(Object.entries(RULES))("tallies just what running the rule on every trial would: %s", (_, rule) => {
    const plain = tallyOf(measures);
    const sampler = new Sampler("trails");
    for (let trial = 0; trial < TRIALS; trial++) plain.add(rule(sampler.fresh()), 1);

    const procedure = { input: z.null(), refusals: () => [], plan() {}, run: (_, table) => rule(table), measures };
    expect(simulate(procedure, null, { trials: TRIALS, seed: "trails" }).measures).toEqual(plain.summaries());
  });
});
