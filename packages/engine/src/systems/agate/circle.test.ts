import { describe, expect, it } from "vitest";
import {
  after,
  barred,
  mage,
  measured,
  played,
  previewOf,
  sorcerer,
  spellWith,
  viewed,
  witch,
} from "../../../test/agate.ts";
import { board, circleForecast, dropOut, finalCast, formCircle, interval } from "./index.ts";

const voice = (facet = "range", caster = sorcerer()) => ({ caster, facet });
const voices = (count, facet?, caster?) => Array.from({ length: count }, () => voice(facet, caster));
const setUp = (fields = {}) => ({
  caster: sorcerer({ skills: { affinity: 5 } }),
  spell: spellWith({ difficulty: 4 }),
  voices: voices(2),
  ...fields,
});
const formed = (fields?) => after(formCircle, setUp(fields));
const calls = (...degrees) => degrees.map((degree) => ({ degree }));
const sung = ({ caster, circle }, degrees, ...answers) =>
  after(interval, { caster, circle, calls: calls(...degrees) }, ...answers);

function banked(cohesion, fields?) {
  const { caster, circle } = formed(fields);
  return { caster, circle: { ...circle, cohesion, intervals: 3 } };
}

describe("forming a Circle", () => {
  it("AG-74 AG-E2 takes 3 to 12 casters of any Methods", () => {
    expect([1, 2, 11, 12].map((count) => barred(formCircle, setUp({ voices: voices(count) })))).toEqual([
      ["AG-74"],
      [],
      [],
      ["AG-74"],
    ]);
    expect(barred(formCircle, setUp({ voices: [voice("range", mage()), voice("target", witch())] }))).toEqual([]);
  });

  it("AG-75 AG-78 nobody has two roles, and Facets are fixed once it has begun", () => {
    expect(barred(formCircle, setUp({ voices: [voice(), { facet: "range" }] }))).toEqual(["AG-75"]);
    expect(barred(formCircle, setUp({ circle: formed().circle }))).toEqual([]);
    expect(barred(formCircle, setUp({ circle: sung(formed(), ["success", "success"]).circle }))).toEqual(["AG-78"]);
  });

  it("AG-R25 each Voice meets the prerequisites and their Method's needs", () => {
    const spell = spellWith({ prerequisites: [{ kind: "skill", skill: "casting", rank: 3 }] });
    const lacking = [sorcerer({ skills: {} }), mage({ pages: [] }), witch({ sympathies: [] })].map((who) =>
      voice("range", who),
    );
    const { refusals } = played(formCircle, setUp({ spell, voices: lacking }));
    expect(refusals.map(({ rule, reason }) => [rule, reason.split(":")[0]])).toEqual([
      ["AG-101", "Voice 1, Sorcerer"],
      ["AG-36", "Voice 2, Mage"],
      ["AG-08", "Voice 3, Witch"],
    ]);
  });
});

describe("an interval", () => {
  it("AG-81 AG-R25 AG-R26 AG-R7 only Voices roll, each by their Method with their own Boons, and nothing is cast", () => {
    const sheet = formed({
      spell: spellWith({ difficulty: 4, slot: "focus" }),
      voices: [voice("range", mage({ components: true })), voice("range", witch())],
    });
    const throws = (more) =>
      previewOf(interval, { ...sheet, ...more }).checks.map((check) => [check.throw.dice, check.throw.diceValue]);
    expect(throws({})).toEqual([
      [3, 8],
      [2, 8],
    ]);
    expect(throws({ calls: [{ skill: "specialty" }] })[0]).toEqual([3, 10]);
    const { circle } = after(interval, sheet, [8, 1, 1], [8, 1]);
    expect(circle.voices.map(({ caster }) => [caster.strain, caster.focus])).toEqual([
      [1, null],
      [1, null],
    ]);
  });

  it("AG-82 AG-83 AG-84 AG-E3 banks 2/1/0/0, or 3/2/0/0 when Skill Rank, not Effective Rank, meets the Difficulty", () => {
    const banks = (caster) => {
      const sheet = formed({ voices: ["dice", "range", "target", "duration"].map((facet) => voice(facet, caster)) });
      return sung(sheet, ["triumph", "success", "setback", "catastrophe"], "pay", "pay").circle.cohesion;
    };
    expect(banks(sorcerer({ skills: { affinity: 3 }, extra: { effectiveRank: 5 } }))).toEqual({
      dice: 2,
      range: 1,
      target: 0,
      speed: 0,
      duration: 0,
    });
    expect(banks(sorcerer())).toEqual({ dice: 3, range: 2, target: 0, speed: 0, duration: 0 });
  });

  it("AG-79 AG-96 AG-97 AG-R3 Voices pool a Facet, a Period at a time, for as long as they like", () => {
    let sheet = formed();
    for (let count = 0; count < 20; count++) sheet = sung(sheet, ["triumph", "success"]);
    expect(viewed(board, sheet)).toMatchObject({
      minutes: 1100,
      facets: { 1: { cohesion: 100, voices: 2 } },
      voices: [
        { strain: 0, renown: 20 },
        { strain: 20, renown: 0 },
      ],
    });
    expect(sheet.caster.minutes).toBe(1100);
  });

  it("AG-85 AG-87 AG-H2 a Voice pays 3 or 5 Strain to spare the Circle, under either setting", () => {
    const { circle, backlashes } = after(
      interval,
      { ...formed(), switches: { soloBuyOff: false }, calls: calls("setback", "catastrophe") },
      "pay",
      "pay",
    );
    expect([circle.hindrances, backlashes, circle.voices.map(({ caster }) => caster.strain)]).toEqual([0, [], [3, 5]]);
  });

  it("AG-86 AG-R27 each unpaid Setback hinders every Voice, next interval only and never the final cast", () => {
    const dice = (sheet) => previewOf(interval, sheet).checks.map((check) => check.pool.total);
    const start = formed({ voices: voices(3, "range", sorcerer({ extra: { boons: 3 } })) });
    const hindered = after(interval, start, [2, 2, 2, 2, 3], "accept", [2, 2, 2, 2, 3], "accept", [9, 1, 1, 1, 1]);
    expect(dice(hindered)).toEqual([3, 3, 3]);
    expect(previewOf(finalCast, hindered).check.pool.total).toBe(2);
    expect(dice(after(interval, hindered, [9, 9, 9], [9, 9, 9], [9, 9, 9]))).toEqual([5, 5, 5]);
  });

  it("AG-R21 a witch Voice gets no Twist, and a witch Anchor does", () => {
    const sheet = formed({ caster: witch(), voices: voices(2, "range", witch()) });
    const run = played(interval, { ...sheet, calls: calls("setback", "success") }, "accept");
    expect(run.log.map(({ text }) => text).join()).not.toMatch(/bends/);
    expect(after(finalCast, { ...run.outcome, degree: "setback" }, "accept").result).toBe("twist");
  });

  it("AG-88 AG-R28 AG-R29 a Catastrophe strikes everyone at the Difficulty of earlier tiers, and the ritual goes on", () => {
    const { backlashes, circle } = sung(banked({ range: 11, speed: 5 }), ["triumph", "catastrophe"], "accept", [15]);
    expect(backlashes).toMatchObject([{ everyone: true, difficulty: 8, text: "major 1" }]);
    expect(circle.cohesion).toMatchObject({ range: 14, speed: 5 });
    expect(sung(formed({ caster: mage() }), ["success", "catastrophe"], "accept").backlashes).toMatchObject([
      { source: "safety" },
    ]);
  });

  it("the sheet's caster can be a Voice, and keeps their own Strain", () => {
    const sheet = sung(formed({ anchor: { caster: mage() }, voices: [voice(), { facet: "range" }] }), [
      "triumph",
      "success",
    ]);
    const { caster, members } = after(finalCast, { ...sheet, degree: "triumph" });
    expect(caster).toMatchObject({ strain: 1, renown: 0 });
    expect(members).toMatchObject([{ name: "Mage", renown: 1 }, { renown: 1 }, caster]);
  });

  it("AG-98 AG-99 AG-R30 dropping out loses everything and brings one Backlash that cannot be bought off", () => {
    const sheet = banked({ range: 7, dice: 5 }, { voices: voices(2, "range", mage()) });
    expect(after(dropOut, { ...sheet, member: 2 }, [95])).toMatchObject({
      circle: null,
      backlash: { everyone: true, difficulty: 7, text: "moderate 9" },
    });
    expect(barred(dropOut, { ...sheet, member: 3 })).toEqual(["AG-98"]);
  });
});

describe("the final cast", () => {
  const spell = spellWith({ difficulty: 4, slot: "focus", pool: { dice: 5, hit: 4 } });
  const spent = (cohesion, spend, more = {}) =>
    previewOf(finalCast, { ...banked(cohesion, { spell }), spend, ...more });

  it("AG-R26 waits for one interval", () => {
    expect(barred(finalCast, formed())).toEqual(["AG-R26"]);
  });

  it("AG-E8 AG-89 AG-90 AG-91 AG-92 AG-93 AG-94 AG-R32 tiers buy enhancements at 1 Difficulty each, or Effective Rank", () => {
    const { check, shape, split } = spent({ range: 7, dice: 5 }, { range: 2 });
    expect([check.difficulty.total, split.rank, check.effectiveRank.total, check.pool.total]).toEqual([6, 1, 0, 2]);
    expect([shape.range, shape.pool.dice, shape.speed]).toEqual(["Far", 5, "prolonged"]);
    expect(spent({ range: 7, dice: 5 }, { range: 1, dice: 1 }).shape).toMatchObject({
      range: "Near",
      pool: { dice: 6 },
    });
    expect(viewed(board, banked({ range: 7, dice: 5 })).minutes).toBe(165);
  });

  it("AG-R31 leftovers are never pooled", () => {
    expect(spent({ range: 2, dice: 2, target: 2 }, {}).split.rank).toBe(0);
    expect(barred(finalCast, { ...banked({ range: 5, target: 4 }), spend: { range: 2 } })).toEqual(["AG-89"]);
  });

  it("AG-76 AG-77 the Anchor casts by their own Method, and a sorcerer adds Metamagic", () => {
    const anchor = mage({ components: true, pages: [{ id: "bolt", name: "Bolt", prepared: true }] });
    expect(previewOf(finalCast, banked({}, { caster: anchor })).check).toMatchObject({
      pool: { total: 3 },
      effectiveRank: { total: 1 },
    });
    expect(spent({ target: 3 }, { target: 1 }, { metamagic: { target: 1, dice: 1 } })).toMatchObject({
      check: { difficulty: { total: 6 } },
      shape: { extraTargets: 2, pool: { dice: 6 } },
    });
  });

  it("AG-80 AG-R36 AG-R34 Range passes 10 km, and targets stack", () => {
    expect(spent({ range: 21, target: 9 }, { range: 7, target: 3 }).shape).toMatchObject({
      range: "10 km + 2 steps",
      extraTargets: 3,
    });
  });

  it("AG-R33 one duration tier steadies Focus, and the rest are recorded", () => {
    expect(spent({ duration: 9 }, { duration: 3 }).shape).toMatchObject({ slot: "concentration", longer: 2 });
  });

  it("AG-R35 AG-R10 Speed, and dice with no pool, draw a warning and buy only Rank", () => {
    expect(
      previewOf(formCircle, setUp({ voices: [voice("speed"), voice("dice")] })).warnings.map(({ rule }) => rule),
    ).toEqual(["AG-R10", "AG-R35"]);
    const sheet = banked({ speed: 6, dice: 3 });
    expect(barred(finalCast, { ...sheet, spend: { speed: 1, dice: 1 } })).toEqual(["AG-R35", "AG-R10"]);
    expect(barred(finalCast, { ...sheet, metamagic: { speed: 1 } })).toEqual(["AG-28"]);
    expect(previewOf(finalCast, sheet).split.rank).toBe(3);
  });

  it("AG-95 a Catastrophe is at the raised Difficulty, on the table or the safety", () => {
    const struck = (fields, ...answers) =>
      after(
        finalCast,
        { ...banked({ range: 15 }, fields), spend: { range: 4 }, degree: "catastrophe" },
        "accept",
        ...answers,
      );
    expect(struck({}, [1])).toMatchObject({ circle: null, backlash: { difficulty: 8, text: "major 0" } });
    expect(struck({ caster: mage() }).backlash).toMatchObject({ source: "safety", severity: "major" });
  });
});

describe("the board and the forecast", () => {
  it("suggests the most enhancements that keep the goal, shared among the Facets", () => {
    // Effective Rank is 1 + 6 - 2e, and two dice make 75% at Effective Rank 1.
    const sheet = banked({ range: 12, target: 6 });
    const { suggested, ladder } = viewed(board, sheet);
    expect(suggested).toMatchObject({
      split: { enhancements: { range: 2, target: 1 }, rank: 3 },
      odds: { works: 0.75 },
    });
    expect(ladder.map(({ check }) => check.effectiveRank.total)).toEqual([7, 5, 3, 1, -1, -3, -5]);
    expect(viewed(board, { ...sheet, goal: 0.9 }).suggested.split.rank).toBe(5);
    expect(viewed(board, { ...sheet, goal: 1 }).suggested.split.rank).toBe(6);
    expect(previewOf(finalCast, sheet).split).toEqual(suggested.split);
  });

  it("summarises twelve casters within one chat message", () => {
    const caster = sorcerer({ name: "N".repeat(60), strain: 9999 });
    const facets = ["dice", "range", "target", "speed", "duration"];
    const everyone = Array.from({ length: 11 }, (_, index) => voice(facets[index % 5], caster));
    const { summary } = viewed(
      board,
      banked({ range: 900 }, { caster, voices: everyone, spell: spellWith({ name: "W".repeat(120) }) }),
    );
    expect(summary.length).toBeLessThan(2000);
    expect(summary).toContain("Range: 900 Cohesion, 300 tiers");
  });

  it("stopping now is the board's figure, and one more interval agrees with the exact odds", () => {
    const sheet = banked(
      { range: 5, target: 4 },
      { voices: [voice(), voice("target", witch()), voice("speed", sorcerer({ strainCap: 4 }))] },
    );
    const tactics = { paySetback: true, payCatastrophe: true };
    const [now, next] = viewed(circleForecast, { ...sheet, tactics, more: 1, trials: 40_000 }).horizons;
    expect(now).toMatchObject({
      meanTiers: 2,
      anyBacklash: 0,
      minutes: 165,
      finalCast: { works: viewed(board, sheet).suggested.odds.works },
    });
    const exact = measured(interval, { ...sheet, tactics });
    expect(exact.backlash.chance).toBeCloseTo(4 / 144, 12);
    expect(next.anyBacklash).toBeCloseTo(4 / 144, 2);
    expect(next.anyCatastrophe).toBeCloseTo(1 - (140 / 144) ** 3, 2);
    expect(next.meanTiers).toBeCloseTo(exact.tiers.mean, 1);
    expect(next.meanStrain.reduce((all, each) => all + each)).toBeCloseTo(exact.strain.mean, 1);
    expect(next.finalCast.meanEnhancements).toBeGreaterThan(now.finalCast.meanEnhancements);
  });

  it("has no board or forecast without a Circle", () => {
    expect(viewed(board, { caster: sorcerer() })).toBeNull();
    expect(viewed(circleForecast, { caster: sorcerer() }).status).toBe("refused");
  });
});

describe("a Circle in play", () => {
  it("follows standing tactics without asking", () => {
    const input = { ...formed(), calls: calls("catastrophe", "setback") };
    expect(played(interval, { ...input, tactics: { payCatastrophe: true } }).status).toBe("paused");
    const { endings, strain } = after(interval, { ...input, tactics: { payCatastrophe: true, standing: true } });
    expect({ endings, strain }).toEqual({ endings: ["averted", "setback"], strain: 5 });
  });

  it("leaves everyone but the sheet's own caster as company, however it ends", () => {
    const ritual = sung(formed({ anchor: { caster: mage() }, voices: [{ facet: "range" }, voice("range", witch())] }), [
      "triumph",
      "success",
    ]);
    const strains = ({ company }) => company.map(({ name, strain }) => `${name} ${strain}`);
    expect(strains(after(finalCast, { ...ritual, degree: "success" }))).toEqual(["Mage 1", "Witch 1"]);
    expect(strains(after(dropOut, ritual))).toEqual(["Mage 0", "Witch 1"]);
  });
});
