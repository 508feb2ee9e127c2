import { expect, it } from "vitest";
import { readFaces } from "./faces";

it("reads percentile dice: 00 is 100, 02 is 2, and 101 is refused", () => {
  expect(readFaces("00", [100])).toEqual({ faces: [100] });
  expect(readFaces("02", [100])).toEqual({ faces: [2] });
  expect(readFaces("101", [100])).toEqual({ problem: "A d100 shows a whole number from 1 to 100, not 101." });
});

it("reads a handful, and says how many are wanted", () => {
  expect(readFaces("6, 6, 2", [6, 6, 6])).toEqual({ faces: [6, 6, 2] });
  expect(readFaces("6 6", [6, 6, 6])).toEqual({ problem: "Type 3 numbers, one for each die." });
});
