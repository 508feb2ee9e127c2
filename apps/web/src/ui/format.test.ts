import { expect, it } from "vitest";
import { formatAmount, formatChance, readNumber } from "./format";

it.each([
  [0, "0%"],
  [0.3, "30%"],
  [0.324, "32.40%"],
  [7 / 12, "58.33%"],
  [1 / 4096, "1 in 4,096"],
  [1 / 3e9, "1 in 3 billion"],
  [1e-40, "under 1 in 100 trillion"],
  [8191 / 8192, "99.99%"],
  [1 - 1e-12, "over 99.99%"],
  [1, "100%"],
])("a chance of %d reads %s", (chance, text) => {
  expect(formatChance(chance)).toBe(text);
});

it("never calls a sampled result impossible or certain", () => {
  const sampled = { method: "sampled", trials: 20_000, error: 0.007 } as const;
  expect(formatChance(0, sampled)).toBe("not seen in 20,000 trials");
  expect(formatChance(1, sampled)).toBe("every one of 20,000 trials");
  expect(formatChance(0.12345, sampled)).toBe("≈12.3%");
});

it("never shows a small amount as none", () => {
  expect(formatAmount(0.001)).toBe("under 0.01");
  expect(formatAmount(-2)).toBe("−2");
});

it("reads typed numbers with any minus sign, and nothing else", () => {
  expect(["−2", " - 2", "+3", "1.5"].map(readNumber)).toEqual([-2, -2, 3, 1.5]);
  for (const text of ["", "abc", "1e3", "0x10", "1,5"]) expect(readNumber(text)).toBeNaN();
});

it("a chance on a rounding boundary reads the same however it was summed", () => {
  expect([formatChance(0.01825 - 1e-17), formatChance(0.01825 + 1e-17)]).toEqual(["1.83%", "1.83%"]);
});
