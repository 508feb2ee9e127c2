import { describe, expect, it } from "vitest";
import { after, barred, mage, played, previewOf, sorcerer, spellWith, viewed } from "../../../test/agate.ts";
import { cast, copy, prepare, sheetFigures, shelf, startBook, takeFormulary, wait } from "./index.ts";

const named = (id, fields = {}) => spellWith({ id, name: id, ...fields });
const ids = (pages) => pages.map(({ id }) => id);
const tooHard = { prerequisites: [{ kind: "skill", skill: "erudition", rank: 9 }] };

describe("the starting book", () => {
  const caster = mage({ spellbook: "none", pages: [] });
  const six = [1, 1, 1, 2, 2, 3].map((difficulty, index) => named(`pick${index}`, { difficulty }));
  const spells = [
    named("spark", { difficulty: 0 }),
    named("sprout", { difficulty: 0, school: "biomancy" }),
    ...six,
    named("extra", { difficulty: 1 }),
    named("great", { difficulty: 4 }),
  ];
  const picks = ids(six);

  it("AG-31 AG-32 AG-33 AG-E1 AG-R12 comes with the Feat, every cantrip of any School, and six picks", () => {
    const started = after(startBook, { caster, spells, picks }).caster;
    expect(started).toMatchObject({ spellbook: "held", feats: ["Spellbook"] });
    expect(ids(started.pages)).toEqual(["spark", "sprout", ...picks]);
    expect(barred(startBook, { caster: started, spells, picks })).toEqual(["AG-31"]);
    expect(barred(startBook, { caster: sorcerer({ specialties: { archemancy: 1 } }), spells, picks })).toEqual([
      "AG-31",
    ]);
  });

  it("AG-33 AG-47 AG-R12 the picks are three, two and one, and each must be qualified for", () => {
    for (const wrong of [
      picks.slice(1),
      [...picks, "extra"],
      [...picks, "great"],
      [...picks, "unknown"],
      picks.with(0, "pick1"),
    ]) {
      expect(barred(startBook, { caster, spells, picks: wrong })).toEqual(["AG-33"]);
    }
    const withLast = (fields) => barred(startBook, { caster, picks, spells: six.with(5, named("pick5", fields)) });
    expect(withLast(tooHard)).toEqual(["AG-33"]);
    expect(withLast({ otherSchools: ["biomancy"] })).toEqual(["AG-47"]);
  });
});

it("AG-34 AG-35 AG-R12 AG-S7 a Formulary inscribes its set regardless, but preparing and casting must wait", () => {
  const spell = named("graft", { school: "biomancy", ...tooHard });
  const { caster } = after(takeFormulary, { caster: mage(), school: "biomancy", spells: [spell, spell] });
  expect([ids(caster.pages), caster.minutes, caster.feats]).toEqual([["bolt", "graft"], 0, ["Biomancy Formulary"]]);
  expect([barred(prepare, { caster, spell }), barred(cast, { caster, spell })]).toEqual([["AG-35"], ["AG-101"]]);
  expect(barred(takeFormulary, { caster: mage(), school: "animancy", spells: [spell] })).toEqual(["AG-34"]);
});

describe("copying", () => {
  const caster = mage({ pages: [], components: true });
  const marginal = mage({ pages: [], feats: ["Marginalia"] });

  it("AG-36 AG-37 AG-R3 is a Linguistics check at the Working's Difficulty, with the usual Strain", () => {
    expect(previewOf(copy, { caster }).check.throw).toMatchObject({ dice: 2, diceValue: 9 });
    expect(after(copy, { caster }, [9, 1]).caster).toMatchObject({
      strain: 1,
      minutes: 165,
      pages: [{ id: "bolt", corrupt: false }],
    });
    expect(barred(cast, { caster })).toEqual(["AG-36"]);
  });

  it("AG-38 AG-39 AG-R13 AG-E6 takes a Period a point, at least one, halved by Marginalia", () => {
    const periods = (who) =>
      [0, 1, 4].map((difficulty) => previewOf(copy, { caster: who, spell: spellWith({ difficulty }) }).periods);
    expect([periods(caster), periods(marginal)]).toEqual([
      [1, 1, 4],
      [0.5, 0.5, 2],
    ]);
  });

  it("AG-30 AG-40 AG-47 needs the book, the prerequisites and a rank in every School", () => {
    expect(barred(copy, { caster: { ...caster, spellbook: "away" } })).toEqual(["AG-30"]);
    expect(barred(copy, { caster, spell: spellWith(tooHard) })).toEqual(["AG-40"]);
    expect(barred(copy, { caster, spell: spellWith({ otherSchools: ["animancy"] }) })).toEqual(["AG-47"]);
  });

  it("AG-41 AG-42 a Setback corrupts the safety until the Working is copied again", () => {
    const backlash = (who, ...answers) =>
      after(cast, { caster: who, degree: "catastrophe" }, "accept", ...answers).backlash.source;
    const botched = after(copy, { caster, degree: "setback" }, "accept").caster;
    expect(backlash(botched, [5])).toBe("table");
    const spoiled = after(copy, { caster: botched, degree: "catastrophe" }, "pay").caster;
    expect(backlash(spoiled, [5])).toBe("table");
    const mended = after(copy, { caster: spoiled, degree: "success" }).caster;
    expect([backlash(mended), mended.pages.length]).toEqual(["safety", 1]);
    expect(barred(copy, { caster: mended })).toEqual(["AG-42"]);
  });

  it("AG-43 AG-45 AG-H2 3 Strain cleans a copy and 5 avoids a Backlash, under either setting", () => {
    const input = { caster, switches: { soloBuyOff: false } };
    expect(after(copy, { ...input, degree: "setback" }, "pay").caster).toMatchObject({
      strain: 3,
      pages: [{ corrupt: false }],
    });
    expect(after(copy, { ...input, degree: "catastrophe" }, "pay")).toMatchObject({
      backlash: null,
      caster: { strain: 5, pages: [] },
    });
  });

  it("AG-44 AG-R14 AG-46 a Catastrophe inscribes nothing and rolls on the table; Marginalia helps only a Setback", () => {
    expect(after(copy, { caster: marginal, degree: "catastrophe" }, "accept", [25])).toMatchObject({
      caster: { pages: [] },
      backlash: { name: "archemancy 2", difficulty: 3 },
    });
    expect(after(copy, { caster: marginal, degree: "setback" }).caster).toMatchObject({
      strain: 0,
      pages: [{ corrupt: false }],
    });
  });
});

describe("preparing", () => {
  const pages = ["a", "b", "c", "d", "bolt"].map((id, index) => ({ id, name: id, prepared: index < 3 }));
  const full = mage({ pages });
  const ready = after(prepare, { caster: mage() }).caster;
  const swap = (caster, id, replace) => ({ caster, spell: named(id), replace });

  it("AG-48 AG-49 AG-R15 AG-E7 capacity is three Workings a rank of Logomancy, cantrips included, plus Rooms", () => {
    expect(viewed(sheetFigures, { caster: mage({ pages, specialties: { logomancy: 2 } }) }).prepared).toEqual({
      used: 3,
      total: 6,
    });
    expect(barred(prepare, { caster: full, spell: spellWith({ difficulty: 0 }) })).toEqual(["AG-48"]);
    expect(barred(prepare, { caster: mage({ pages, extra: { preparedCapacity: 1 } }) })).toEqual([]);
    expect(barred(prepare, { caster: mage({ specialties: {} }) })).toEqual(["AG-R15"]);
  });

  it("AG-50 AG-R18 one swap an Angrean Turn of 2 minutes", () => {
    const { caster } = after(prepare, swap(full, "d", "a"));
    expect(ids(caster.pages.filter(({ prepared }) => prepared))).toEqual(["b", "c", "d"]);
    expect(barred(prepare, swap(caster, "a", "b"))).toEqual(["AG-50"]);
    const next = after(wait, { caster }).caster;
    expect([next.minutes, barred(prepare, swap(next, "a", "b")), barred(prepare, swap(next, "a", "bolt"))]).toEqual([
      2,
      [],
      ["AG-50"],
    ]);
  });

  it("AG-51 Steady Hand allows two", () => {
    const once = after(prepare, swap({ ...full, feats: ["Steady Hand"] }, "d", "a")).caster;
    const twice = after(prepare, swap(once, "a", "b")).caster;
    expect(barred(prepare, swap(twice, "b", "c"))).toEqual(["AG-50"]);
  });

  it("AG-52 AG-53 AG-R17 a prepared cast has +1 over a cold one, or what its line and Technique say", () => {
    const rank = (input) => previewOf(cast, { caster: ready, ...input }).check.effectiveRank.total;
    expect([
      rank({ form: "cold" }),
      rank({}),
      rank({ spell: spellWith({ prepared: { bonus: 2 } }) }),
      rank({ spell: spellWith({ prepared: { bonus: 0 } }) }),
    ]).toEqual([1, 2, 3, 1]);
    const adept = (technique) => ({ ...ready, extra: { technique } });
    expect([
      rank({ caster: adept({ archemancy: 2 }) }),
      rank({ caster: adept({ biomancy: 2 }) }),
      rank({ caster: adept({ archemancy: 2 }), form: "cold" }),
    ]).toEqual([4, 2, 1]);
    expect(barred(cast, { caster: mage(), form: "prepared" })).toEqual(["AG-52"]);
  });

  it("AG-30 AG-R16 AG-R17 a preparation outlasts casts and the book, which cold casts and preparing need", () => {
    const { caster } = after(cast, { caster: { ...ready, spellbook: "away" }, degree: "success" });
    expect(played(cast, { caster }).preview.form).toBe("prepared");
    expect(barred(cast, { caster, form: "cold" })).toEqual(["AG-R17"]);
    expect(barred(prepare, { caster: mage({ spellbook: "away" }) })).toEqual(["AG-30"]);
  });

  it("AG-R20 a Working with no Prepared line is only cast cold", () => {
    const input = { caster: mage(), spell: spellWith({ prepared: undefined }) };
    expect([barred(prepare, input), barred(cast, input)]).toEqual([["AG-R20"], []]);
  });

  it("the shelf says what may be done with each Working", () => {
    const [bolt, graft] = viewed(shelf, {
      caster: mage(),
      spells: [spellWith(), named("graft", { school: "biomancy" })],
    });
    expect(bolt).toMatchObject({ page: { prepared: false }, refusals: { copy: [{ rule: "AG-42" }], prepare: [] } });
    expect(graft).toMatchObject({ page: null, refusals: { pick: [{ rule: "AG-47" }], prepare: [{ rule: "AG-50" }] } });
  });
});
