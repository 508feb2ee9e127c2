// Whole casts of a burning sphere on three targets, each with its own R-DEF and a Reflex save. The peer rolls notation
// that was parsed beforehand, through `rollClassic`. It keeps no caster, which the engine does.
import { simulate, type Weighed } from "@grimoire/engine";
import { cast } from "@grimoire/engine/iron-and-aether";
import rollParser from "roll-parser";
import type { Comparison } from "../comparison.ts";

const CASTS = 1_000_000;
const DEFENCES = [0, 3, 8];
// A level 5 caster with INT 4, against targets whose abilities are all 2.
const [SAVE_DR, PARTIAL_FROM] = [17, 14];
const { parse, rollClassic } = rollParser;

function ours(): number[] {
  const spell = {
    id: "bench",
    name: "Bench",
    mana: { text: "2", cost: 2 },
    range: { text: "30m", metres: 30 },
    damage: { text: "Burn" },
    save: { text: "Reflex", options: ["reflex" as const] },
  };
  const input = { caster: { level: 5, abilities: { int: 4 } }, spell, targets: DEFENCES.map((rDef) => ({ rDef })) };
  const { damage, failed, partial } = cast.measures;
  const found = simulate(cast, input, { trials: CASTS, seed: "bench", measures: { damage, failed, partial } });
  const { measures } = found as Weighed<typeof cast>;
  return [measures.damage.mean, measures.failed.mean, measures.partial.mean];
}

function onRollParser(): number[] {
  const [burn, reflex] = [parse("3d6+4"), parse("2d10+2")];
  let [damage, failed, partial] = [0, 0, 0];
  for (let trial = 0; trial < CASTS; trial++) {
    const rolled = rollClassic(burn).value;
    for (const defence of DEFENCES) {
      damage += Math.max(0, rolled - defence);
      const save = rollClassic(reflex).value;
      if (save < PARTIAL_FROM) failed++;
      else if (save < SAVE_DR) partial++;
    }
  }
  return [damage, failed, partial].map((total) => total / CASTS);
}

export const comparison: Comparison = {
  goal: 2,
  cold: false,
  // Five standard errors of the difference in mean damage, the noisiest figure.
  tolerance: 0.065,
  ours,
  peers: { "roll-parser": onRollParser },
};
