// The chance that the site's example Wild caster has dropped after each of a run of casts, and has met each risk on the
// way. It is the whole rule: lost EP and HP lower the target, casts move the area's balance, and backlash wounds.
import { forecast } from "@grimoire/engine";
import { untilExhausted } from "@grimoire/engine/aetherfall";
import { Die } from "dice-pool-calc";
import type { Comparison } from "../comparison.ts";
import { BACKLASH, COSTS, forecastFigures, input, resultDie } from "../wild-cast.ts";

const caster = { path: "wild" as const, attributes: { BR: 1, PW: 2 }, skill: 2, schools: input.caster.schools };
const [EP, HP, TARGET] = [36, 32, 64];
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
function onDicePoolCalc(): number[] {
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
    const target = TARGET + penalty(EP, ep) + penalty(HP, hp) + 2 * balance;
    const die = casts.get(target) ?? resultDie(target).reroll((rank) => ends[rank] as Die<number>);
    casts.set(target, die);
    return die.interpret((cast) => {
      const epLeft = ep - (COSTS[cast >> 4] as number);
      const hpLeft = hp - (cast & 7) - Math.max(0, -epLeft >> 1);
      if (risk?.(cast, hpLeft)) return MET;
      return epLeft <= 0 || hpLeft <= 0 ? DROPPED : epLeft | (hpLeft << 6) | ((balance + (cast >> 4)) << 12);
    });
  }

  function byCast(risk?: Risk): number[] {
    let states = Die.singleOutcome(EP | (HP << 6));
    return Array.from({ length: EP / (COSTS[0] as number) }, () => {
      states = states.reroll((state) => next(state, risk));
      return states.outcomes.get(risk ? MET : DROPPED, 0);
    });
  }

  return [undefined, ...RISKS].flatMap((risk) => byCast(risk));
}

export const comparison: Comparison = {
  goal: 5,
  cold: true,
  tolerance: 1e-9,
  ours: () => forecastFigures(forecast(untilExhausted, { ...input, caster })),
  peers: { "dice-pool-calc": onDicePoolCalc },
};
