import { describe, expect, it } from "vitest";
import * as z from "zod/mini";
import { exploding } from "./exploding.ts";
import { whole } from "./fields.ts";
import { forecast } from "./forecast.ts";
import { amountOf, atLeast, chanceOf } from "./measures.ts";
import { odds, simulate } from "./odds.ts";
import { play } from "./play.ts";
import { defineProcedure } from "./procedure.ts";
import { die, sum } from "./sums.ts";

const CHOICE = {
  label: "Roll on?",
  options: [
    { value: "stop", label: "Stop" },
    { value: "more", label: "Add a d4" },
  ],
  suggested: "stop",
};

// Spend a d6 of coins, and perhaps a d4 more.
const spend = defineProcedure({
  label: "Spend",
  input: z.object({ coins: whole(0, 100) }),
  refusals: ({ coins }) => (coins === 0 ? [{ reason: "No coins.", rule: "XX-01" }] : []),
  plan: (input) => input,
  run({ coins }, table) {
    let spent = table.roll(die(6), "Price");
    if (table.choose(CHOICE) === "more") spent += table.roll(die(4), "Tip");
    table.report(die(20), "Weather");
    table.note({ spent });
    return { spent, coins: Math.max(0, coins - spent) };
  },
  describe: ({ spent }) => ({ text: `Spent ${spent}.` }),
  measures: { spent: amountOf("Spent", ({ spent }) => spent), six: chanceOf("Six", ({ spent }) => spent === 6) },
});

const rolling = (run) => ({ ...spend, run: (_, table) => ({ spent: run(table) }) });
const burst = rolling((table) => table.roll(exploding([6, 6, 6]), "Burst"));
const coins = 10;

describe("play", () => {
  it("pauses for dice and for choices, and ends with a log", () => {
    expect(play(spend, { coins }).question).toMatchObject({ kind: "dice", label: "Price", sides: [6] });
    expect(play(spend, { coins }, { answers: [[3]] }).question).toMatchObject({ kind: "choice", suggested: "stop" });
    const done = play(spend, { coins }, { answers: [[3], "more", [4], [17]] });
    expect(done.outcome).toEqual({ spent: 7, coins: 3 });
    expect(done.log.map(({ text }) => text)).toEqual(["3", "Add a d4", "4", "17", "Spent 7."]);
  });

  it("with a seed, still asks for choices when told to", () => {
    expect(play(spend, { coins }, { seed: 1 }).status).toBe("done");
    expect(play(spend, { coins }, { seed: 1, choices: "ask" }).question.kind).toBe("choice");
  });

  it("asks for two more dice after 6, 6, 2", () => {
    expect(play(burst, { coins }, { answers: [[6, 6, 2]] }).question.sides).toEqual([6, 6]);
  });

  it("names the field of a bad input or answer", () => {
    expect(() => play(spend, { coins: "abc" })).toThrow("coins: must be a whole number from 0 to 100");
    expect(() => play(spend, { coins }, { answers: [[7]] })).toThrow(
      'answers.0: "Price": a d6 shows a whole number from 1 to 6',
    );
    expect(() => play(spend, { coins }, { answers: [[1, 2]] })).toThrow("the faces of 1 die");
    expect(() => play(spend, { coins }, { answers: [[1], "run"] })).toThrow("one of: stop, more");
    expect(() => play(spend, { coins }, { answers: [[1], "stop", [1], [1]] })).toThrow("ends after 3");
  });

  it("returns refusals from every runner", () => {
    const refused = { status: "refused", refusals: [{ reason: "No coins.", rule: "XX-01" }] };
    expect(play(spend, { coins: 0 })).toEqual(refused);
    expect(odds(spend, { coins: 0 })).toEqual(refused);
    expect(simulate(spend, { coins: 0 }, { trials: 1, seed: 1 })).toEqual(refused);
  });

  it("stops a rule that never ends", () => {
    const endless = rolling((table) => {
      for (;;) table.roll(die(2), "Again");
    });
    expect(() => play(endless, { coins }, { seed: 1 })).toThrow("at most 2000");
    expect(() => odds(endless, { coins })).toThrow("at most 2000");
    expect(() => simulate(endless, { coins }, { trials: 1, seed: 1 })).toThrow("at most 2000");
  });
});

describe("odds", () => {
  it("follow the suggested option, or start from a paused point", () => {
    const whole = odds(spend, { coins });
    expect(whole.method).toBe("exact");
    expect(whole.measures.spent.mean).toBeCloseTo(3.5, 12);
    expect(atLeast(whole.measures.spent, 5)).toBeCloseTo(1 / 3, 12);
    const from = odds(spend, { coins }, { answers: [[3], "more"] }).measures;
    expect(from.spent.mean).toBeCloseTo(5.5, 12);
    expect(from.six.chance).toBeCloseTo(0.25, 12);
  });

  it("are 1 only for what is certain", () => {
    const heap = rolling((table) => table.roll(sum(30, 6), "Heap"));
    const { spent } = odds(heap, { coins }).measures;
    expect(atLeast(spent, 30)).toBe(1);
    expect(atLeast(spent, 31)).toBeLessThan(1);
  });

  it("sample past the limit on work, and say so", () => {
    const many = rolling((table) =>
      Array.from({ length: 12 }, () => table.roll(die(6), "One")).reduce((a, b) => a + b),
    );
    const found = odds(many, { coins });
    expect(found).toMatchObject({ method: "sampled", trials: 20_000 });
    expect(found.measures.spent.mean).toBeCloseTo(42, 0);
  });

  it("keep the faces of a roll that is half thrown", () => {
    // An exploding d6 averages 4.2.
    expect(odds(burst, { coins }, { answers: [[6, 6, 2]] }).measures.spent.mean).toBeCloseTo(14 + 8.4, 0);
  });
});

it("simulate repeats for a seed and differs between seeds", () => {
  const run = (seed) => simulate(spend, { coins }, { trials: 5000, seed }).measures;
  expect(run("a")).toEqual(run("a"));
  expect(run("a")).not.toEqual(run("b"));
  expect(run("a").spent.mean).toBeCloseTo(3.5, 1);
});

describe("forecast", () => {
  const series = {
    label: "Coins run out",
    procedure: spend,
    ends: ({ coins }) => coins === 0,
    key: ({ coins }) => coins,
    next: (_, { coins }) => ({ coins }),
    risks: { six: spend.measures.six },
  };

  it("is exact over merged states", () => {
    const found = forecast(series, { coins: 6 });
    // The mean number of d6 rolls to reach n, for n up to 6, is (7/6)^(n-1).
    expect(found.meanCasts).toBeCloseTo((7 / 6) ** 5, 12);
    expect(found.steps[1].ended).toBeCloseTo(26 / 36, 12);
    expect(found.steps[1].risks.six).toBeCloseTo(11 / 36, 12);
    expect(found.steps.map(({ ended }) => ended).indexOf(1)).toBe(5);
  });

  it("ends at a refusal", () => {
    expect(forecast({ ...series, ends: () => false }, { coins: 6 }).meanCasts).toBeCloseTo((7 / 6) ** 5, 12);
  });

  it("samples past the limit on work", () => {
    const found = forecast(series, { coins: 6 }, { work: 10 });
    expect(found.method).toBe("sampled");
    expect(Math.abs(found.steps[1].ended - 26 / 36)).toBeLessThan(found.error);
    expect(Math.abs(found.steps[1].risks.six - 11 / 36)).toBeLessThan(found.error);
  });
});
