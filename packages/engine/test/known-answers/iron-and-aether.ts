import { odds, parse, play } from "../../src/index.ts";
import { cast, design, portal } from "../../src/systems/iron-and-aether/index.ts";
import type { Kinds } from "./kind.ts";

export const kinds: Kinds = {
  "iron-and-aether-payment"({ cost, slowBy, mana, maxMana }) {
    const spell = {
      id: "timed",
      name: "A timed spell",
      mana: { text: String(cost), cost },
      time: { text: "3.5s", seconds: 3.5 },
      range: { text: "10m", metres: 10 },
    };
    const played = play(cast, { caster: { mana, maxMana }, spell, slowBy });
    if (played.status !== "done") return { refused: played.status === "refused" };
    const { caster, healthLost } = played.outcome;
    return { refused: false, manaLeft: caster.mana, healthLost, timeFactor: played.preview.payment.timeFactor };
  },

  "iron-and-aether-portal"({ familiarity, level }) {
    const found = odds(portal, { familiarity, level });
    if (found.status !== "done" || found.method !== "exact") return {};
    return { onTarget: found.measures.onTarget.chance, meanKmOff: found.measures.kmOff.mean };
  },

  "iron-and-aether-price"({ rangeMetres, extraDice, sustainedDamage, lessOrNoDamage, save, seconds, area }) {
    const damage = lessOrNoDamage ? "less" : "default";
    const input = { range: rangeMetres, damage, extraDice, sustained: sustainedDamage, save, duration: seconds, area };
    return design.of(parse(design.input, input));
  },
};
