import { describe, expect, it } from "vitest";
import { casting, mage, played, refusing, running, spellOf } from "../../../test/niyala-table.ts";
import { release } from "./charge.ts";
import { advance, ritual } from "./recovery.ts";
import { end } from "./upkeep.ts";

const key = 1;
const charged = (form = {}, options = {}) => casting({ qualities: ["charged"], ...form }, options, 10).caster;
const missile = { qualities: ["missile"], range: 30, rangePenalty: "speed-range" };

describe("charges", () => {
  it.each(["limb", "natural-attack", "conduit"])("NI-96 NI-R26 one on a %s goes into what it strikes", (carrier) => {
    const caster = charged({}, { caster: mage({ conduit: {} }), carrier });
    expect(played(release, { caster, key }, 11)).toMatchObject({ result: "missed", caster: { running: [{ key }] } });
    expect(played(release, { caster, key }, 10)).toMatchObject({ result: "effect", paid: 0, caster: { running: [] } });
  });

  it("NI-96 NI-17 a parry releases it, and is an Active Defence", () => {
    const caster = running({ qualities: ["constant"] }, { caster: charged() });
    expect(played(release, { caster, key, by: "parry" })).toMatchObject({ result: "effect", caster: { running: [] } });
  });

  it("NI-12 it is resisted on release, against the margin that it was cast with", () => {
    const caster = charged({ resistedBy: { trait: "HT" } });
    expect([8, 9].map((total) => played(release, { caster, key, by: "hit" }, total).result)).toEqual([
      "resisted",
      "effect",
    ]);
  });

  it("NI-97 it lasts a minute", () => {
    expect([59, 60].map((seconds) => played(advance, { caster: charged(), seconds }).caster.running.length)).toEqual([
      1, 0,
    ]);
  });

  it("NI-98 dismissing it is free", () => {
    expect(played(end, { caster: charged(), key }).caster).toMatchObject({ running: [], clock: charged().clock });
  });

  it("NI-99 a missile takes its range on the attack roll, and a miss spends it", () => {
    const caster = charged(missile, { caster: mage({ missileSkill: 14 }), distance: 10 });
    expect(caster.running[0].margin).toBe(2);
    expect(played(release, { caster, key, distance: 10 }, 10).result).toBe("effect");
    expect(played(release, { caster, key, distance: 10 }, 11)).toMatchObject({
      result: "missed",
      caster: { running: [] },
    });
    expect(refusing(release, { caster, key, distance: 31 })).toEqual(["NI-92"]);
  });

  it("NI-99 only a Conduit Firearm shoots one", () => {
    const shot = (firearm) =>
      refusing(release, { caster: charged(missile, { caster: mage({ conduit: { firearm } }) }), key, by: "shot" });
    expect([shot(false), shot(true)]).toEqual([["NI-99"], []]);
  });

  it("NI-54 the ritual weighs on the attack", () => {
    expect(played(release, { ...played(ritual, { caster: charged() }), key }, 9).result).toBe("missed");
  });

  it("NI-71 NI-R10 Repeating pays the cost again, and the charge is back next turn", () => {
    const spell = spellOf({ qualities: ["charged"], maintenance: 1 });
    const before = { ...charged({}, { spell, tweaks: ["repeating"] }), tally: 28 };
    const { caster, calamity } = played(release, { caster: before, key, by: "hit" }, "repeat", [5, 5]);
    expect([caster.tally, calamity]).toEqual([33, "9-10"]);
    expect(refusing(release, { caster, key })).toEqual(["NI-71"]);
    const next = played(advance, { caster, seconds: 1 }).caster;
    expect(played(release, { caster: next, key, by: "hit" }, "stop").caster).toMatchObject({ tally: 33, running: [] });
  });
});
