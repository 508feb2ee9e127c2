import { describe, expect, it } from "vitest";
import { casting, dice, mage, sheetOf, spellOf, weighed } from "../../../test/niyala-table.ts";
import { viewed } from "../../../test/viewed.ts";
import { compare } from "./prospects.ts";

const form = { resistedBy: { trait: "Will" } };
const against = (resistance, more = {}) => ({ subjects: [{ resistance, ...more }] });
const target = (options, resisted = form) => weighed(resisted, options).preview.resisters[0].target.total;

describe("resistance", () => {
  it("NI-11 uses the form's trait and modifier, and a willing subject does not roll", () => {
    expect(target(against(12), { resistedBy: { trait: "HT", modifier: -2 } })).toBe(10);
    expect(casting(form, against(12, { willing: true }), 12).result).toBe("effect");
  });

  it("NI-12 NI-E5 a tie goes to the subject", () => {
    expect([7, 8, 9].map((total) => casting(form, against(10), 10, total).result)).toEqual([
      "resisted",
      "resisted",
      "effect",
    ]);
  });

  it("NI-E16 NI-R7 margin 0 is resisted by any who pass, and by none who fail", () => {
    expect(casting(form, against(10), 12, 10).result).toBe("resisted");
    expect(casting(form, against(1), 12, 4).result).toBe("resisted");
    expect(casting(form, against(10), 12, 11).result).toBe("effect");
    expect(casting(form, against(20), 12, 17).result).toBe("effect");
  });

  it("NI-13 NI-14 Magic Susceptibility subtracts its level, and a Selaphae has at least one", () => {
    expect(target(against(12, { susceptibility: 3, selaphae: true }))).toBe(9);
    expect(target(against(12, { selaphae: true }))).toBe(11);
    expect(sheetOf(mage({ selaphae: true })).resistanceModifier.total).toBe(-1);
  });

  it("NI-53 each ritual on the subject gives -5", () => expect(target(against(14, { rituals: 2 }))).toBe(4));

  it("NI-60 Pronounced casting gives the subject +2", () => {
    expect(target({ ...against(11), manner: "pronounced" })).toBe(13);
  });

  it("NI-E15 NI-R8 NI-H1 NI-P4 the Rule of 16 caps the margin against the living, only when it is on", () => {
    const margin = (ruleOf16, subject) =>
      casting(form, { caster: mage({ iq: 22 }), switches: { ruleOf16 }, ...subject }, 10, 10).log.match(
        /margin of (\d+)/,
      )[1];
    expect(margin(false, against(12))).toBe("10");
    expect(margin(true, against(12))).toBe("6");
    expect(margin(true, against(18))).toBe("8");
    expect(margin(true, against(12, { living: false }))).toBe("10");
    const options = { caster: mage({ iq: 22 }), ...against(12) };
    expect(casting(form, { ...options, switches: { ruleOf16: true } }, 10, 6).result).toBe("resisted");
    expect(casting(form, options, 10, 6).result).toBe("effect");
  });

  it("NI-R7 the caster rolls once, and each subject once", () => {
    expect(casting(form, { subjects: [{}, {}, {}] }, 10, 8, 9, 15)).toMatchObject({ result: "partial", affected: 2 });
    const crowd = [8, 9, 15, 3, 12].flatMap((total) => dice(total));
    expect(casting(form, { subjects: Array(5).fill({}) }, 10, crowd).affected).toBe(3);
  });

  it("a lasting spell that everyone resists does not run, unless it fills an area", () => {
    const lasting = { ...form, duration: "1 minute" };
    expect(casting(lasting, {}, 12, 5).caster.running).toEqual([]);
    expect(casting({ ...lasting, qualities: ["area"] }, {}, 12, 5).caster.running).toHaveLength(1);
  });
});

describe("odds", () => {
  const ways = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
  const upTo = (total) => ways.slice(0, Math.max(0, total - 2)).reduce((all, each) => all + each, 0) / 216;

  it.each([2, 4, 5, 60])("are exact for %i subjects and the calamity together", (count) => {
    const scores = Array.from({ length: count }, (_, index) => 9 + (index % 5));
    let none = 0;
    let all = 0;
    for (let total = 3; total <= 12; total++) {
      const holds = scores.map((score) => upTo(score - (12 - total)));
      none += (ways[total - 3] / 216) * holds.reduce((product, each) => product * each, 1);
      all += (ways[total - 3] / 216) * holds.reduce((product, each) => product * (1 - each), 1);
    }
    const subjects = scores.map((resistance) => ({ resistance }));
    const { method, measures } = weighed({ ...form, cost: 14 }, { caster: mage({ tally: 28 }), subjects });
    expect(method).toBe("exact");
    expect(measures.result.chances.resisted).toBeCloseTo(none, 12);
    expect(measures.result.chances.effect).toBeCloseTo(all, 12);
    expect(measures.together.chances.both).toBeCloseTo((upTo(12) - none) * (21 / 36), 12);
  });

  it("stay exact at the top of the table, with Unstable Magery, an attack and concentration to keep", () => {
    const caster = mage({ tally: 90, injury: 8, calamities: { unstableMagery: true } });
    const worst = { ...form, range: "Touch", duration: "1 minute", qualities: ["constant"] };
    expect(weighed(worst, { caster, attack: true, subjects: Array(4).fill({}) }).method).toBe("exact");
  });

  it("NI-61 compares the manners side by side: skill 12 against 11", () => {
    const { manners, subjects } = viewed(compare, { caster: mage(), spell: spellOf(form), ...against(11) });
    const percent = (chance) => (100 * chance).toFixed(2);
    expect(manners.slice(0, 3).map(({ casts, takesEffect }) => [percent(casts), percent(takesEffect)])).toEqual([
      ["74.07", "50.41"],
      ["90.74", "54.06"],
      ["50.00", "29.87"],
    ]);
    expect(percent(subjects[0].takesEffect)).toBe("50.41");
  });
});
