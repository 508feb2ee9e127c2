import { parse } from "@grimoire/engine";
import { quote } from "@grimoire/engine/iron-and-aether";
import { expect, it } from "vitest";
import { notableRungs } from "./rungs";

function shown(cost, caster, picked = 0) {
  const spell = {
    id: "spell",
    name: "Spell",
    mana: { text: "-", cost },
    time: { text: "3s", seconds: 3 },
    range: { text: "5m" },
  };
  const { ladder } = quote.of(parse(quote.input, { caster, spell }));
  return notableRungs(ladder, picked).map(({ slowBy }) => slowBy);
}

it("shows every rung of a short climb out of overdraw", () => {
  expect(shown(7, { maxMana: 25, mana: 3 })).toEqual([0, 1, 2, 3, 4]);
});

it("cuts a long ladder to its first rungs, the one picked, and the first that is allowed, survivable and painless", () => {
  expect(shown(80, { maxMana: 50, mana: 10, maxHealth: 21 }, 44)).toEqual([0, 1, 2, 30, 44, 60, 70]);
});
