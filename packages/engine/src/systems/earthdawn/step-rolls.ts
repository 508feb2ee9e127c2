import { exploding } from "../../core/exploding.ts";
import { share } from "../../core/measures.ts";
import { type Reading, type Roll, reading, remembered } from "../../core/roll.ts";
import { stepDice } from "./steps.ts";
import { extraSuccesses, gradeOf, thresholdsOf } from "./success-levels.ts";
import { type Edition, LEVEL_LABELS, LEVELS, type Level } from "./vocabulary.ts";

export interface Test {
  step: number;
  difficulty: number;
  edition: Edition;
  /** Added to the result, not to the step. */
  bonus?: number;
}

// ED-R3
function totalOf(sum: number, modifier: number): number {
  return Math.max(1, sum + modifier);
}

// ED-R2. A bonus die only ever adds, so the dice sum to their own number only when all of the first throw shows 1.
function allOnes(sum: number, handful: readonly number[]): boolean {
  return sum === handful.length;
}

/** A step against a difficulty, read as whatever the rule makes of its grade. Every chance is exact. */
export function testOf<T extends Reading>(
  { step, difficulty, edition, bonus = 0 }: Test,
  as: (grade: number) => T,
  /** What a reading means, where the success level would not say. */
  meaning?: (value: T) => string,
): Roll<T> {
  const { handful, modifier } = stepDice(step, edition);
  const thresholds = thresholdsOf(difficulty, edition);
  const gradeAt = (sum: number): number =>
    allOnes(sum, handful) ? 0 : gradeOf(totalOf(sum, modifier) + bonus, thresholds);

  function explain(sum: number): string {
    const total = totalOf(sum, modifier);
    const against = `${bonus ? `${total} + ${bonus} = ` : ""}${total + bonus} against ${thresholds.average}`;
    const meant = meaning?.(as(gradeAt(sum)));
    if (allOnes(sum, handful)) return `${against}: ${meant ?? "Failure"}, by the Rule of One`;
    if (meant) return `${against}: ${meant}`;
    const extra = edition === 4 ? extraSuccesses(total + bonus, thresholds.average) : 0;
    const extras = extra > 0 ? `, ${extra} extra ${extra === 1 ? "success" : "successes"}` : "";
    return `${against}: ${LEVEL_LABELS[LEVELS[gradeAt(sum)] as Level]}${extras}`;
  }
  // Every sum past `top` reads alike. A look-up is quicker than grading each throw, whose branches cannot be predicted.
  const top = Math.max(thresholds.extraordinary - modifier, handful.length + 1);
  const readings = Array.from({ length: top + 1 }, (_, sum) => as(gradeAt(sum)));
  return reading(exploding(handful, top), (sum) => readings[Math.min(sum, top)] as T, explain);
}

/** A test read as its place in `LEVELS`. */
export const gradedTest = remembered((step: number, difficulty: number, edition: Edition) =>
  testOf({ step, difficulty, edition }, (grade) => grade),
);

/** A test that only passes or fails. */
export const plainTest = remembered((step: number, difficulty: number, edition: Edition, bonus?: number) =>
  testOf({ step, difficulty, edition, bonus: bonus ?? 0 }, (grade) => grade > 0),
);

/** A test made against the caster, to whom its failure is good news. */
export const hazardTest = remembered((step: number, difficulty: number, edition: Edition) =>
  testOf(
    { step, difficulty, edition },
    (grade) => grade > 0,
    (struck) => (struck ? "it strikes the caster" : "the caster is spared"),
  ),
);

/** A step rolled for its total, less any armor. With no difficulty, the Rule of One does not apply. */
export const totalRoll = remembered((step: number, edition: Edition, armor: number) => {
  const { handful, modifier } = stepDice(step, edition);
  return reading(
    exploding(handful),
    (sum) => Math.max(0, totalOf(sum, modifier) - armor),
    (sum, left) => (armor > 0 ? `${totalOf(sum, modifier)}, less ${armor} armor: ${left}` : String(left)),
  );
});

/** The chance that a roll's reading is one that counts. */
export function chanceThat<T>(roll: Roll<T>, counts: (value: T) => boolean = Boolean): number {
  const { values, chances } = roll.distribution();
  let weight = 0;
  let rest = 0;
  values.forEach((value, index) => {
    if (counts(value)) weight += chances[index] as number;
    else rest += chances[index] as number;
  });
  return share(weight, rest);
}

/** The mean of a roll's readings, or of what each is worth. Readings that cannot happen are not valued. */
export function meanOf(roll: Roll<number>, worth: (value: number) => number = Number): number {
  const { values, chances } = roll.distribution();
  return values.reduce((mean, value, index) => (chances[index] ? mean + chances[index] * worth(value) : mean), 0);
}

/** The chance that a test reaches each of several totals, from one distribution of the step's dice. */
export function chancesToReach(step: number, totals: readonly number[], edition: Edition): number[] {
  const { handful, modifier } = stepDice(step, edition);
  const dice = exploding(handful, Math.max(...totals) - modifier);
  return totals.map((total) => chanceThat(dice, (sum) => !allOnes(sum, handful) && totalOf(sum, modifier) >= total));
}
