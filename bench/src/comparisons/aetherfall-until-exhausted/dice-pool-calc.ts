import { Die } from "dice-pool-calc";
import { BACKLASH, costsOf, overflow } from "../../wild-cast.ts";
import { resultDie } from "../../wild-die.ts";
import type { Day } from "./comparison.ts";

const PENALTIES = [0, -10, -25, -50];
const [DROPPED, MET] = [-1, -2];

/** A cast is its rank, its burn and whether a wild effect came, packed into one integer. */
type Risk = (cast: number, hpLeft: number) => boolean;
const RISKS: Risk[] = [
  (cast) => cast >> 4 === 0,
  (cast) => (cast & 7) > 0,
  (cast) => (cast & 8) > 0,
  (_, hpLeft) => hpLeft <= 0,
];

function penalty(max: number, left: number): number {
  return PENALTIES[Math.max(0, Math.ceil((max - left) / (max / 4)) - 1)] as number;
}

// The peer gets the help that we give ourselves: a state is one integer, and each target's cast is worked out once.
export function work({ caster: { attributes, skill }, spell }: Day): number[] {
  const [maxEp, maxHp] = [4 * (7 + attributes.PW), 4 * (7 + attributes.BR)];
  const base = (10 + attributes.PW) * skill + 40;
  const costs = costsOf(spell);
  const d100 = Die.d(100);
  const burn = Die.pair((burn, face) => (face <= 25 ? burn + 8 : burn), Die.d(4), d100);
  const ends = BACKLASH.map((chance, rank) =>
    Die.pair(
      (struck, burned) => rank * 16 + (struck ? burned : 0),
      d100.interpret((face) => face <= chance),
      burn,
    ),
  );
  const casts = new Map<number, Die<number>>();

  function next(state: number, risk?: Risk): Die<number> {
    if (state < 0) return Die.singleOutcome(state);
    const [ep, hp, balance] = [state & 63, (state >> 6) & 63, state >> 12];
    const target = base + penalty(maxEp, ep) + penalty(maxHp, hp) + 2 * balance;
    const die = casts.get(target) ?? resultDie(target).reroll((rank) => ends[rank] as Die<number>);
    casts.set(target, die);
    return die.interpret((cast) => {
      const cost = costs[cast >> 4] as number;
      const epLeft = ep - cost;
      const hpLeft = hp - (cast & 7) - overflow(cost, ep);
      if (risk?.(cast, hpLeft)) return MET;
      return epLeft <= 0 || hpLeft <= 0 ? DROPPED : epLeft | (hpLeft << 6) | ((balance + (cast >> 4)) << 12);
    });
  }

  function byCast(risk?: Risk, least = 0): number[] {
    const chances: number[] = [];
    let states = Die.singleOutcome(maxEp | (maxHp << 6));
    while (chances.length < least || states.outcomes.some((_, state) => state >= 0)) {
      states = states.reroll((state) => next(state, risk));
      chances.push(states.outcomes.get(risk ? MET : DROPPED, 0));
    }
    return chances;
  }

  const dropped = byCast();
  return [...dropped, ...RISKS.flatMap((risk) => byCast(risk, dropped.length))];
}
