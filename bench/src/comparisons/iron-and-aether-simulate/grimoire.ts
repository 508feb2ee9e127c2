import { simulate, type Weighed } from "@grimoire/engine";
import { cast } from "@grimoire/engine/iron-and-aether";
import { eachSetup, type Runs } from "../../whole-casts.ts";
import type { Setup } from "./comparison.ts";

function meansOf({ int, defences }: Setup, trials: number): number[] {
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

export const work: (runs: Runs<Setup>) => number[] = eachSetup(meansOf);
