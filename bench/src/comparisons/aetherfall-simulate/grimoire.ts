import { simulate } from "@grimoire/engine";
import { cast } from "@grimoire/engine/aetherfall";
import { eachSetup, type Runs } from "../../whole-casts.ts";
import type { WildCast } from "../../wild-cast.ts";
import { figuresOf, measures } from "../../wild-measures.ts";

function meansOf(input: WildCast, trials: number): number[] {
  return figuresOf(simulate(cast, input, { trials, seed: "bench", measures }));
}

export const work: (runs: Runs<WildCast>) => number[] = eachSetup(meansOf);
