import fc from "fast-check";
import { expect, it } from "vitest";
import { costing, SPELL, scholar, wild } from "../../../test/aetherfall.ts";
import { forecast } from "../../core/forecast.ts";
import { chanceOf } from "../../core/measures.ts";
import { TACTICS, untilExhausted } from "./index.ts";

const stateByState = { ...untilExhausted, step: undefined };
const upTo = (max, min = 0) => fc.integer({ min, max });

const effect = fc.record({
  dice: fc.array(
    fc.record({
      dice: fc.constantFrom("1d2", "1d4-2", "3"),
      kind: fc.constantFrom("damage", "loss", "recovery", "healing"),
      caster: fc.boolean(),
    }),
    { maxLength: 2 },
  ),
});

const input = fc.record({
  caster: fc.record({
    path: fc.constantFrom("wild", "scholarly"),
    schools: fc.constant(["Warding"]),
    spells: fc.boolean().map((misread) => [{ ...SPELL, misread }]),
    target: fc.option(upTo(110, -5), { freq: 3 }),
    maxEp: upTo(24),
    maxHp: upTo(16, 9),
    epLost: upTo(6),
    hpLost: upTo(4),
    residue: fc.constantFrom([], [{ face: 10, stage: 3 }]),
    abandoned: fc.boolean(),
  }),
  area: fc.record({ balance: fc.oneof(upTo(9, -9), fc.constant(998)), baseline: upTo(5, -5) }),
  spell: fc
    .record({ weak: upTo(6), strong: upTo(20, 3), ritual: fc.boolean(), misfire: effect, standard: effect })
    .map(({ weak, strong, standard, ...rest }) => ({ ...costing(weak, 5, strong, 14), ...rest, tiers: { standard } })),
  tactic: fc.constantFrom(...TACTICS),
  switches: fc.record({ balanceMovesTarget: fc.boolean() }),
});

it("rows give the odds that walking every state does", () => {
  fc.assert(
    fc.property(input, (drawn) => {
      const found = forecast(untilExhausted, drawn, { casts: 4 });
      const { method, steps } = forecast(stateByState, drawn, { casts: 4, work: 1e8 });
      const close = (chances) => Object.entries(chances).map(([name, chance]) => [name, expect.closeTo(chance, 12)]);
      expect([found.method, method]).toEqual(["exact", "exact"]);
      expect(found.steps).toEqual(
        steps.map(({ cast, ended, risks }) => ({
          cast,
          ended: expect.closeTo(ended, 12),
          risks: Object.fromEntries(close(risks)),
        })),
      );
    }),
    { seed: 11, numRuns: 80 },
  );
}, 60_000);

it("the strongest caster with the cheapest spell is exact", () => {
  const caster = wild({ attributes: { PW: 3, BR: 3 }, skill: 5 });
  expect(forecast(untilExhausted, { caster, spell: costing(2, 4, 6, 10) }).method).toBe("exact");
});

it("samples when the limit on work is reached", () => {
  expect(forecast(untilExhausted, { caster: wild(), spell: SPELL }, { work: 2000 }).method).toBe("sampled");
});

it("a copy of the series keeps its own ends and risks", () => {
  const halfSpent = chanceOf("Half spent", ({ epLeft }) => epLeft <= 18);
  const series = { ...untilExhausted, ends: halfSpent.of, risks: { halfSpent } };
  const { steps } = forecast(series, { caster: scholar(), spell: costing(10, 10, 10, 10) });
  expect(steps.map(({ ended, risks }) => [ended, risks.halfSpent])).toEqual([
    [0, 0],
    [1, expect.closeTo(1, 12)],
  ]);
});
