// The chance that a Wild caster has dropped after each of a run of casts, and has met each risk on the
// way. It is the whole rule: lost EP and HP lower the target, casts move the area's balance, and backlash wounds.
import type { Forecast } from "@grimoire/engine";
import type { Comparison, Draws } from "../../comparison.ts";
import { drawSpell, type Spell } from "../../wild-cast.ts";
import { forecastFigures } from "../../wild-measures.ts";

export interface Day {
  caster: { path: "wild"; attributes: { BR: number; PW: number }; skill: number; schools: ["Warding"] };
  spell: Spell;
}

function drawDay(draws: Draws): Day {
  const attributes = { BR: draws.between(-1, 3), PW: draws.between(0, 3) };
  return {
    caster: { path: "wild", attributes, skill: draws.between(1, 3), schools: ["Warding"] },
    spell: drawSpell(draws),
  };
}

export const comparison: Comparison<Day, Forecast> = {
  goal: 5,
  cold: true,
  inputs: { large: drawDay },
  figures: forecastFigures,
  peers: ["dice-pool-calc"],
  tolerance: () => 1e-9,
};
