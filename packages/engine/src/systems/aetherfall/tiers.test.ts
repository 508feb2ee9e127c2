import { describe, expect, it } from "vitest";
import { asked, casting, figures, oddsOf, SAFE, SPELL, scholar, wild } from "../../../test/aetherfall.ts";

function rolled(caster, faces, more = {}) {
  const { chances } = oddsOf(caster, more, [faces]).rolled;
  return Object.keys(chances).find((result) => chances[result] === 1);
}

function offered(caster, faces, more = {}) {
  return asked(caster, [faces], more).options?.map(({ value }) => value) ?? [];
}

describe("the casting target", () => {
  it("AF-P2 AF-17 AF-27 AF-E13 is (10 + PW) × skill + 30, and 10 more on the wild path", () => {
    expect(figures(scholar()).target.total).toBe(54);
    expect(figures(wild()).target.total).toBe(64);
    expect(figures(scholar({ attributes: { PW: -3 }, skill: 5 })).target.total).toBe(65);
  });

  it("AF-R3 AF-R14 adds the path, both bands, the balance and the situation, and the roll reads that figure", () => {
    const caster = wild({ epLost: 10, hpLost: 15 });
    const more = { area: { balance: 3 }, modifier: -10 };
    const { preview } = casting(caster, [[14, 20], SAFE], more);
    expect(preview.target.parts.map(({ value }) => value)).toEqual([54, 10, -10, -25, 6, -10]);
    expect(preview).toMatchObject({ target: { total: 25 }, hardCap: "standard", stepsDown: 0 });
    expect(rolled(caster, [14, 35], more)).toBe("standard");
  });

  it("AF-R4 AF-E13 a typed target overrides every modifier", () => {
    const more = { area: { balance: 9 }, modifier: 20 };
    for (const make of [scholar, wild]) expect(figures(make({ target: 54, epLost: 30 }), more).target.total).toBe(54);
  });

  it("AF-P14 AF-E15 moves by 2 for each point of balance", () => {
    const at = (balance) => figures(scholar(), { area: { balance }, modifier: 1 }).target.total;
    expect([at(0), at(2), at(-10)]).toEqual([55, 59, 35]);
  });

  it("AF-H3 with the switch off, the balance leaves the target alone and still moves Reliability", () => {
    const sheet = figures(scholar(), { area: { balance: 5 }, switches: { balanceMovesTarget: false } });
    expect(sheet.target.total).toBe(54);
    expect(sheet.firearms[0].reliability).toBe(85);
  });
});

describe("the casting roll", () => {
  it("AF-03 AF-04 AF-05 AF-06 AF-07 AF-08 AF-R1 AF-E2 the margin picks the tier", () => {
    const results = [-1, 0, 1, 10, 11, 30, 31, 50, 51].map((margin) => rolled(scholar({ target: 60 }), [60 - margin]));
    expect(results.join(" ")).toBe("misfire weak weak weak standard standard strong strong spectacular");
  });

  it("AF-12 AF-E1 AF-R5 a roll of 01 has a margin one short of the target, whatever the cap", () => {
    expect(casting(scholar({ target: 30 }), [[1], "keep", SAFE]).log[0].text).toBe("1 against 30: margin 29, Standard");
    expect([11, 31, 51].map((target) => rolled(scholar({ target }), [1]))).toEqual(["weak", "standard", "strong"]);
  });

  it("AF-H1 the switch makes an equal roll misfire", () => {
    const more = { switches: { equalRoll: "misfire" } };
    expect([55, 54].map((face) => rolled(scholar({ target: 55 }), [face], more))).toEqual(["misfire", "weak"]);
  });

  it("AF-R2 no face is an automatic result", () => {
    expect(oddsOf(scholar({ target: 0 })).rolled.chances.misfire).toBe(1);
    expect(oddsOf(wild({ target: 101 })).rolled.chances.misfire).toBe(0);
    expect(rolled(scholar({ target: 160 }), [100])).toBe("spectacular");
  });

  it("AF-16 AF-26 a scholar throws one d100, and a wild caster two", () => {
    expect(asked(scholar(), []).sides).toEqual([100]);
    expect(asked(wild(), []).sides).toEqual([100, 100]);
  });

  it("AF-26 AF-R6 AF-P8 AF-H2 AF-E12 the farther wild die counts, and a tie goes by the switch", () => {
    const caster = wild({ target: 55 });
    const first = { switches: { wildTie: "first" } };
    expect(rolled(caster, [40, 90])).toBe("misfire");
    expect(rolled(caster, [3, 90])).toBe("spectacular");
    expect(rolled(caster, [65, 45])).toBe("weak");
    expect(rolled(caster, [65, 45], first)).toBe("misfire");
    expect(rolled(caster, [45, 65], first)).toBe("weak");
  });

  it.each(["caster", "first"])("matches a count of all 10,000 wild pairs when ties go to %s", (wildTie) => {
    for (const target of [7, 50, 83]) {
      let misfires = 0;
      for (let a = 1; a <= 100; a++) {
        for (let b = 1; b <= 100; b++) {
          const lead = Math.abs(a - target) - Math.abs(b - target);
          const tied = wildTie === "first" ? a : Math.min(a, b);
          if ((lead > 0 ? a : lead < 0 ? b : tied) > target) misfires++;
        }
      }
      const { chances } = oddsOf(wild({ target }), { switches: { wildTie } }).rolled;
      expect(chances.misfire).toBeCloseTo(misfires / 10_000, 12);
    }
  });

  it("compares the paths at a base target of 50", () => {
    const base = { attributes: { PW: 0 } };
    expect(oddsOf(scholar(base)).rolled.chances).toMatchObject({ misfire: expect.closeTo(0.5, 9), spectacular: 0 });
    const { misfire, spectacular } = oddsOf(wild(base)).rolled.chances;
    expect([misfire, spectacular]).toEqual([expect.closeTo(0.324, 9), expect.closeTo(0.1719, 9)]);
  });

  it("shows the faces that give each result", () => {
    const faces = (target) => casting(scholar({ target }), [[100], SAFE]).preview.ladder.map((rung) => rung.faces);
    expect(faces(55).map(({ from, to }) => `${from}-${to}`)).toEqual(["56-100", "45-55", "25-44", "5-24", "1-4"]);
    expect(faces(5)).toEqual([{ from: 6, to: 100 }, { from: 1, to: 5 }, null, null, null]);
  });
});

describe("the choice after the roll", () => {
  it("AF-18 AF-E3 AF-R22 a scholar may keep, take any lower tier or push, but only one of these", () => {
    expect(offered(scholar({ target: 60, skill: 0 }), [20])).toEqual(["keep", "standard", "weak", "push"]);
    expect(offered(scholar({ target: 60 }), [1])).toEqual(["keep", "strong", "standard", "weak"]);
    expect(asked(scholar({ target: 60 }), [[20], "weak"]).label).toBe("Backlash");
  });

  it("AF-28 AF-29 AF-30 AF-31 AF-E4 suppression grows with the target, to two tiers", () => {
    const steps = [25, 26, 50, 51, 75, 76].map((target) => figures(wild({ target })).stepsDown);
    expect(steps).toEqual([0, 1, 1, 2, 2, 2]);
    expect(offered(wild({ target: 25 }), [1, 25])).toEqual([]);
    expect(offered(wild({ target: 50 }), [1, 50])).toEqual(["keep", "standard"]);
  });

  it("AF-32 AF-R8 suppression never makes a Spectacular Weak, nor anything less than Weak", () => {
    expect(offered(wild({ target: 99 }), [1, 99])).toEqual(["keep", "strong", "standard"]);
    expect(offered(wild({ target: 99 }), [80, 99])).toEqual(["keep", "weak", "push"]);
  });

  it("AF-S7 a spell can deny a lower tier to wild casters alone", () => {
    const more = { spell: { ...SPELL, noSuppression: true } };
    expect(offered(wild({ target: 60 }), [40, 60], more)).toEqual(["keep", "push"]);
    expect(offered(scholar({ target: 60 }), [40], more)).toEqual(["keep", "weak", "push"]);
  });

  it("AF-09 AF-10 AF-11 AF-76 AF-E8 a push stops at the hard cap", () => {
    const pushes = (target, margin) => offered(scholar({ target }), [target - margin]).includes("push");
    expect([pushes(30, 5), pushes(30, 15), pushes(31, 15)]).toEqual([true, false, true]);
    expect([pushes(50, 35), pushes(51, 35)]).toEqual([false, true]);
  });

  it("AF-72 a misfire offers nothing", () => {
    expect(asked(scholar(), [[90]]).label).toBe("Backlash");
  });

  it("follows the caster's tactic", () => {
    const pick = (tactic, epLost = 0) => asked(scholar({ target: 60, epLost }), [[20]], { tactic }).suggested;
    expect(["keep", "lowest", "push", "careful-push"].map((tactic) => pick(tactic))).toEqual([
      "keep",
      "weak",
      "push",
      "push",
    ]);
    expect([pick("careful-push", 19), pick("careful-push", 20)]).toEqual(["push", "keep"]);
  });
});
