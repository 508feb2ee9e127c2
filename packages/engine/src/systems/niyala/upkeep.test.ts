import { describe, expect, it } from "vitest";
import { casting, mage, played, refusing, running, sheetOf, spellOf, weighed } from "../../../test/niyala-table.ts";
import { odds } from "../../core/odds.ts";
import { interrupt } from "./concentrate.ts";
import { advance, ritual, setTally } from "./recovery.ts";
import { control, end, maintain } from "./upkeep.ts";

const HOUR = 3600;
const later = (caster, seconds, ...answers) => played(advance, { caster, seconds }, ...answers).caster;
const key = 1;

describe("running spells", () => {
  it("NI-32 NI-R23 each gives -2 from the moment that it is cast, and keeps its margin", () => {
    expect(sheetOf(running({}))).toMatchObject({
      castingModifier: { total: -2 },
      running: [{ margin: 2, remaining: 60 }],
    });
    expect(sheetOf(running({ qualities: ["charged"] })).castingModifier.total).toBe(0);
  });

  it("NI-28 NI-R24 one ends at its duration unless it is renewed, and a limit only shortens it", () => {
    expect(sheetOf(later(running({}), 60)).running).toMatchObject([{ due: true }]);
    expect(later(running({}), 61, "lapse").running).toEqual([]);
    expect([20, 500].map((limit) => sheetOf(running({}, { limit })).running[0].remaining)).toEqual([20, 60]);
  });

  it("NI-29 maintenance restarts it at expiry, with no roll and no time", () => {
    const caster = later(running({ maintenance: 2 }), 60);
    expect(played(maintain, { caster, key }).caster).toMatchObject({
      tally: 7,
      clock: caster.clock,
      running: [{ endsAt: caster.clock + 60 }],
    });
    expect(refusing(maintain, { caster: running({}), key })).toEqual(["NI-29"]);
    expect(later(running({ renewable: false }), 60).running).toEqual([]);
  });

  it("NI-30 with none listed, it is the full cost", () => {
    expect(played(maintain, { caster: later(running({}), 60), key }).paid).toBe(5);
  });

  it("NI-R22 it takes the area, Economised and the multipliers of the moment", () => {
    const form = { maintenance: 2, qualities: ["area"], area: { radius: 1, costPerYard: 3 } };
    const caster = later(running(form, { extraYards: 1, tweaks: ["economised"] }), 60);
    expect(played(maintain, { caster, key }).paid).toBe(3);
    expect(played(maintain, { caster: played(ritual, { caster }).caster, key }).paid).toBe(13);
  });

  it("NI-R10 upkeep can bring a calamity, which prices the next payment", () => {
    const caster = { ...running({}), tally: 28 };
    expect(played(advance, { caster, seconds: 150 }, "keep", [4, 5], [1, 1])).toMatchObject({
      paid: 15,
      calamity: "9-10",
    });
  });

  it("a tactic keeps a spell up only while that is safe", () => {
    const { measures } = odds(advance, { caster: running({}), seconds: HOUR, upkeep: "while-safe" });
    expect(measures.tally.spread).toEqual([{ value: 30, chance: 1 }]);
  });

  it("the clock stops short, and says so, rather than renew without end", () => {
    const caster = running({ duration: "1 second", maintenance: 0 });
    const done = played(advance, { caster, seconds: 1e8 }, "keep");
    expect(done.caster).toMatchObject({ clock: caster.clock + 301, running: [{ key }] });
    expect(done.log).toContain("stops early");
  });

  it("NI-31 cancelling takes a Concentrate action, and a dispel or its own rule takes none", () => {
    const caster = running({});
    for (const [how, seconds] of [
      ["cancelled", 1],
      ["dispelled", 0],
      ["own-rule", 0],
    ]) {
      expect(played(end, { caster, key, how }).caster).toMatchObject({ running: [], clock: caster.clock + seconds });
    }
  });

  it("NI-102 a Controlled spell outlasts a break, and each use takes a Concentrate action", () => {
    const { caster } = played(interrupt, { caster: running({ qualities: ["controlled"] }), cause: "stunned" });
    expect(played(control, { caster, key }).caster).toMatchObject({
      clock: caster.clock + 1,
      tally: 5,
      running: [{ key }],
    });
    expect(refusing(control, { caster: running({}), key })).toEqual(["NI-102"]);
    const harmful = running({ qualities: ["controlled"], damage: "1d6" });
    expect(played(control, { caster: harmful, key }, [4]).log).toMatch(/\n4$/);
  });

  it("NI-26 NI-E13 a spell that cost 6 echoes for 6 hours", () => {
    const { caster } = casting({ cost: 6 }, {}, 10);
    expect([6 * HOUR - 1, 6 * HOUR].map((seconds) => later(caster, seconds).echoes.length)).toEqual([1, 0]);
  });

  it("NI-R28 an echo runs from the spell's end, for what casting it really cost", () => {
    const caster = running({}, { tweaks: ["economised"] });
    expect(caster.echoes).toEqual([]);
    expect(sheetOf(later(caster, 200, "once", "lapse")).echoes).toMatchObject([{ remaining: 3 * HOUR - 80 }]);
  });
});

describe("recovery", () => {
  const afflicted = (tally) =>
    mage({
      tally,
      calamities: { disciplines: [{ discipline: "thermal", results: 1 }], unstableMagery: true, field: 2 },
    });
  const rite = (caster) => played(ritual, { caster }).caster;

  it("NI-51 NI-S1 NI-P7 the Tally falls by 8, or the caster's own figure, as each day starts", () => {
    const tallies = [16 * HOUR - 1, 16 * HOUR, 40 * HOUR, 400 * HOUR].map(
      (seconds) => later(mage({ tally: 20 }), seconds).tally,
    );
    expect(tallies).toEqual([20, 12, 4, 0]);
    expect(later(mage({ tally: 20, recovery: 3 })).tally).toBe(17);
    expect(sheetOf(mage({ tally: 20 })).feedback).toMatchObject({ headroom: 10, daysToClear: 3 });
  });

  it("NI-36 NI-52 NI-R18 NI-E12 calamities last until the Tally is 0", () => {
    expect(rite(afflicted(42))).toMatchObject({ tally: 12, calamities: afflicted(42).calamities });
    const setToZero = played(setTally, { caster: afflicted(9), tally: 0 }).caster;
    for (const caster of [rite(afflicted(30)), rite(afflicted(7)), later(afflicted(8)), setToZero]) {
      expect(caster.tally).toBe(0);
      expect(caster.calamities).toEqual(mage().calamities);
    }
  });

  it("NI-53 NI-54 NI-55 NI-56 NI-R19 each ritual's penalties run their own 10 hours, and costs stay at ×5", () => {
    const drawbacks = (caster) => {
      const { skill, cost } = weighed({}, { caster, spell: spellOf({ cost: 1 }) }).preview;
      return [sheetOf(caster).resistanceModifier.total, skill.total - 12, cost.total];
    };
    const twice = rite(later(rite(mage()), 4 * HOUR));
    expect(drawbacks(later(twice, 6 * HOUR - 2))).toEqual([-10, -4, 5]);
    expect(drawbacks(later(twice, 6 * HOUR))).toEqual([-5, -2, 5]);
    expect(drawbacks(later(twice, 10 * HOUR))).toEqual([0, 0, 1]);
  });
});
