import fc from "fast-check";
import { expect, it } from "vitest";
import { experimentOf, hashOf, readHash, sweptValues } from "./experiment";
import { trendOf } from "./outliers";
import { withValue } from "./paths";

const experiment = experimentOf({
  system: "aetherfall",
  rulesVersion: 1,
  view: "sweep",
  dial: "baseTarget",
  from: 1,
  to: 100,
  at: 50,
  outcome: "backlash",
  setups: [{ caster: { caster: { name: "Éclair #1 & 50%" } }, spell: "aetherfall/force", set: { tactic: "push" } }],
});

it("a link holds the whole experiment", () => {
  expect(readHash(hashOf(experiment))).toEqual({ experiment });
});

it("a bad link says what is wrong", () => {
  expect(readHash(hashOf(experiment).slice(0, -9)).problem).toContain("cut short");
  expect(readHash(hashOf({ ...experiment, trials: 1e9 })).problem).toContain('"trials"');
  expect(readHash(`#{${" ".repeat(1e6)}}`).problem).toContain("limit");
});

it("a damaged link gives an experiment or a problem, and never throws", () => {
  const hash = hashOf(experiment);
  const property = fc.property(fc.integer({ min: 4, max: hash.length }), fc.nat(9), fc.string(), (at, cut, put) => {
    const read = readHash(hash.slice(0, at) + put + hash.slice(at + cut));
    expect(Boolean(read.experiment)).not.toBe(Boolean(read.problem));
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});

it("a sweep has at most 101 points, in either direction", () => {
  expect(sweptValues({ from: 3, to: 1 })).toEqual([1, 2, 3]);
  expect(sweptValues({ from: 0, to: 1000 })).toHaveLength(101);
});

it("a path from a link changes only a copy", () => {
  const input = { targets: [{ rDef: 1 }] };
  expect(withValue(input, "targets.0.rDef", 5)).toEqual({ targets: [{ rDef: 5 }] });
  withValue(input, "__proto__.polluted", true);
  expect(input).toEqual({ targets: [{ rDef: 1 }] });
  expect({}).not.toHaveProperty("polluted");
});

it("names a point far from the trend, and none on a straight line", () => {
  const line = Array.from({ length: 11 }, (_, x) => ({ x, y: 2 * x + 1 }));
  expect(trendOf(line).at(20)).toBeCloseTo(41);
  expect(trendOf(line).outliers).toEqual([]);
  expect(trendOf([...line, { x: 5, y: 40 }]).outliers).toEqual([{ x: 5, y: 40 }]);
});
