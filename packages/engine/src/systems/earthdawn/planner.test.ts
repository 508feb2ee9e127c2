import { describe, expect, it } from "vitest";
import {
  after,
  dart,
  magician,
  matrixOf,
  measured,
  played,
  reaches,
  rolling,
  twoSixesReach,
  ward,
} from "../../../test/earthdawn.ts";
import { viewed } from "../../../test/viewed.ts";
import { parse } from "../../core/errors.ts";
import { forecast } from "../../core/forecast.ts";
import { cast, comparison, planner, system, untilItWorks, untilMarked, weave, wholeCast } from "./index.ts";

const input = { caster: magician(), spell: ward };
// On 2d6: one thread at 6, two at 12, the extra thread at 13, the cast at 7 and reattuning at 9.
const [one, both, extra, works, attunes] = [6, 12, 13, 7, 9].map(twoSixesReach);
const withinTwo = extra + (one - extra) * one + (1 - one) * extra;
const meanRounds = (1 + (one - extra) / one) / one + 1;

function expectClose(found, expected) {
  expect(found).toEqual(expected.map((value) => expect.closeTo(value, 10)));
}

describe("the weaving planner", () => {
  it("gives the chance of landing by each round, singly and all at once", () => {
    const { plans, better } = viewed(planner, { ...input, rounds: 3 });
    expectClose(plans.singly.woven.slice(0, 2), [extra, withinTwo]);
    expectClose(plans.singly.landed, [0, extra * works, withinTwo * works]);
    expectClose(plans.together.landed, [0, both * works, (1 - (1 - both) ** 2) * works]);
    expectClose([plans.singly.meanRounds, plans.together.meanRounds], [meanRounds, 1 / both + 1]);
    expect(better).toBe("singly");
  });

  it("weaves again after a failed cast, unless told not to", () => {
    const byFour = (retry) => viewed(planner, { ...input, rounds: 4, retry }).plans.together.landed[3];
    expectClose([byFour(true) - byFour(false)], [both * (1 - works) * both * works]);
  });

  it("gambles on both threads only when time is short", () => {
    const { advice, plans } = viewed(planner, { ...input, rounds: 3 });
    expect(advice.map(({ moves }) => moves.map(({ declared }) => declared))).toEqual([
      [1, 1],
      [1, 2],
      [null, null],
    ]);
    expectClose([plans.best.landed[2]], [(extra + (one - extra) * one + (1 - one) * both) * works]);
    expect(viewed(planner, { ...input, rounds: 2 }).better).toBe("together");
  });

  it("starts from the threads already woven", () => {
    const caster = after(weave, { ...input, declared: 1 }, 6);
    expectClose(viewed(planner, { caster, spell: ward, rounds: 2 }).plans.best.landed, [0, one * works]);
  });

  it("asks for a missing figure, and still plans for a caster who may not cast", () => {
    expect(viewed(planner, { ...input, spell: { ...ward, threads: "Varies" } }).status).toBe("refused");
    const barred = viewed(planner, { ...input, spell: { ...ward, circle: 9 } });
    expect(barred.refusals.map(({ rule }) => rule)).toEqual(["ED-R7", "ED-24"]);
    expectClose([barred.plans.singly.woven[0]], [extra]);
  });

  it("gives plain data for a hopeless weave, and never calls a chance certain", () => {
    const hopeless = viewed(planner, { ...input, modifier: -50, threads: 20, weavingDifficulty: 500 });
    expect(hopeless.plans.together.meanRounds).toBeNull();
    expect(JSON.parse(JSON.stringify(hopeless))).toEqual(hopeless);
    expect(viewed(planner, { ...input, modifier: 50, rounds: 100 }).plans.best.landed.at(-1)).toBeLessThan(1);
  });
});

describe("the three methods compared", () => {
  const caster = magician({ matrices: [matrixOf(dart)] });

  it("gives rounds, Strain, warping damage and the chance of a mark", () => {
    const { methods } = viewed(comparison, { caster, spell: ward, rounds: 3, region: "tainted" });
    const [matrix, grimoire, raw] = methods.map(({ figures }) => figures);
    expect(methods.map(({ label }) => label)).toEqual(["Reattune on the fly", "Grimoire", "Raw magic"]);
    expectClose([matrix.meanRounds, matrix.meanStrain, matrix.marked], [1 / attunes + meanRounds, 1 / attunes, 0]);
    expectClose(matrix.landed, [0, 0, attunes * both * works]);
    expectClose([grimoire.meanRounds, grimoire.meanStrain], [1 / attunes + meanRounds, 0]);
    // Tainted at Circle 1: Warping d10+d8, damage d12+d10, Horror Mark d10.
    expectClose(
      [raw.meanRounds, raw.marked, raw.meanWarpingDamage],
      [meanRounds, 0.4, reaches([10, 8], 7) * (78 / 11 + 55 / 9 - 2)],
    );
  });

  it("needs no attuning for a spell in its matrix, and gives no figures for a closed method", () => {
    expect(viewed(comparison, input).methods[0].figures).toMatchObject({ attuning: null, meanStrain: 0 });
    const { methods } = viewed(comparison, { caster: { ...caster, grimoire: [] }, spell: ward });
    expect(methods.map(({ figures }) => figures?.attuning.step.total)).toEqual([undefined, 6, undefined]);
  });
});

describe("a whole cast", () => {
  it("ends as the same dice do round by round", () => {
    const woven = [6, 5, 6].reduce(
      (caster, total) => after(weave, { caster, spell: ward, declared: 1 }, total),
      input.caster,
    );
    const { outcome, log } = played(wholeCast, input, rolling(6, 5, 6, 12));
    expect(outcome).toEqual(played(cast, { caster: woven, spell: ward }, rolling(12)).outcome);
    expect(log[0].text).toBe(
      "Round 1, 6 against 6: Average, 1 thread. Round 2, 5 against 6: Failure, 0 threads. Round 3, 6 against 6: Average, 1 thread",
    );
  });

  it("has exact odds, with the weave given up when patience runs out", () => {
    const { level, works: worked, rounds } = measured(wholeCast, { ...input, patience: 2 });
    expectClose([level.chances.unwoven, worked.chance], [1 - withinTwo, withinTwo * works]);
    expectClose([rounds.spread.at(-1).chance], [withinTwo - extra]);
    expectClose([measured(wholeCast, { ...input, patience: 100 }).rounds.mean], [meanRounds]);
  });

  it("attunes a matrix beforehand", () => {
    const caster = after(wholeCast, { caster: magician({ matrices: [matrixOf(dart)] }), spell: ward }, 13, 7);
    expect(caster.matrices[0].spells).toMatchObject([{ id: "ward" }]);
  });

  it("repeats raw until a Horror marks the caster", () => {
    // Open at Circle 1: the Horror Mark Test is a d4, which reaches 7 one time in 8.
    const { steps, method } = forecast(untilMarked, { caster: magician(), spell: dart }, { casts: 3 });
    expect(method).toBe("exact");
    expectClose(
      steps.map(({ ended }) => ended),
      [1, 2, 3].map((casts) => 1 - (7 / 8) ** casts),
    );
  });

  it("repeats until the spell works", () => {
    expectClose([forecast(untilItWorks, { caster: magician(), spell: dart }).meanCasts], [1 / works]);
  });
});

describe("an outlook", () => {
  const outlookOf = (spell, caster = magician()) =>
    system.outlook(parse(system.sheet, { caster, target: { mysticArmor: 2 } }), parse(system.spell, spell), {
      edition: 1,
    });

  it("gives the chance, the rounds, the risk of casting raw and the damage", () => {
    const { chance, cost, risk, effect } = outlookOf(ward);
    expectClose([chance, cost, risk], [works, meanRounds, 1 / 8]);
    expect(effect).toBeNull();
    expectClose([outlookOf(dart).effect], [works * (8.4 - 2) + twoSixesReach(15) * 2]);
  });

  it("still has figures for a spell that the caster cannot cast", () => {
    const outlook = outlookOf({ ...ward, threads: "Varies" }, magician({ grimoire: [] }));
    expect(outlook).toMatchObject({ cost: null, refusals: [{ rule: "ED-P8" }] });
    expectClose([outlook.chance], [works]);
  });
});
