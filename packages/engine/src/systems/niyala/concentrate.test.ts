import { describe, expect, it } from "vitest";
import { casting, mage, played, refusing, running, spellOf } from "../../../test/niyala-table.ts";
import { concentrate, interrupt } from "./concentrate.ts";
import { advance } from "./recovery.ts";

const slow = { castingTime: 3 };
const focus = (caster, more = {}) => played(concentrate, { caster, spell: spellOf(slow), ...more }).caster;
const begun = focus(mage());
const holding = running({ qualities: ["constant"] });

describe("concentration", () => {
  it("NI-03 NI-S4 a cast takes its manoeuvres, of a second each, however they are split", () => {
    expect(focus(begun).casting).toMatchObject({ done: 2, needed: 3 });
    expect(casting(slow, { caster: focus(begun) }, 10).caster).toMatchObject({
      casting: null,
      clock: mage().clock + 3,
    });
  });

  it("NI-15 it can be broken between turns, or within the last manoeuvre", () => {
    const last = focus(begun, { manoeuvres: 9 });
    expect(refusing(concentrate, { caster: last, spell: spellOf(slow) })).toEqual(["NI-03"]);
    for (const caster of [begun, last]) expect(played(interrupt, { caster, cause: "stunned" }).broken).toBe(true);
    expect(played(interrupt, { caster: mage(), cause: "stunned" }).broken).toBe(false);
  });

  it.each([
    ["NI-16", "reactive-spell"],
    ["NI-17", "active-defence"],
    ["NI-18", "stunned"],
  ])("%s NI-101 %s loses a cast and a Constant spell", (_, cause) => {
    expect(played(interrupt, { caster: begun, cause }).caster.casting).toBeNull();
    expect(played(interrupt, { caster: holding, cause }).caster.running).toEqual([]);
  });

  it("NI-19 another spell breaks it, so a Constant spell does not weigh on that roll", () => {
    const spell = spellOf({}, "Frost");
    expect(casting({}, { caster: begun, spell }, 14)).toMatchObject({
      caster: { casting: null },
      preview: { abandons: "Spark" },
    });
    expect(casting({}, { caster: holding, spell }, 14)).toMatchObject({
      caster: { running: [] },
      preview: { skill: { total: 12 }, ends: ["Spark"] },
    });
  });

  it("NI-16 NI-S6 a Reactive form breaks it too", () => {
    const spell = spellOf({ qualities: ["reactive"] }, "Ward");
    expect(casting({}, { caster: begun, spell }, 10).log).toContain("A Reactive spell breaks concentration");
  });

  it("NI-20 damage calls for Will - 4", () => {
    const hit = (total) => played(interrupt, { caster: begun, cause: "damage", damage: 3 }, total);
    expect(hit(8)).toMatchObject({ broken: false, caster: { injury: 3, casting: { done: 1 } } });
    expect(hit(9).broken).toBe(true);
  });

  it("NI-R6 a broken cast costs nothing and starts over", () => {
    const { caster } = played(interrupt, { caster: focus(begun), cause: "stunned" });
    expect(focus(caster)).toMatchObject({ tally: 0, casting: { done: 1 } });
    expect(played(advance, { caster: begun, seconds: 5 }).caster.casting).toBeNull();
  });

  it("a spell that falls due during a long cast can be maintained on the way", () => {
    const input = { caster: running({ duration: "2 seconds" }), spell: spellOf(slow, "Frost") };
    expect(casting({}, input, 10).preview).toMatchObject({ ends: ["Spark"], skill: { total: 12 } });
    const { caster } = played(concentrate, { ...input, manoeuvres: 3 }, "once");
    expect(casting({}, { ...input, caster }, 10).preview).toMatchObject({ ends: [], skill: { total: 10 } });
  });
});
