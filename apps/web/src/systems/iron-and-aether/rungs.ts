import type { Rung } from "@grimoire/engine/iron-and-aether";

const FIRST_FEW = 3;
const SHORT_CLIMB = 6;

/** The rungs worth showing: a short climb out of overdraw whole, or else the first few and each turning point. */
export function notableRungs(ladder: readonly Rung[], picked: number): Rung[] {
  const turns = [
    ladder.findIndex(({ allowed }) => allowed),
    ladder.findIndex(({ allowed, lethal }) => allowed && !lethal),
    ladder.findIndex(({ allowed, healthLost }) => allowed && healthLost === 0),
  ];
  const climb = Math.max(...turns);
  const whole = climb <= SHORT_CLIMB ? Math.max(FIRST_FEW, climb + 1) : FIRST_FEW;
  return ladder.filter(({ slowBy }) => slowBy < whole || slowBy === picked || turns.includes(slowBy));
}
