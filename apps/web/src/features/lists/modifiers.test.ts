import { expect, it } from "vitest";
import { usualModifiers } from "./modifiers";

it("a list names a modifier that one ritual escapes, and none that is a single spell's", () => {
  const [skill, balance] = [
    { label: "Skill", value: 54 },
    { label: "Area balance", value: 10 },
  ];
  const spells = [1, 2, 3, 4, 5].map((rank) => ({
    modifiers: [skill, balance, { label: "Difficulty", value: -rank }],
  }));
  expect(usualModifiers({ ritual: { modifiers: [skill] }, ...spells })).toEqual([skill, balance]);
});
