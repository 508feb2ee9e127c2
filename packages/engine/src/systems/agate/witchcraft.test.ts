import { describe, expect, it } from "vitest";
import { after, barred, mage, played, previewOf, sorcerer, spellWith, viewed, witch } from "../../../test/agate.ts";
import { cast, castable, compareForms, release, seal, sheetFigures, system } from "./index.ts";

const rank = (input) => previewOf(cast, input).check.effectiveRank.total;
const bookish = witch({ sympathies: [], grimoire: "held" });

describe("Charms and Rites", () => {
  it("AG-08 AG-56 AG-57 a Charm needs its Sympathy, gains 1 from it, and keeps the listed Speed", () => {
    const bare = witch({ sympathies: [] });
    expect(barred(cast, { caster: bare })).toEqual(["AG-08"]);
    expect(rank({ caster: bare, sympathy: true })).toBe(1);
    expect(rank({ caster: bare, spell: spellWith({ charmed: {} }) })).toBe(0);
    expect(previewOf(cast, { caster: witch(), spell: spellWith({ speed: "bonus" }) }).shape.speed).toBe("bonus");
  });

  it("AG-69 AG-70 AG-115 a held Grimoire stands in only where the line allows", () => {
    expect(previewOf(cast, { caster: bookish }).sympathy).toBe("grimoire");
    expect(barred(cast, { caster: { ...bookish, grimoire: "away" } })).toEqual(["AG-08"]);
    expect(barred(cast, { caster: bookish, form: "rite" })).toEqual(["AG-70"]);
    expect(
      barred(cast, { caster: bookish, form: "rite", spell: spellWith({ rite: { sympathy: "salt", grimoire: true } }) }),
    ).toEqual([]);
  });

  it("AG-R19 a Grimoire gives a Charm its +1, and a Rite gets one only if its line says so", () => {
    const spell = spellWith({ rite: { sympathy: "a nail", sympathyBonus: true } });
    expect([
      rank({ caster: bookish }),
      rank({ caster: witch(), form: "rite" }),
      rank({ caster: witch(), form: "rite", spell }),
    ]).toEqual([1, 0, 1]);
  });

  it("AG-55 AG-R21 a Setback twists, unless it is bought off, and a Catastrophe does not", () => {
    const run = played(cast, { caster: witch(), degree: "setback" }, "accept");
    expect([run.outcome.result, run.log.at(-1).text]).toEqual(["twist", "Bolt twists. It bends."]);
    expect(after(cast, { caster: witch(), degree: "setback" }, "pay").result).toBe("partial");
    expect(after(cast, { caster: witch(), degree: "catastrophe" }, "accept", [1]).result).toBe("backlash");
  });

  it("AG-58 AG-59 a Rite is Prolonged, and waits for its Toll and consent", () => {
    const input = {
      caster: witch(),
      form: "rite",
      spell: spellWith({ rite: { toll: "a tooth", consent: "the well" } }),
    };
    expect(barred(cast, input)).toEqual(["AG-59", "AG-59"]);
    expect(barred(cast, { ...input, toll: true })).toEqual(["AG-59"]);
    expect(previewOf(cast, { ...input, toll: true, consent: true }).shape.speed).toBe("prolonged");
  });

  it("AG-114 AG-R20 a line alters the Working, and a missing line rules its form out", () => {
    const rite = { range: "far", extent: "A house", duration: "A season", slot: "none", extraDice: 2 };
    const spell = spellWith({ charmed: undefined, rite, slot: "focus", pool: { dice: 3, hit: 4 } });
    expect(previewOf(cast, { caster: witch(), spell }).shape).toMatchObject({
      range: "Far",
      extent: "A house",
      duration: "A season",
      slot: null,
      pool: { dice: 5 },
    });
    expect(barred(cast, { caster: witch(), spell, form: "charm" })).toEqual(["AG-R20"]);
    expect(barred(seal, { caster: witch(), spell: spellWith({ rite: undefined }) })).toEqual(["AG-R20"]);
    expect(barred(cast, { caster: witch(), spell: { ...spell, rite: undefined } })).toEqual(["AG-114"]);
  });
});

describe("Vessels", () => {
  const spell = spellWith({ slot: "concentration", pool: { dice: 2, hit: 4 } });
  const vessels = (count, fields) =>
    Array.from({ length: count }, () => ({ id: "knot", name: "Knot", school: "filimancy", difficulty: 0, ...fields }));

  it("AG-61 AG-62 AG-63 AG-67 AG-R24 the check and Toll come at sealing, and the effect at release", () => {
    const input = { caster: witch(), spell: { ...spell, rite: { toll: "a tooth" } } };
    expect(barred(seal, input)).toEqual(["AG-59"]);
    const { caster } = after(seal, { ...input, toll: true }, [8, 1]);
    expect(caster).toMatchObject({
      minutes: 2,
      strain: 1,
      concentration: null,
      vessels: [{ id: "bolt", holds: "effect" }],
    });
    const run = played(release, { caster: { ...caster, minutes: 1e6, sympathies: [] }, vessel: 0 }, [4, 3]);
    expect(run.preview.speed).toBe("standard");
    expect(run.outcome).toMatchObject({ hp: 1, caster: { strain: 1, vessels: [], concentration: { id: "bolt" } } });
    expect(barred(release, { caster, vessel: 1 })).toEqual(["AG-61"]);
  });

  it("AG-R24 a Twist is stored, and a Catastrophe strikes at once and seals nothing", () => {
    const { caster } = after(seal, { caster: witch(), spell, degree: "setback" }, "accept");
    const run = played(release, { caster, vessel: 0 });
    expect([run.log.at(-1).text, run.outcome.hp, run.outcome.caster.concentration]).toEqual([
      "Bolt twists. It bends.",
      0,
      null,
    ]);
    expect(after(seal, { caster: witch(), degree: "catastrophe" }, "accept", [1])).toMatchObject({
      caster: { vessels: [] },
      backlash: { text: "minor 0" },
    });
    expect(after(seal, { caster: witch(), degree: "catastrophe" }, "pay").caster.vessels).toEqual([]);
  });

  it("AG-64 AG-65 AG-R22 each Vessel takes its Difficulty from three times Arcane Lore", () => {
    const caster = witch({ vessels: vessels(2, { difficulty: 3 }) });
    expect(barred(seal, { caster, spell: spellWith({ difficulty: 4 }) })).toEqual(["AG-64"]);
    const full = after(seal, { caster, degree: "success" }).caster;
    expect(viewed(sheetFigures, { caster: full }).vessels.capacity).toEqual({ used: 9, total: 9 });
    expect(barred(seal, { caster: full, spell: spellWith({ difficulty: 0 }) })).toEqual([]);
  });

  it("AG-66 AG-E5 AG-R23 a 51st is refused, counting those in the Grimoire", () => {
    const holding = (count) => ({
      caster: witch({ grimoire: "held", vessels: [...vessels(count - 1), ...vessels(1, { inGrimoire: true })] }),
      spell: spellWith({ difficulty: 0 }),
    });
    expect([
      barred(seal, holding(49)),
      barred(seal, holding(50)),
      barred(seal, { ...holding(50), into: "grimoire" }),
    ]).toEqual([[], ["AG-66"], ["AG-66"]]);
  });

  it("AG-72 AG-73 AG-R23 AG-E7 a Grimoire holds one a point of Lore, outside Capacity, and refills with no crafting", () => {
    const caster = witch({ grimoire: "held", vessels: vessels(3, { difficulty: 9, inGrimoire: true }) });
    expect(viewed(sheetFigures, { caster }).vessels).toEqual({
      capacity: { used: 0, total: 9 },
      grimoire: { used: 3, total: 3 },
      count: { used: 3, total: 50 },
    });
    expect(barred(seal, { caster, into: "grimoire" })).toEqual(["AG-72"]);
    const spent = after(release, { caster, vessel: 0 }).caster;
    expect(after(seal, { caster: spent, into: "grimoire", degree: "success" }).caster).toMatchObject({
      minutes: 0,
      vessels: { length: 3 },
    });
    expect([
      barred(seal, { caster: witch(), into: "grimoire" }),
      barred(release, { caster: { ...caster, grimoire: "away" }, vessel: 0 }),
    ]).toEqual([["AG-72"], ["AG-72"]]);
  });
});

describe("the reference", () => {
  it("says what a witch can cast now, with her line and the Twist, and why not the rest", () => {
    const spells = [
      spellWith({ charmed: { text: "It hums.", sympathy: "a nail", grimoire: true } }),
      spellWith({ charmed: { sympathy: "their blood" } }),
      spellWith({ charmed: { sympathy: "their blood" }, rite: { toll: "a tooth" } }),
      spellWith({ charmed: undefined, rite: undefined }),
    ];
    const [open, personal, slow, bookOnly] = viewed(castable, { caster: bookish, spells });
    expect(open).toMatchObject({
      castable: true,
      form: "charm",
      twist: "It bends.",
      forms: [{ line: "It hums." }, { form: "rite" }],
    });
    expect(personal).toMatchObject({
      castable: false,
      refusals: [{ reason: "Bolt needs its Sympathy in hand: their blood. A Grimoire cannot stand in for it." }],
    });
    expect(slow).toMatchObject({ castable: true, form: "rite", forms: [{}, { toSettle: [{ rule: "AG-59" }] }] });
    expect(bookOnly).toMatchObject({ castable: false, refusals: [{ rule: "AG-114" }] });
  });

  it("an outlook offers the form that is open", () => {
    const switches = system.switches.parse({});
    const spell = system.spell.parse(spellWith({ charmed: { sympathy: "their blood" }, rite: { toll: "a tooth" } }));
    expect(system.outlook({ caster: bookish, circle: null }, spell, switches)).toMatchObject({
      refusals: [],
      chance: expect.closeTo(1 - (7 / 12) ** 3, 12),
    });
  });

  it("sets the five forms side by side at one rank", () => {
    for (const caster of [sorcerer(), mage(), witch({ skills: { lore: 4 }, sympathies: [] })]) {
      const columns = viewed(compareForms, { caster, spell: spellWith({ pool: { dice: 5, hit: 4, explode: 6 } }) });
      expect(columns.map(({ prospect }) => prospect.check.effectiveRank.total)).toEqual([1, 1, 2, 2, 1]);
      expect(columns.map(({ prospect }) => prospect.backlash.source)).toEqual([
        "table",
        "safety",
        "safety",
        "table",
        "table",
      ]);
      expect(columns[0].prospect.measures.hp.mean).toBeCloseTo(0.75 * 3, 9);
      expect(columns[3].prospect.measures.result.chances.twist).toBeCloseTo(24 / 144, 12);
    }
    const columns = viewed(compareForms, { caster: mage(), spell: spellWith({ rite: undefined }) });
    expect(columns.map(({ supposed, refusals }) => [supposed, refusals[0]?.rule])).toEqual([
      [true, "AG-02"],
      [false, undefined],
      [false, "AG-52"],
      [true, "AG-02"],
      [true, "AG-R20"],
    ]);
    expect(columns[4].prospect).toBeNull();
  });
});
