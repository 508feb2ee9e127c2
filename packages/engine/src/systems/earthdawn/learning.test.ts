import { describe, expect, it } from "vitest";
import {
  after,
  dart,
  magician,
  measured,
  played,
  previewOf,
  refusedUnder,
  rolling,
  ward,
} from "../../../test/earthdawn.ts";
import { viewed } from "../../../test/viewed.ts";
import {
  attribute,
  attune,
  chooseStartingSpells,
  learn,
  learning,
  learningDifficulty,
  newDay,
  sheet,
  spellPoints,
} from "./index.ts";

const caster = magician({ grimoire: [], matrices: [{ rank: 4 }], circle: 4 });
const spell = { ...ward, circle: 4 };

function learns(changes, ...totals) {
  return played(learn, { caster, spell, ...changes }, rolling(...totals)).outcome;
}

describe("learning", () => {
  it("ED-43 ED-E6 at each Circle, the Learning Difficulty passes and one less fails", () => {
    [7, 9, 10, 12, 13, 14, 15, 17, 18, 20, 21, 22, 24, 25, 26].forEach((difficulty, index) => {
      // Step 22 is d20+d10+d8.
      const input = {
        caster: magician({ grimoire: [], readMagic: { step: 22 } }),
        spell: { ...ward, circle: index + 1 },
      };
      const learnedOn = (total) =>
        played(learn, input, [total > 15 ? [total - 12, 6, 6] : [total - 2, 1, 1]]).outcome.learned;
      expect([learnedOn(difficulty - 1), learnedOn(difficulty)]).toEqual([false, true]);
    });
  });

  it("ED-R24 a Circle outside 1 to 15 is refused", () => {
    for (const circle of [0, 16]) {
      expect(() => learningDifficulty(circle)).toThrow("circle: must be a whole number from 1 to 15");
      expect(() => learns({ spell: { ...ward, circle } })).toThrow(
        "spell.circle: must be a whole number from 1 to 15, since the game has no other Circles",
      );
    }
  });

  it("ED-33 ED-38 ED-R22 one Read and Write Magic Test writes the spell in, and a failure costs only the attempt", () => {
    const failed = learns({}, 11).caster;
    expect(failed).toEqual({ ...caster, studiedToday: true });
    expect(refusedUnder(attune, { caster: failed, spell })).toEqual(["ED-P8"]);
    expect(refusedUnder(attune, { caster: learns({}, 12).caster, spell })).toEqual([]);
    expect(refusedUnder(learn, { caster: { ...caster, readMagic: { rank: 0 } }, spell })).toEqual(["ED-38"]);
  });

  it("ED-S3 the test is Perception step plus rank", () => {
    expect(previewOf(learn, { caster: { ...caster, readMagic: { rank: 1 } }, spell }).step.total).toBe(6);
  });

  it("ED-36 one's own grimoire has nothing to teach", () => {
    expect(refusedUnder(learn, { caster: magician(), spell: dart })).toEqual(["ED-36"]);
  });

  it("ED-37 ED-R8 any Circle and any Discipline can be learned", () => {
    expect(learns({ spell: { ...ward, circle: 9, discipline: "nethermancer" } }, 18).learned).toBe(true);
  });

  it("ED-39 there is one test a day", () => {
    const tired = learns({}, 3).caster;
    expect(refusedUnder(learn, { caster: tired, spell })).toEqual(["ED-39"]);
    expect(refusedUnder(learn, { caster: after(newDay, { caster: tired }), spell })).toEqual([]);
  });

  it("ED-40 ED-E9 two Recovery Tests allow three attempts, and only those needed are spent", () => {
    const spent = learns({ giveUp: 2 }, 3, 3, 3);
    expect(spent).toMatchObject({ learned: false, attempts: 3, givenUp: 2 });
    expect(refusedUnder(learn, { caster: spent.caster, spell, giveUp: 1 })).toEqual(["ED-40"]);
    expect(viewed(sheet, { caster: learns({ giveUp: 2 }, 3, 12).caster }).recoveryTestsLeft).toBe(1);
    expect(viewed(sheet, { caster: after(newDay, { caster: spent.caster }) }).recoveryTestsLeft).toBe(2);
  });

  it("ED-41 ED-42 ED-E5 ED-E8 a Spellcasting Test at the same difficulty adds the teacher's rank to the result", () => {
    expect(learns({ teacherRank: 4 }, 12, 8).learned).toBe(true);
    expect(learns({ teacherRank: 4 }, 12, 7).learned).toBe(false);
    expect(learns({ teacherRank: 4 }, 11, 8).learned).toBe(false);
    expect(learns({}, 8).learned).toBe(false);
  });

  it("ED-R2 no teacher saves a roll of all 1s", () => {
    expect(learns({ teacherRank: 15 }, 12, 2).learned).toBe(false);
  });

  it("ED-R23 the lesson is rolled before each attempt, and failing it uses none up", () => {
    expect(learns({ teacherRank: 4 }, 3, 12)).toMatchObject({ learned: true, attempts: 1 });
    expect(learns({ teacherRank: 4, giveUp: 1 }, 12, 3, 3, 8)).toMatchObject({ learned: false, attempts: 2 });
  });

  it("a Circle 3 spell at steps 8 and 9 is 30.56% alone, 46.61% with a Rank 4 teacher and 66.51% in three tries", () => {
    const input = { caster: { ...caster, spellcasting: { rank: 4 } }, spell: { ...ward, circle: 3 } };
    const { alone, taught, attemptsLeftToday } = viewed(learning, { ...input, teacherRank: 4 });
    expect([alone[0], taught[0], alone[2]].map((chance) => (chance * 100).toFixed(2))).toEqual([
      "30.56",
      "46.61",
      "66.51",
    ]);
    expect(attemptsLeftToday).toBe(3);
    expect(measured(learn, { ...input, giveUp: 2 }).learned.chance).toBeCloseTo(1 - (25 / 36) ** 3, 12);
  });
});

describe("starting spells", () => {
  const novice = magician({ circle: 1, grimoire: [], perceptionStep: viewed(attribute, { value: 9 }).step });
  const choosing = (...spells) => ({ caster: novice, spells });

  it("ED-28 ED-E1 ED-E2 Spell Points equal the Perception step", () => {
    expect(viewed(spellPoints, choosing()).points).toBe(4);
    expect(viewed(sheet, { caster: { ...novice, perceptionStep: 7 } }).spellPoints).toBe(7);
  });

  it("ED-29 ED-E3 a spell costs its Circle", () => {
    expect(viewed(spellPoints, choosing(dart, { ...ward, circle: 2 }))).toMatchObject({
      spent: 3,
      left: 1,
      refusals: [],
    });
    expect(refusedUnder(chooseStartingSpells, choosing(dart, { ...ward, circle: 4 }))).toEqual(["ED-29"]);
  });

  it("ED-30 they come from the caster's own Discipline", () => {
    expect(refusedUnder(chooseStartingSpells, choosing({ ...dart, discipline: "illusionist" }))).toEqual(["ED-30"]);
  });

  it("ED-31 ED-R21 they need no roll and may be too high to cast, and points left over are lost", () => {
    const started = after(chooseStartingSpells, choosing({ ...ward, circle: 3 }));
    expect(started.grimoire).toEqual([{ id: "ward", name: "Ward" }]);
    expect(refusedUnder(chooseStartingSpells, { caster: started, spells: [dart] })).toEqual(["ED-R21"]);
    expect(refusedUnder(chooseStartingSpells, choosing(dart, dart))).toEqual(["ED-R21"]);
  });
});
