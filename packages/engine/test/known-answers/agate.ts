import { atLeast, odds, parse, play } from "../../src/index.ts";
import { checkOdds, circleForecast, formCircle, rollPool } from "../../src/systems/agate/index.ts";
import type { Kinds } from "./kind.ts";

export const kinds: Kinds = {
  "agate-check": (given) => checkOdds.of(parse(checkOdds.input, given)).chances,

  "agate-pool"({ dice, hit, explode, atLeast: amount }) {
    const { hp } = odds(rollPool, { pool: { dice, hit, explode: explode ?? undefined } }).measures;
    return { mean: hp.mean, chance: atLeast(hp, amount) };
  },

  "agate-circle"({ voices, intervals, skillRank, difficulty, paySetbacks }) {
    const caster = { name: "Sorcerer", skills: { affinity: skillRank } };
    const { outcome } = play(formCircle, {
      caster,
      spell: { id: "working", name: "Working", school: "archemancy", difficulty },
      voices: Array.from({ length: voices }, () => ({ caster, facet: "range" })),
    });
    const tactics = { paySetback: paySetbacks, payCatastrophe: true };
    const input = parse(circleForecast.input, { ...outcome, tactics, more: intervals, trials: 150_000 });
    const { meanTiers, anyCatastrophe } = circleForecast.of(input).horizons[intervals];
    return { meanTiers, anyCatastrophe };
  },
};
