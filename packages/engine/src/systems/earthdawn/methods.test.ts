import { describe, expect, it } from "vitest";
import {
  after,
  dart,
  magician,
  matrixOf,
  played,
  previewOf,
  refusalsOf,
  refusedUnder,
  rolling,
  ward,
} from "../../../test/earthdawn.ts";
import { viewed } from "../../../test/viewed.ts";
import {
  abandon,
  attune,
  attuneGrimoire,
  buyTalent,
  cast,
  DISCIPLINES,
  METHODS,
  reattune,
  sheet,
  wait,
  weave,
  wholeCast,
} from "./index.ts";

function byMethod(caster, spell) {
  return METHODS.map((method) => refusedUnder(wholeCast, { caster, spell, method }).join());
}

function heldIds(caster) {
  return caster.matrices.map(({ spells }) => spells.map(({ id }) => id));
}

describe("who can cast what", () => {
  it("ED-02 ED-34 a learned spell is cast from a matrix, from a grimoire or raw", () => {
    expect(byMethod(magician(), ward)).toEqual(["", "", ""]);
    expect(refusedUnder(cast, { caster: magician({ attunedGrimoire: null }), spell: dart })).toEqual([]);
  });

  it("ED-10 every method needs Spellcasting", () => {
    expect(byMethod(magician({ spellcasting: { rank: 0 } }), dart)).toEqual(["ED-10", "ED-10", "ED-10"]);
  });

  it("ED-23 ED-R19 without the weaving talent nothing is attuned or cast, even with no threads", () => {
    const caster = magician({ threadWeaving: { rank: 0 }, matrices: [matrixOf()] });
    expect(byMethod(caster, dart)).toEqual(["ED-23", "ED-23", "ED-23"]);
    for (const procedure of [attune, reattune, attuneGrimoire])
      expect(refusedUnder(procedure, { caster, spell: dart })).toEqual(["ED-23"]);
  });

  it("ED-06 a raw cast needs no attuning first", () => {
    const caster = magician({ matrices: [matrixOf(null)] });
    expect(METHODS.map((method) => refusedUnder(cast, { caster, spell: dart, method }))).toEqual([
      ["ED-09"],
      ["ED-S4"],
      [],
    ]);
  });

  it("ED-04 ED-06 ED-11 only matrix casting needs a matrix", () => {
    expect(byMethod(magician({ matrices: [] }), dart)).toEqual(["ED-11", "", ""]);
  });

  it("ED-04 ED-P8 ED-R19 an unlearned spell is cast only from a grimoire", () => {
    expect(byMethod(magician({ grimoire: [] }), dart)).toEqual(["ED-P8", "", "ED-R19"]);
  });

  it("ED-12 ED-19 each Discipline casts with its own weaving talent", () => {
    const talents = DISCIPLINES.map((discipline) => {
      const caster = magician({ discipline });
      expect(byMethod(caster, { ...dart, discipline })).toEqual(["", "", ""]);
      return `${discipline}: ${viewed(sheet, { caster }).weaving.map(({ talent }) => talent)}`;
    });
    expect(talents).toEqual([
      "elementalist: Elementalism",
      "illusionist: Illusion",
      "nethermancer: Nethermancy",
      "wizard: Wizardry",
    ]);
  });

  it("ED-21 ED-22 ED-R8 another Discipline's spells open with its weaving talent, and are woven with it", () => {
    const spell = { ...ward, discipline: "illusionist" };
    expect(byMethod(magician(), spell)).toEqual(["ED-23", "ED-23", "ED-23"]);
    const caster = after(buyTalent, { caster: magician(), talent: "illusionist", rank: 1 });
    expect(byMethod(caster, spell)).toEqual(["", "", ""]);
    expect(previewOf(weave, { caster, spell }).step.total).toBe(6);
  });

  it("ED-32 ED-P8 ED-R7 ED-E11 a spell above the caster's Circle is cast raw or from a grimoire, until the Circle rises", () => {
    const spell = { ...ward, circle: 3 };
    const matrices = [matrixOf(null, "standard", 15)];
    expect(byMethod(magician({ circle: 1, matrices }), spell)).toEqual(["ED-R7", "", ""]);
    expect(byMethod(magician({ circle: 3, matrices }), spell)).toEqual(["", "", ""]);
  });

  it("a refusal names the methods that would work", () => {
    const reasons = (changes, more = {}) =>
      refusalsOf(wholeCast, {
        caster: magician({ circle: 5, ...changes }),
        spell: { ...ward, circle: 4 },
        ...more,
      }).map(({ reason }) => reason);
    expect(reasons({})).toEqual([
      "Ward is Circle 4, too high for the Rank 3 Spell Matrix. It can be cast from a grimoire, or raw.",
    ]);
    expect(reasons({ grimoire: [] }, { method: "raw" })).toEqual([
      "Scholar has not learned Ward. It can be cast from another magician's grimoire.",
    ]);
    expect(reasons({ matrices: [matrixOf(), matrixOf(null, "standard", 4)] }, { matrix: 0 })[0]).toMatch(
      /from another matrix/,
    );
  });
});

describe("matrices", () => {
  const caster = magician({ circle: 5, matrices: [matrixOf(dart), matrixOf(dart)] });
  const change = { caster, spell: ward, matrix: 1 };

  it("ED-09 a matrix casts only what it is attuned to", () => {
    expect(refusedUnder(weave, { caster, spell: ward })).toEqual(["ED-09"]);
    expect(refusedUnder(weave, { caster: after(attune, change), spell: ward })).toEqual([]);
  });

  it("ED-24 ED-E4 a Rank 3 matrix takes Circle 3 and refuses Circle 4", () => {
    expect([3, 4].map((circle) => refusedUnder(attune, { caster, spell: { ...ward, circle } }))).toEqual([
      [],
      ["ED-24"],
    ]);
  });

  it("ED-P13 ED-R15 attuning takes 10 minutes and no test, and replaces the spell held", () => {
    const running = [{ ...dart, roundsLeft: 100, concentration: true }];
    const attuned = after(attune, { ...change, caster: magician({ ...caster, running }) });
    expect(heldIds(attuned)).toEqual([["dart"], ["ward"]]);
    expect(attuned.running).toMatchObject([{ roundsLeft: 40 }]);
    expect(() => magician({ matrices: [{ rank: 5, spells: [dart, ward] }] })).toThrow(/only a Shared Matrix/);
  });

  it("ED-P18 ED-R15 a Shared matrix holds Circles up to its rank, and no thread", () => {
    const shared = magician({ matrices: [matrixOf(dart, "shared")] });
    const both = after(attune, { caster: shared, spell: { ...ward, circle: 2 } });
    expect(heldIds(both)).toEqual([["dart", "ward"]]);
    expect(previewOf(weave, { caster: both, spell: { ...ward, circle: 2 } }).route.missing).toBe(2);
    const large = { caster: shared, spell: { ...ward, circle: 3 } };
    expect(refusedUnder(attune, large)).toEqual(["ED-P18"]);
    expect(heldIds(after(attune, { ...large, drop: ["dart"] }))).toEqual([["ward"]]);
  });

  it("ED-P18 Armored and Shared matrices add their rank to Mystic Armor when attacked", () => {
    const matrices = ["standard", "enhanced", "armored", "shared"].map((kind) => matrixOf(null, kind));
    expect(viewed(sheet, { caster: magician({ matrices }) }).matrices.map(({ mysticArmor }) => mysticArmor)).toEqual([
      2, 2, 5, 5,
    ]);
  });

  it("an empty matrix is chosen before a full one", () => {
    const roomy = magician({ matrices: [matrixOf(dart, "enhanced"), matrixOf()] });
    expect(heldIds(after(attune, { caster: roomy, spell: ward }))).toEqual([["dart"], ["ward"]]);
  });

  it("ED-20 ED-P14 reattuning on the fly is a weaving test at 1 Strain a try, and can be retried", () => {
    const weaver = magician({ ...caster, threadWeaving: { rank: 6 } });
    expect(previewOf(reattune, { ...change, caster: weaver })).toMatchObject({ step: { total: 11 }, difficulty: 9 });
    const failed = after(reattune, change, 8);
    expect(heldIds(failed)).toEqual([["dart"], ["dart"]]);
    const passed = after(reattune, { caster: failed, spell: ward }, 9);
    expect(heldIds(passed)).toEqual([["dart"], ["ward"]]);
    expect(passed).toMatchObject({ damage: 2, reattuning: null });
  });

  it("ED-P14 ED-R16 giving up, or a round with no try, empties every matrix", () => {
    const failed = after(reattune, change, 8);
    expect(refusedUnder(cast, { caster: failed, spell: dart })).toEqual(["ED-R16"]);
    expect(heldIds(after(abandon, { caster: failed }))).toEqual([[], []]);
    expect(heldIds(after(wait, { caster: failed }))).toEqual([[], []]);
    expect(previewOf(wait, { caster: failed }).consequences.join()).toMatch(/every matrix empties/);
  });
});

describe("grimoires", () => {
  it("ED-S4 a grimoire is attuned by a weaving test with no Strain, and holds one spell", () => {
    const input = { caster: magician(), spell: dart, method: "grimoire" };
    expect(refusedUnder(cast, input)).toEqual(["ED-S4"]);
    expect(after(attuneGrimoire, input, 8)).toEqual(magician());
    const attuned = after(attuneGrimoire, input, 9);
    const used = played(cast, { ...input, caster: attuned }, rolling(7, 5)).outcome.caster;
    expect(refusedUnder(cast, { ...input, caster: used })).toEqual([]);
    expect(refusedUnder(cast, { ...input, caster: after(attuneGrimoire, { caster: used, spell: ward }, 9) })).toEqual([
      "ED-S4",
    ]);
  });

  it.each([
    ["own", 8],
    ["borrowed", 6],
  ])("ED-05 ED-P19 ED-R18 with a grimoire that is %s, every test is at step %i", (grimoire, step) => {
    const input = { caster: magician(), spell: ward, method: "grimoire", grimoire };
    const whole = previewOf(wholeCast, input);
    expect([previewOf(attuneGrimoire, input).step.total, whole.weaving.step.total, whole.step.total]).toEqual([
      step,
      step,
      step,
    ]);
  });

  it("ED-05 ED-33 an unlearned spell is only in someone else's grimoire", () => {
    const input = { caster: magician({ grimoire: [] }), spell: ward, method: "grimoire" };
    expect(refusedUnder(attuneGrimoire, { ...input, grimoire: "own" })).toEqual(["ED-33"]);
    expect(previewOf(attuneGrimoire, input).step.total).toBe(6);
  });
});
