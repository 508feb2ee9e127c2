import { describe, expect, it } from "vitest";
import { casting, castRefusals, mage, played, running, spellOf, weighed } from "../../../test/niyala-table.ts";
import { cast } from "./cast.ts";
import { formStats } from "./form.ts";
import { formSchema, spellSchema } from "./spell.ts";

const at = (skill) => ({ caster: mage({ iq: 5, defaultLevel: skill }) });
const staff = { name: "Staff", reach: 2, skill: 14 };

describe("the casting roll", () => {
  it("NI-04 NI-R1 NI-S3 is made against the typed level + IQ - 5 + modifiers", () => {
    const caster = mage({ iq: 12, defaultLevel: null, spells: [{ id: "spark", name: "Spark", level: 3 }] });
    expect(weighed({}, { caster }).preview.skill.total).toBe(10);
    expect(weighed({}, { caster, modifier: -3 }).preview.skill.total).toBe(7);
  });

  it("NI-E6 NI-32 NI-59 level 3, IQ 12, Pronounced and two spells maintained come to 8", () => {
    const caster = { ...running({}, { caster: running({}) }), iq: 12 };
    const { skill } = weighed({}, { caster, manner: "pronounced" }).preview;
    expect(skill.parts.map(({ value }) => value)).toEqual([7, 3, 2, -4]);
    expect(skill.total).toBe(8);
  });

  // Skill, then the highest critical success, the highest success and the lowest critical failure.
  it.each([
    [-8, 4, 4, 5],
    [2, 4, 4, 12],
    [3, 4, 4, 13],
    [5, 4, 5, 15],
    [6, 4, 6, 16],
    [7, 4, 7, 17],
    [14, 4, 14, 17],
    [15, 5, 15, 17],
    [16, 6, 16, 18],
    [17, 6, 16, 18],
    [25, 6, 16, 18],
  ])("NI-P1 NI-P2 NI-P3 NI-R2 reads every total at skill %i", (skill, critical, success, fumble) => {
    for (let total = 3; total <= 18; total++) {
      const passed = total <= critical ? "critical-success" : "success";
      const failed = total >= fumble ? "critical-failure" : "failure";
      expect(casting({}, at(skill), total).verdict).toBe(total <= success ? passed : failed);
    }
  });

  it("NI-E14 NI-R3 a 4 at skill 2 has margin 0, a 16 at 6 is critical, and a 17 at 18 is not", () => {
    expect(casting({}, at(2), 4)).toMatchObject({ verdict: "critical-success", margin: 0 });
    expect(casting({}, at(6), 16).verdict).toBe("critical-failure");
    expect(casting({}, at(18), 17).verdict).toBe("failure");
  });

  it("NI-05 NI-06 NI-33 NI-27 a success takes effect as the last manoeuvre ends, and pays", () => {
    const { result, caster } = casting({ castingTime: 3 }, {}, 12);
    expect(result).toBe("effect");
    expect(caster).toMatchObject({ tally: 5, clock: mage().clock + 3, running: [] });
  });

  it("NI-R5 a failure is free, and a resisted spell is not", () => {
    expect(casting({}, {}, 13).caster).toMatchObject({ tally: 0, echoes: [] });
    expect(casting({ resistedBy: { trait: "Will" } }, {}, 12, 5)).toMatchObject({ result: "resisted", paid: 5 });
  });

  it("NI-H3 a failure can cost 1, never multiplied or halved, and that can bring a calamity", () => {
    const switches = { failedCastCost: 1 };
    const caster = mage({ tally: 30, rituals: [1e6] });
    expect(casting({}, { caster, switches, tweaks: ["economised"] }, 13, [4, 5])).toMatchObject({
      paid: 1,
      calamity: "9-10",
    });
    expect(casting({}, { switches }, 18).paid).toBe(1);
  });

  it("NI-R4 a critical success pays in full and can be resisted", () => {
    const options = { subjects: [{ resistance: 16 }] };
    expect(casting({ resistedBy: { trait: "HT" } }, options, 3, 6)).toMatchObject({ result: "resisted", paid: 5 });
  });

  it("reads out damage only when the spell takes effect", () => {
    expect(casting({ damage: "2d6+1" }, {}, 10, [3, 4]).log).toContain("\n7 + 1 = 8\n");
    expect(casting({ damage: "2d6+1" }, {}, 14).result).toBe("failure");
  });
});

describe("who can cast", () => {
  it("NI-02 only the Manablooded", () => {
    expect(castRefusals({}, { caster: mage({ manablooded: false }) })).toEqual(["NI-02"]);
  });

  it("NI-78 only a Spellcaster", () => {
    expect(castRefusals({}, { caster: mage({ spellcaster: false }) })).toEqual(["NI-78"]);
  });

  it("NI-81 NI-83 a limit closes the other disciplines, and there is none by default", () => {
    expect(castRefusals({}, { caster: mage({ disciplines: ["mind"] }) })).toEqual(["NI-81"]);
    expect(castRefusals({}, { caster: mage({ disciplines: ["mind", "thermal"] }) })).toEqual([]);
    expect(castRefusals({}, { caster: {} })).toEqual([]);
  });

  it("NI-R32 NI-79 Requires Conduit refuses any cast without an attuned conduit in hand", () => {
    const refusals = (conduit, spell) => castRefusals({}, { caster: mage({ requiresConduit: true, conduit }), spell });
    for (const spell of [spellOf(), spellOf({ range: 10 }, "Daze", "mind")]) {
      for (const conduit of [null, { attuned: false }, { inHand: false }]) {
        expect(refusals(conduit, spell)).toEqual(["NI-R32"]);
      }
      expect(refusals(staff, spell)).toEqual([]);
    }
  });
});

describe("range", () => {
  const penalty = (rangePenalty, distance, conduit = null) =>
    weighed({ range: 50_000, rangePenalty }, { distance, caster: mage({ conduit }) }).preview.skill.total - 12;

  it("NI-E17 NI-74 NI-P5 NI-R9 reach comes off the distance, which rounds up and stops at 0", () => {
    expect(["per-yard", "speed-range", "none"].map((type) => penalty(type, 12, staff))).toEqual([-10, -4, 0]);
    expect(penalty("per-yard", 12, { ...staff, attuned: false })).toBe(-12);
    expect([1, 4.1].map((distance) => penalty("per-yard", distance, staff))).toEqual([0, -3]);
    expect(penalty("per-yard", 4.4, { reach: 1.4 })).toBe(-3);
  });

  it("NI-P6 the speed/range table uses the next step up, and repeats", () => {
    const steps = [2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000, 1500, 2000, 3000];
    steps.forEach((yards, index) => {
      expect(penalty("speed-range", yards)).toBe(0 - index);
      expect(penalty("speed-range", yards + 1)).toBe(-1 - index);
    });
  });

  it("NI-92 a subject past the maximum is refused", () => {
    expect(castRefusals({ range: 10 }, { distance: 10 })).toEqual([]);
    expect(castRefusals({ range: 10 }, { distance: 11, caster: mage({ conduit: staff }) })).toEqual(["NI-92"]);
  });

  it("NI-10 a touch needs a bare hand or an attuned conduit", () => {
    const touch = { range: "Touch" };
    expect(castRefusals(touch, { caster: mage({ bareHand: false }) })).toEqual(["NI-10"]);
    expect(castRefusals(touch, { distance: 2 })).toEqual(["NI-10"]);
    expect(castRefusals(touch, { distance: 2, caster: mage({ bareHand: false, conduit: staff }) })).toEqual([]);
  });

  it("NI-73 a conduit delivers a touch with its weapon skill", () => {
    const options = { caster: mage({ conduit: staff }), attack: true };
    expect(casting({ range: "Touch" }, options, 10, 14).result).toBe("effect");
    expect(casting({ range: "Touch" }, { ...options, carrier: "limb" }, 10, 14)).toMatchObject({
      result: "missed",
      paid: 5,
    });
  });
});

describe("forms", () => {
  const spell = {
    ...spellOf(),
    forms: [
      { name: "Flare", cost: 9 },
      { name: "Spark", cost: 2 },
    ],
  };

  it("NI-90 each has its own cost, and the GM prices an improvised use", () => {
    const paid = (options) => played(cast, { caster: mage(), spell, ...options }, 10).paid;
    expect([paid({}), paid({ form: "flare" }), paid({ improvised: { name: "Weld", cost: 7 } })]).toEqual([2, 9, 7]);
    expect(castRefusals({}, { spell, form: "Weld" })).toEqual(["NI-90"]);
  });

  it("wording in place of a figure is refused until the figure is given", () => {
    const form = { cost: "1-3", castingTime: "Varies", duration: "Until dawn" };
    expect(castRefusals(form)).toEqual(["NI-90", "NI-03", "NI-28"]);
    expect(casting(form, { cost: 2, castingTime: 4, duration: 90 }, 10).caster.running).toMatchObject([
      { paid: 2, endsAt: mage().clock + 94 },
    ]);
  });

  it("NI-91 a stat block lists all that the chapter does", () => {
    const form = formSchema.parse({
      name: "Daze",
      cost: 6,
      castingTime: 2,
      range: 10,
      rangePenalty: "per-yard",
      resistedBy: { trait: "Will", modifier: -1 },
      duration: "90 seconds",
      maintenance: 3,
      materials: ["salt"],
      focus: ["lens"],
    });
    expect(formStats(form).map(({ text }) => text)).toEqual([
      "6",
      "2 seconds",
      "10 yards (−1 a yard)",
      "Will −1",
      "1 minute 30 seconds (3 to maintain)",
      "salt",
      "lens",
    ]);
  });

  it("two forms cannot share a name", () => {
    expect(spellSchema.safeParse({ ...spell, forms: [spell.forms[0], spell.forms[0]] }).success).toBe(false);
  });

  it("NI-100 NI-R27 a larger area is paid for in Feedback", () => {
    const form = { qualities: ["area"], area: { radius: 2, costPerYard: 3 } };
    expect(casting(form, { extraYards: 2 }, 10)).toMatchObject({ caster: { tally: 11 }, preview: { radius: 4 } });
    expect(castRefusals({}, { extraYards: 1 })).toEqual(["NI-100"]);
  });

  const needy = { materials: ["Salt"], focus: ["Lens"] };

  it("NI-93 NI-94 materials go on a success or a critical failure, and a focus stays", () => {
    const caster = mage({ hands: [{ name: "salt", count: 2 }, { name: "Lens" }] });
    const left = (total) => casting(needy, { caster }, total).caster.hands.map(({ count }) => count);
    expect([left(10), left(14), left(18)]).toEqual([
      [1, 1],
      [2, 1],
      [1, 1],
    ]);
  });

  it("NI-95 both must be in hand", () => {
    expect(castRefusals(needy, { caster: mage({ hands: [{ name: "Salt", count: 0 }] }) })).toEqual(["NI-95", "NI-95"]);
  });
});
