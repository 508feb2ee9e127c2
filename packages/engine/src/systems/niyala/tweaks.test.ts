import { describe, expect, it } from "vitest";
import {
  casting,
  castRefusals,
  mage,
  played,
  refusing,
  running,
  sheetOf,
  spellOf,
  weighed,
} from "../../../test/niyala-table.ts";
import { viewed } from "../../../test/viewed.ts";
import { compare } from "./prospects.ts";
import { advance } from "./recovery.ts";
import { end, maintain } from "./upkeep.ts";

const lasting = { duration: "1 minute" };

describe("basic tweaks", () => {
  it("NI-57 NI-R20 NI-59 NI-61 NI-63 are open to a caster with no slot", () => {
    const caster = mage({ defaultLevel: 0 });
    const skills = ["pronounced", "subdued", "methodical"].map(
      (manner) => weighed({}, { caster, manner }).preview.skill.total,
    );
    expect(skills).toEqual([11, 7, 13]);
  });

  it("NI-R20 Methodical is refused in danger", () => {
    expect(castRefusals({}, { manner: "methodical", inDanger: true })).toEqual(["NI-R20"]);
  });

  it("NI-64 NI-S4 Methodical takes 10 minutes or the form's own time, and works better", () => {
    const slow = (castingTime) => casting({ castingTime }, { manner: "methodical" }, 10);
    expect([2, 900].map((time) => slow(time).caster.clock - mage().clock)).toEqual([600, 900]);
    expect(slow(2).log).toContain("a little better");
  });
});

describe("slotted tweaks", () => {
  it("NI-65 NI-R21 NI-E7 levels 2, 3, 5 and 6 give 0, 1, 1 and 2 slots", () => {
    const slots = (defaultLevel) => weighed({}, { caster: mage({ defaultLevel }) }).preview.slots.of;
    expect([-4, 2, 3, 5, 6].map(slots)).toEqual([0, 0, 1, 1, 2]);
    expect(castRefusals(lasting, { tweaks: ["economised", "lingering"] })).toEqual(["NI-65"]);
    expect(castRefusals({}, { caster: mage({ defaultLevel: 6 }), tweaks: ["economised", "economised"] })).toEqual([
      "NI-R21",
    ]);
  });

  it("NI-S6 a further tweak fills a slot, and is left to the GM", () => {
    expect(castRefusals({}, { tweaks: ["economised"], otherTweaks: ["Silent"] })).toEqual(["NI-65"]);
    expect(casting({}, { otherTweaks: ["Silent"] }, 10).log).toContain("GM decides what the Silent tweak does");
  });

  it("NI-66 NI-67 NI-55 NI-R22 NI-E9 NI-E3 figure a cost of 5", () => {
    const cost = (results, rituals, tweaks) => {
      const calamities = { spells: [{ id: "spark", name: "Spark", results }] };
      return weighed({}, { caster: mage({ calamities, rituals }), tweaks }).preview.cost.total;
    };
    const saving = ["economised"];
    expect([cost(0, [], saving), cost(2, [], saving), cost(0, [1e6], []), cost(0, [1e6], saving)]).toEqual([
      3, 10, 25, 13,
    ]);
    expect([cost(1, [], saving), cost(1, [1e6], saving)]).toEqual([5, 25]);
  });

  it("NI-68 Lingering doubles a duration, and needs one", () => {
    expect(sheetOf(running({}, { tweaks: ["lingering"] })).running[0].remaining).toBe(120);
    expect(castRefusals({}, { tweaks: ["lingering"] })).toEqual(["NI-68"]);
  });

  it("NI-69 NI-R23 NI-R25 an Independent spell weighs nothing, and runs until it expires", () => {
    const caster = running({}, { tweaks: ["independent"] });
    expect(sheetOf(caster).castingModifier.total).toBe(0);
    expect([refusing(maintain, { caster, key: 1 }), refusing(end, { caster, key: 1 })]).toEqual([
      ["NI-R25"],
      ["NI-R25"],
    ]);
    expect([59, 60].map((seconds) => played(advance, { caster, seconds }).caster.running.length)).toEqual([1, 0]);
  });

  it.each(["constant", "controlled"])("NI-R25 a %s form cannot be Independent", (quality) => {
    expect(castRefusals({ ...lasting, qualities: [quality] }, { tweaks: ["independent"] })).toEqual(["NI-R25"]);
  });

  it("NI-70 NI-R26 Repeating is for both kinds of charge, and nothing else", () => {
    const refusals = (qualities) => castRefusals({ qualities }, { tweaks: ["repeating"] });
    expect([[], ["charged"], ["missile"]].map(refusals)).toEqual([["NI-70"], [], []]);
  });

  it("are compared with their prices, or why they are refused", () => {
    const { tweaks } = viewed(compare, { caster: mage(), spell: spellOf(lasting) });
    expect(tweaks.map(({ cost, duration, refusals }) => [cost, duration, refusals.length])).toEqual([
      [3, 60, 0],
      [5, 120, 0],
      [5, 60, 0],
      [5, 60, 1],
    ]);
  });
});
