import { describe, expect, it } from "vitest";
import { measured, played, reaches, rolling } from "../../../test/earthdawn.ts";
import { viewed } from "../../../test/viewed.ts";
import { play } from "../../core/play.ts";
import { attribute, stepDice, stepNotation, stepRoll, stepTable, stepTest, thresholdsOf } from "./index.ts";

function levelOf(difficulty, total, edition = 1) {
  return played(stepTest, { step: 8, difficulty, switches: { edition } }, rolling(total)).outcome.level;
}

describe("step dice", () => {
  it.each([
    [1, "d4-2", "d6-3", "d4-2"],
    [3, "d4", "d6-1", "d4"],
    [10, "d10+d6", "2d8", "2d8"],
    [14, "d20+d4", "2d12", "2d12"],
    [19, "d20+2d6", "d12+2d10", "d20+2d6"],
    [25, "d20+d10+d8+d4", "2d12+d10+d8", "d20+2d12"],
    [33, "d20+2d10+2d8", "3d12+2d10", "2d20+d10+d8"],
  ])("ED-P1 ED-H1 step %i is %s, %s and %s in the three editions", (step, ...dice) => {
    expect([1, 3, 4].map((edition) => stepNotation(step, edition))).toEqual(dice);
  });

  it.each([
    [1, 22, [20, 10, 8]],
    [3, 7, [12]],
    [4, 11, [20]],
  ])("ED-P1 in edition %i the table repeats every %i steps, past step 100", (edition, period, added) => {
    const expected = [...stepDice(99, edition).handful, ...added].sort((a, b) => b - a);
    expect(stepDice(99 + period, edition)).toEqual({ handful: expected, modifier: 0 });
  });

  it("ED-P2 ED-E13 typed dice ask for their bonus dice: 8 and 6, 2 and 6, then 3 total 25", () => {
    expect(play(stepRoll, { step: 9 }, { answers: [[8, 6]] }).question.sides).toEqual([8, 6]);
    expect(
      play(
        stepRoll,
        { step: 9 },
        {
          answers: [
            [8, 6],
            [2, 6],
          ],
        },
      ).question.sides,
    ).toEqual([6]);
    expect(played(stepRoll, { step: 9 }, [[8, 6], [2, 6], [3]]).outcome.total).toBe(25);
  });

  it("ED-R3 ED-E12 step 1 takes 2 off once, and totals at least 1", () => {
    expect(played(stepRoll, { step: 1 }, [[2]]).outcome.total).toBe(1);
    expect(played(stepRoll, { step: 1 }, [[4], [3]]).outcome.total).toBe(5);
    expect(played(stepTest, { step: 1, difficulty: 1 }, [[2]]).outcome.level).toBe("average");
    expect(play(stepRoll, { step: -4 }).preview.step).toMatchObject({ total: 1, dice: "d4-2" });
  });

  it("ED-P3 ED-R2 ED-E12 a test fails when all of its first dice show 1, even a single die", () => {
    expect(played(stepTest, { step: 1, difficulty: 1 }, [[1]]).outcome.level).toBe("failure");
    const twoOnes = played(stepTest, { step: 8, difficulty: 2 }, [[1, 1]]);
    expect(twoOnes.outcome.level).toBe("failure");
    expect(twoOnes.log[0].text).toBe("2 against 2: Failure, by the Rule of One");
    expect(played(stepTest, { step: 4, difficulty: 7 }, [[6], [1]]).outcome.level).toBe("average");
  });

  it("ED-P2 has no cut-off: a d6 reaches 601 once in 6^100", () => {
    expect(measured(stepTest, { step: 4, difficulty: 601 }).success.chance * 6 ** 100).toBeCloseTo(1, 9);
  });

  it.each([1, 3, 4])("step 100 of edition %i fails an easy test only by the Rule of One", (edition) => {
    const ways = stepDice(100, edition).handful.reduce((product, sides) => product * sides);
    const { level, success } = measured(stepTest, { step: 100, difficulty: 2, switches: { edition } });
    expect(level.chances.failure * ways).toBeCloseTo(1, 9);
    expect(success.chance).toBeLessThan(1);
  });
});

describe("success levels", () => {
  it("ED-P5 ED-R1 ED-E14 against 7, the levels begin at 7, 12, 15 and 19", () => {
    expect([6, 7, 11, 12, 14, 15, 18, 19].map((total) => levelOf(7, total))).toEqual([
      "failure",
      "average",
      "average",
      "good",
      "good",
      "excellent",
      "excellent",
      "extraordinary",
    ]);
  });

  it("ED-R1 a test shows how far its success table can be trusted", () => {
    expect(play(stepTest, { step: 8, difficulty: 7 }).preview.confidence).toMatch(/^Medium to low/);
  });

  it("ED-S1 ED-E17 off the table, each level keeps the nearest row's distance", () => {
    expect(thresholdsOf(45, 1)).toEqual({ average: 45, good: 57, excellent: 65, extraordinary: 75 });
    expect(thresholdsOf(50, 3)).toEqual({ average: 50, good: 63, excellent: 69, extraordinary: 76 });
    expect(thresholdsOf(1, 3)).toEqual({ average: 1, good: 4, excellent: 6, extraordinary: 8 });
    expect(thresholdsOf(-3, 1)).toEqual({ average: 1, good: 2, excellent: 4, extraordinary: 6 });
  });

  it("ED-P6 ED-S2 ED-H1 fourth edition counts a level for each full 5 over the difficulty", () => {
    expect([7, 11, 12, 16, 17, 21, 22].map((total) => levelOf(7, total, 4))).toEqual([
      "average",
      "average",
      "good",
      "good",
      "excellent",
      "excellent",
      "extraordinary",
    ]);
    const { log } = played(stepTest, { step: 8, difficulty: 2, switches: { edition: 4 } }, rolling(22));
    expect(log[0].text).toBe("22 against 2: Extraordinary, 4 extra successes");
  });
});

describe("the step table", () => {
  it("agrees with brute force", () => {
    const { rows } = viewed(stepTable, { steps: { from: 20, to: 20 }, difficulties: { from: 4, to: 40 } });
    expect(rows[0].dice).toBe("d20+d8+d6");
    rows[0].chances.forEach((chance, index) => {
      expect(chance).toBeCloseTo(reaches([20, 8, 6], index + 4), 12);
    });
  });

  it("counts the Rule of One and the low steps' modifier", () => {
    const { rows } = viewed(stepTable, { steps: { from: 1, to: 8 }, difficulties: { from: 1, to: 2 } });
    expect(rows[0].chances).toEqual([0.75, 0.25]);
    expect(rows[7].chances[1]).toBeCloseTo(35 / 36, 12);
  });

  it("can show a higher level", () => {
    const table = viewed(stepTable, {
      steps: { from: 8, to: 8 },
      difficulties: { from: 7, to: 7 },
      level: "excellent",
    });
    expect(table.rows[0].chances[0]).toBeCloseTo(reaches([6, 6], 15), 12);
  });

  it("refuses a range that is backwards or too long", () => {
    expect(() => viewed(stepTable, { steps: { from: 9, to: 8 } })).toThrow(/steps: must run upwards/);
    expect(() => viewed(stepTable, { difficulties: { from: 1, to: 101 } })).toThrow(/at most 100/);
  });
});

describe("attributes", () => {
  it("ED-P4 a value gives a step, a Spell Defense and a Mystic Armor", () => {
    expect(viewed(attribute, { value: 17 })).toMatchObject({ step: 7, spellDefense: 9, mysticArmor: 3, erratum: null });
    expect(viewed(attribute, { value: 31 })).toMatchObject({ step: 12, spellDefense: null, mysticArmor: null });
  });

  it("ED-54 ED-R4 ED-E2 9 is step 4, 16 to 18 are step 7, and 19 is step 8 with an erratum", () => {
    expect([9, 15, 16, 18, 19].map((value) => viewed(attribute, { value }).step)).toEqual([4, 6, 7, 7, 8]);
    expect(viewed(attribute, { value: 19 }).erratum.text).toMatch(/step 7/);
  });
});
