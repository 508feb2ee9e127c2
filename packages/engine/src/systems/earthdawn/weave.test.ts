import { describe, expect, it } from "vitest";
import {
  after,
  dart,
  magician,
  matrixOf,
  played,
  previewOf,
  refusedUnder,
  rolling,
  twoSixesReach,
  ward,
} from "../../../test/earthdawn.ts";
import { viewed } from "../../../test/viewed.ts";
import { abandon, attune, cast, emptyMatrix, sheet, takeDamage, wait, weave } from "./index.ts";

const spell = ward;

function wovenSingly(caster, ...totals) {
  return totals.reduce((now, total) => after(weave, { caster: now, spell, declared: 1 }, total), caster);
}

describe("weaving", () => {
  it("ED-44 ED-R12 a spell with no threads is cast at once", () => {
    expect(played(cast, { caster: magician(), spell: dart }, rolling(3)).outcome.rounds).toBe(1);
    expect(refusedUnder(weave, { caster: magician(), spell: dart })).toEqual(["ED-R12"]);
  });

  it("ED-45 a spell is not cast until every thread is woven", () => {
    expect(refusedUnder(cast, { caster: magician(), spell })).toEqual(["ED-45"]);
    expect(refusedUnder(cast, { caster: wovenSingly(magician(), 6), spell })).toEqual(["ED-45"]);
    expect(refusedUnder(cast, { caster: wovenSingly(magician(), 6, 6), spell })).toEqual([]);
  });

  it("ED-46 ED-S3 a thread takes Perception step plus rank against the weaving difficulty", () => {
    expect(previewOf(weave, { caster: magician({ threadWeaving: { rank: 4 } }), spell }).step.total).toBe(9);
    expect(previewOf(weave, { caster: magician({ threadWeaving: { step: 15 } }), spell }).step.total).toBe(15);
    expect([5, 6].map((total) => wovenSingly(magician(), total).weave.woven)).toEqual([0, 1]);
  });

  it("ED-47 ED-R11 neither a failed test nor an injury loses a thread", () => {
    const caster = wovenSingly(magician(), 6, 2);
    expect(caster.weave).toMatchObject({ woven: 1, rounds: 2 });
    expect(after(takeDamage, { caster, amount: 9 }).weave).toEqual(caster.weave);
  });

  it("ED-P9 ED-R9 ED-E15 two threads at difficulty 6 need 12, and are woven together or not at all", () => {
    const input = { caster: magician(), spell, declared: 2 };
    expect(previewOf(weave, input).difficulty.total).toBe(12);
    expect([11, 12].map((total) => after(weave, input, total).weave.woven)).toEqual([0, 2]);
    expect(refusedUnder(weave, { ...input, declared: 3 })).toEqual(["ED-R9"]);
  });

  it("ED-P10 ED-E15 an Excellent 13 for one thread weaves two", () => {
    expect([12, 13].map((total) => wovenSingly(magician(), total).weave.woven)).toEqual([1, 2]);
  });

  it("ED-R10 the extra thread is graded against the multiplied difficulty, and only fills a gap", () => {
    const input = { caster: magician(), spell: { ...ward, threads: 3 }, declared: 2 };
    expect([21, 22].map((total) => after(weave, input, total).weave.woven)).toEqual([2, 3]);
    expect(wovenSingly(magician(), 6, 22).weave.woven).toBe(2);
  });

  it("prices each number of threads beforehand", () => {
    const [one, two] = previewOf(weave, { caster: magician(), spell }).options;
    expect(one).toMatchObject({ threads: 1, difficulty: 6, suggested: true });
    expect(one.chance).toBeCloseTo(26 / 36, 12);
    expect(one.extra).toBeCloseTo(twoSixesReach(13), 12);
    expect(two).toMatchObject({ threads: 2, difficulty: 12, extra: 0, suggested: false });
    expect(previewOf(weave, { caster: magician({ threadWeaving: { step: 25 } }), spell }).declared).toBe(2);
  });

  it("ED-49 a begun spell is finished or given up whole", () => {
    const caster = wovenSingly(magician(), 6);
    expect(refusedUnder(cast, { caster, spell: dart })).toEqual(["ED-49"]);
    expect(refusedUnder(emptyMatrix, { caster, matrix: 1 })).toEqual(["ED-49"]);
    expect(previewOf(weave, { caster: after(abandon, { caster }), spell }).route.missing).toBe(2);
  });

  it("keeps to the method that it began with", () => {
    const caster = after(weave, { caster: magician(), spell, method: "raw", declared: 2 }, 12);
    expect(previewOf(cast, { caster, spell, method: "matrix" }).raw.region).toBe("open");
  });

  it("ED-50 ED-P11 ED-R12 ED-E10 Average, failure, Average puts the cast in round 4", () => {
    const caster = wovenSingly(magician(), 6, 5, 6);
    expect(viewed(sheet, { caster }).weave).toMatchObject({ ready: true, seconds: 30 });
    expect(refusedUnder(weave, { caster, spell })).toEqual(["ED-R12"]);
    expect(played(cast, { caster, spell }, rolling(7)).outcome).toMatchObject({ level: "average", rounds: 4 });
  });

  it("ED-52 a round's pause loses the threads", () => {
    const { outcome, log } = played(wait, { caster: wovenSingly(magician(), 6) });
    expect(outcome.caster.weave).toBeNull();
    expect(log.at(-1).rule).toBe("ED-52");
  });

  it("ED-53 ED-E10 so does letting the casting round pass", () => {
    const { outcome, log } = played(wait, { caster: wovenSingly(magician(), 6, 5, 6) });
    expect(refusedUnder(cast, { caster: outcome.caster, spell })).toEqual(["ED-45"]);
    expect(log.at(-1).rule).toBe("ED-53");
  });

  it("ED-R13 a failed Spellcasting Test spends the threads and leaves the matrix attuned", () => {
    expect(after(cast, { caster: wovenSingly(magician(), 13), spell }, 6)).toEqual(magician());
  });
});

describe.each(["enhanced", "armored"])("an %s matrix", (kind) => {
  const caster = magician({ matrices: [matrixOf(ward, kind)] });
  const missing = (now) => previewOf(weave, { caster: now, spell }).route.missing;

  it("ED-48 ED-P17 ED-P18 ED-R14 keeps its thread through failures, pauses and casts", () => {
    expect(missing(caster)).toBe(1);
    expect(wovenSingly(caster, 3).weave.woven).toBe(1);
    expect(missing(after(wait, { caster: wovenSingly(caster, 6) }))).toBe(1);
    expect(missing(after(cast, { caster: wovenSingly(caster, 6), spell }, 7))).toBe(1);
  });

  it("ED-R14 ED-R12 has its thread from attuning, so a one-thread spell is cast at once", () => {
    const quick = { ...ward, threads: 1 };
    const attuned = after(attune, { caster: after(emptyMatrix, { caster, matrix: 0 }), spell: quick });
    expect(played(cast, { caster: attuned, spell: quick }, rolling(7)).outcome.rounds).toBe(1);
    expect(refusedUnder(cast, { caster: attuned, spell: quick, method: "raw" })).toEqual(["ED-45"]);
  });
});
