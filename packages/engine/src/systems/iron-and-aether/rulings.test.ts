import { describe, expect, it } from "vitest";
import { casting, done, mage, minute, spellOf } from "../../../test/iron-and-aether.ts";
import { rest } from "./index.ts";

describe("where the chapter is silent", () => {
  it.each([
    ["quick", 1, [[1], [1, 1, 1]]],
    ["night", 8, []],
    ["day", 24, []],
  ])("IA-R45 a %s rest takes %i of a glyph's 144 hours", (length, hours, faces) => {
    const { caster } = casting(spellOf(), { glyph: {} });
    expect(done(rest, { caster, length }, ...faces).caster.glyphs[0].secondsLeft).toBe((144 - hours) * 3600);
  });

  it("IA-R46 a caster at 0 Health may still cast", () => {
    expect(casting(spellOf(), { caster: { ...mage, health: 0 } }).caster).toMatchObject({ mana: 23, health: 0 });
  });

  it("IA-R47 a Concentration spell that misfires leaves the old one running", () => {
    const held = (name) => spellOf({ ...minute, name, concentration: true });
    const { caster } = casting(held("Old"));
    const runningAfter = (face) =>
      casting(held("New"), { caster, switches: { misfireFactor: 5 } }, [face]).caster.running.map(
        ({ charge }) => charge.name,
      );
    expect(runningAfter(10)).toEqual(["Old"]);
    expect(runningAfter(11)).toEqual(["New"]);
  });
});
