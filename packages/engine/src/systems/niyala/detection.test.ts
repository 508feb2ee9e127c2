import { describe, expect, it } from "vitest";
import { mage, played, refusing, running } from "../../../test/niyala-table.ts";
import { recognise, sense } from "./detection.ts";

const key = 1;

describe("recognising a cast", () => {
  const noticed = (options, ...answers) =>
    played(recognise, { caster: mage(), perception: 12, ...options }, ...answers).noticed;

  it("NI-08 NI-09 its words and gestures give it away to a Perception roll", () => {
    expect([noticed({}, 12), noticed({}, 13)]).toEqual([true, false]);
  });

  it("NI-60 Pronounced needs no roll", () => expect(noticed({ manner: "pronounced" })).toBe(true));

  it("NI-62 Subdued gives -2, unless they are watching for magic", () => {
    const manner = "subdued";
    expect([noticed({ manner }, 10), noticed({ manner }, 11), noticed({ manner, watching: true }, 12)]).toEqual([
      true,
      false,
      true,
    ]);
  });
});

describe("sensing a spell", () => {
  it("NI-23 is at a penalty of the spell's margin", () => {
    expect([8, 9].map((total) => played(sense, { caster: running({}), key }, total).noticed)).toEqual([true, false]);
  });

  it("NI-22 each observer has one roll", () => {
    const { caster } = played(sense, { caster: running({}), key, observer: "Guard" }, 15);
    expect(refusing(sense, { caster, key, observer: "guard" })).toEqual(["NI-22"]);
    expect(refusing(sense, { caster, key, observer: "Clerk" })).toEqual([]);
  });

  it("an obvious one needs no roll", () => {
    expect(played(sense, { caster: running({ obvious: true }), key }).noticed).toBe(true);
  });

  it("NI-25 NI-R29 a Covert one allows none, but still leaves an echo for spells to find", () => {
    expect(refusing(sense, { caster: running({ qualities: ["covert"] }), key })).toEqual(["NI-25"]);
    expect(running({ qualities: ["covert"], duration: "Instant" }).echoes).toHaveLength(1);
  });
});
