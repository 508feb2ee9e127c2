// Whole casts of a burning sphere on a few targets, each with its own R-DEF and a Reflex save. The peer rolls notation
// that was parsed beforehand, through `rollClassic`. It keeps no caster, which the engine does.
import { simulate, type Weighed } from "@grimoire/engine";
import { cast } from "@grimoire/engine/iron-and-aether";
import rollParser from "roll-parser";
import type { Comparison, Draws } from "../comparison.ts";
import { type Runs, wholeCasts } from "../whole-casts.ts";

const { parse, rollClassic } = rollParser;

interface Setup {
  int: number;
  defences: number[];
}

function draw({ between }: Draws): Setup {
  return { int: between(1, 6), defences: Array.from({ length: between(1, 4) }, () => between(0, 8)) };
}

function ours({ int, defences }: Setup, trials: number): number[] {
  const spell = {
    id: "bench",
    name: "Bench",
    mana: { text: "2", cost: 2 },
    range: { text: "30m", metres: 30 },
    damage: { text: "Burn" },
    save: { text: "Reflex", options: ["reflex" as const] },
  };
  const input = { caster: { level: 5, abilities: { int } }, spell, targets: defences.map((rDef) => ({ rDef })) };
  const { damage, failed, partial } = cast.measures;
  const found = simulate(cast, input, { trials, seed: "bench", measures: { damage, failed, partial } });
  const { measures } = found as Weighed<typeof cast>;
  return [measures.damage.mean, measures.failed.mean, measures.partial.mean];
}

function onRollParser({ int, defences }: Setup, trials: number): number[] {
  // A level 5 caster, against targets whose abilities are all 2.
  const [saveDr, partialFrom] = [13 + int, 10 + int];
  const [burn, reflex] = [parse(`3d6+${int}`), parse("2d10+2")];
  let [damage, failed, partial] = [0, 0, 0];
  for (let trial = 0; trial < trials; trial++) {
    const rolled = rollClassic(burn).value;
    for (const defence of defences) {
      damage += Math.max(0, rolled - defence);
      const save = rollClassic(reflex).value;
      if (save < partialFrom) failed++;
      else if (save < saveDr) partial++;
    }
  }
  return [damage, failed, partial].map((total) => total / trials);
}

export const comparison: Comparison<Runs<Setup>, number[]> = wholeCasts({
  casts: 1_000_000,
  deviation: 12,
  draw,
  ours,
  onRollParser,
});
