import fc from "fast-check";
import { expect, it } from "vitest";
import { InputError } from "./errors.ts";
import { parseDice, rollOf } from "./notation.ts";

it.each([
  ["2d6+1", [6, 6], 1],
  ["2 D 6", [6, 6], 0],
  ["d%", [100], 0],
  ["−2", [], -2],
  [" d8 − d4 + 3 - 1 ", [8, -4], 2],
  ["１ｄ６", [6], 0],
])("reads %s", (notation, dice, modifier) => {
  expect(parseDice(notation)).toEqual({ dice, modifier });
});

it.each([
  ["9999d6", "at most 200 dice"],
  ["d0", "from 1 to 1000 sides"],
  ["200d1000", "different totals"],
  ["", "not dice notation"],
  ["2d6 3", "not dice notation"],
  ["2d6+", "not dice notation"],
  ["1+".repeat(500), "at most 200 characters"],
])("refuses %s", (notation, reason) => {
  expect(() => parseDice(notation)).toThrow(reason);
});

it("gives any text a whole distribution or a clear error", () => {
  const dicelike = fc.string({ unit: fc.constantFrom(..."0123456789dD%+-− "), maxLength: 12 });
  const property = fc.property(fc.oneof(dicelike, fc.string({ unit: "binary" })), (text) => {
    let chances: Float64Array;
    try {
      chances = rollOf(text).distribution().chances;
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return;
    }
    expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
  });
  fc.assert(property, { seed: 11, numRuns: 3000 });
});
