import { forecast, odds } from "../../src/index.ts";
import { cast, endurance } from "../../src/systems/aetherfall/index.ts";
import type { Kinds } from "./kind.ts";

function inputOf({ path, target, cost = [1, 2, 3, 4], ep, tactic }) {
  const [weak, standard, strong, spectacular] = cost;
  return {
    caster: { path, target, maxEp: ep, maxHp: 100_000 },
    spell: {
      id: "test",
      name: "Test",
      school: "Warding",
      time: 2,
      exhaustion: { weak, standard, strong, spectacular },
    },
    assumeKnown: true,
    tactic,
  };
}

export const kinds: Kinds = {
  "aetherfall-tiers": (given) => odds(cast, inputOf(given)).measures.rolled.chances,
  "aetherfall-cast"(given) {
    const { measures } = odds(cast, inputOf(given));
    return {
      backlash: measures.backlash.chance,
      wildEffect: measures.wildEffect.chance,
      meanEpLeft: measures.epLeft.mean,
      meanHpLost: measures.hpLost.mean,
      incapacitated: measures.incapacitated.chance,
    };
  },
  "aetherfall-endurance": (given) => ({ meanCasts: forecast(endurance, inputOf(given), { casts: 1000 }).meanCasts }),
};
