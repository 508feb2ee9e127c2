import { describe, expect, it } from "vitest";
import { castRefusals, mage, played, refusing, sheetOf, spellOf, weighed } from "../../../test/niyala-table.ts";
import { attune } from "./conduit.ts";
import { learn } from "./learning.ts";
import { spellSchema } from "./spell.ts";

const spell = spellOf();

describe("learning", () => {
  it("NI-78 NI-80 NI-81 NI-R31 NI-E8 prices the Spellcaster quality", () => {
    const limits = [[], ["mind", "matter", "spirit"], ["mind", "matter"], ["mind"]];
    const prices = (requiresConduit) =>
      limits.map((disciplines) => sheetOf({ disciplines, requiresConduit }).spellcasterCost.total);
    expect([prices(false), prices(true)]).toEqual([
      [40, 36, 28, 16],
      [32, 28, 20, 8],
    ]);
  });

  it("NI-84 there are nine disciplines", () => {
    expect(sheetOf({}).disciplines.join(" ")).toBe(
      "thermal kinetic mind matter cellular photonic manamatter spirit resonance",
    );
  });

  it("NI-88 each spell is a skill of its own", () => {
    const { caster } = played(learn, { caster: mage({ defaultLevel: null }), spell, level: 6 });
    expect(weighed({}, { caster }).preview.skill.total).toBe(15);
    expect(castRefusals({}, { caster, spell: spellOf({}, "Frost") })).toEqual(["NI-88"]);
  });

  it("NI-82 needs a teacher or material to study", () => {
    const refusals = (from) => refusing(learn, { caster: mage(), spell, from });
    expect(["teacher", "self-study", "nothing"].map(refusals)).toEqual([[], [], ["NI-82"]]);
  });

  it("NI-77 anyone may learn the theory, and still not cast", () => {
    const { caster, log } = played(learn, { caster: { manablooded: false }, spell, level: 2 });
    expect(log).toContain("as theory");
    expect(caster.spells).toMatchObject([{ level: 2 }]);
    expect(castRefusals({}, { caster })).toEqual(["NI-02"]);
  });

  it("NI-58 Metamagic is a trunk that no limit closes, and no discipline", () => {
    const { caster, log } = played(learn, { caster: { disciplines: ["mind"] }, trunk: "metamagic", level: 1 });
    expect([caster.trunks, log]).toEqual([[{ trunk: "metamagic", level: 1 }], "Metamagic is learnt at +1."]);
    expect(spellSchema.safeParse({ ...spell, discipline: "metamagic" }).success).toBe(false);
  });

  it("NI-87 a discipline has a basic and an advanced trunk", () => {
    const basic = played(learn, { caster: {}, trunk: "thermal-basic", level: 3 });
    expect(
      played(learn, { ...basic, trunk: "thermal-advanced", level: 1 }).caster.trunks.map(({ level }) => level),
    ).toEqual([3, 1]);
  });
});

describe("attuning", () => {
  const caster = mage({ conduit: { name: "Rod", attuned: false } });

  it("NI-76 NI-R30 takes 1d6 hours, pass or fail, and Will - 4", () => {
    const failed = played(attune, { caster }, [4], 9).caster;
    expect(failed).toMatchObject({ clock: caster.clock + 4 * 3600, conduit: { attuned: false } });
    expect(played(attune, { caster: failed }, [1], 8).caster).toMatchObject({
      clock: caster.clock + 5 * 3600,
      conduit: { attuned: true },
    });
  });

  it("NI-75 NI-R30 a success displaces the earlier user, and a failure does not", () => {
    const earlierUser = mage({ name: "Scholar", conduit: { name: "Staff" } });
    expect(played(attune, { caster, earlierUser }, [1], 8)).toMatchObject({
      caster: { conduit: { name: "Staff", attuned: true } },
      earlierUser: { conduit: { attuned: false } },
    });
    expect(played(attune, { caster, earlierUser }, [1], 9)).toMatchObject({
      caster: { conduit: { name: "Rod" } },
      earlierUser,
    });
  });
});
