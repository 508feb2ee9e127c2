import { Die } from "dice-pool-calc";
import { BACKLASH, costsOf, overflow, type WildCast } from "../../wild-cast.ts";
import { resultDie } from "../../wild-die.ts";

function mean<T extends number | boolean>(die: Die<T>): number {
  return die.outcomes.reduce((total, chance, value) => total + chance * Number(value), 0);
}

function oddsOf({ caster, spell }: WildCast): number[] {
  const costs = costsOf(spell);
  const d100 = Die.d(100);
  const result = resultDie(caster.target);
  const cost = result.interpret((rank) => costs[rank] as number);
  const backlash = Die.pair((rank, face) => face <= (BACKLASH[rank] as number), result, d100);
  const burn = Die.pair((burned, face) => (burned ? face : 0), backlash, Die.d(4));
  const wound = spell.misfire?.dice?.[0]?.dice.slice("1d".length);
  const wounded = wound ? result.outcomes.get(0, 0) * mean(Die.d(Number(wound))) : 0;
  return [
    ...costs.map((_, rank) => result.outcomes.get(rank, 0)),
    mean(backlash),
    mean(Die.pair((burned, face) => burned && face <= 25, backlash, d100)),
    mean(cost),
    mean(burn) + wounded + mean(cost.interpret((spent) => overflow(spent, caster.maxEp))),
  ];
}

export function work(casts: WildCast[]): number[] {
  return casts.flatMap(oddsOf);
}
