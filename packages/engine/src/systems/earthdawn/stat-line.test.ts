import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dart, magician, ward } from "../../../test/earthdawn.ts";
import { viewed } from "../../../test/viewed.ts";
import { parse } from "../../core/errors.ts";
import { castingDifficultyOf, durationOf, effectBonusOf, lasting, spellSchema, workedSpell, yardsOf } from "./index.ts";

describe("ED-P7 the stat line", () => {
  it("keeps each of its seven figures", () => {
    const spell = { ...ward, range: "20 yards", effect: "Willforce+4" };
    expect(parse(spellSchema, spell)).toMatchObject(spell);
  });

  it.each([
    ["Rank+5 minutes", "9 minutes", 54],
    ["5 + Rank minutes", "9 minutes", 54],
    ["Rank x 10 minutes", "40 minutes", 240],
    ["Rank rounds", "4 rounds", 4],
    ["1 round", "1 round", 1],
    ["up to 24 hours", "24 hours", 8640],
    ["1 round per Result Level", "3 rounds", 3],
    ["Instant", "instant", 0],
  ])("%s at Rank 4 and an Excellent success is %s", (duration, text, rounds) => {
    expect(lasting(durationOf({ duration }), 4, 3)).toEqual({ text, rounds });
  });

  it("reads Effect Tests, and leaves other effects alone", () => {
    const effects = ["Willforce+6", "Willpower", "willpower − 1", "Willpower-0", "Strength+10", "Willpower Tests +3"];
    expect(effects.map((effect) => effectBonusOf({ effect }))).toEqual([6, 0, -1, 0, null, null]);
  });

  it("reads ranges in yards", () => {
    expect(["Touch", "30 yards", "2 miles", "Sight"].map((range) => yardsOf({ range }))).toEqual([0, 30, 3520, null]);
  });

  it("reads whose Spell Defense is the difficulty", () => {
    const wordings = ["Target’s Spell Defence", "caster's natural Spell Defense", "door's Spell Defense", undefined];
    const read = wordings.map((castingDifficulty) => castingDifficultyOf({ castingDifficulty }).against);
    expect(read).toEqual(["target", "caster", "asked", "asked"]);
    expect(castingDifficultyOf({ castingDifficulty: "spirit's Spell Defense (10)", usualDifficulty: 10 }).figure).toBe(
      10,
    );
  });

  it("is worked out for a caster", () => {
    const caster = magician({ circle: 4, willforce: { rank: 2 } });
    expect(viewed(workedSpell, { caster, spell: ward })).toMatchObject({
      duration: { text: "5 rounds" },
      effect: null,
      next: "weave",
    });
    expect(viewed(workedSpell, { caster, spell: dart })).toMatchObject({
      effect: { step: { total: 10, dice: "d10+d6" } },
      next: "cast",
    });
  });

  it("needs only a name, a Discipline and a Circle", () => {
    const spell = parse(spellSchema, { id: "x", name: "X", discipline: "wizard", circle: 2 });
    expect(parse(spellSchema, spell)).toEqual(spell);
    expect(viewed(workedSpell, { caster: magician(), spell })).toMatchObject({ duration: null, casting: null });
  });

  it("gives whole figures or nothing, for any wording", () => {
    const pieces = [
      "Rank",
      "Willforce",
      "+",
      "-",
      "x",
      " ",
      "0",
      "7",
      "9999",
      "rounds",
      "yards",
      "per Result Level",
      "up to",
    ];
    const wordings = fc.oneof(
      fc.string(),
      fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((parts) => parts.join("")),
    );
    fc.assert(
      fc.property(wordings, (wording) => {
        const duration = durationOf({ duration: wording });
        const figures = [
          duration && lasting(duration, 50, 4).rounds,
          effectBonusOf({ effect: wording }),
          yardsOf({ range: wording }),
        ];
        return figures.every((figure) => figure === null || Number.isSafeInteger(figure));
      }),
      { seed: 6, numRuns: 3000 },
    );
  });
});
