// The smallest forecast: the chance that EP are gone after each of a run of Wild casts at one typed target, and that
// overflow has cost HP by then.
import type { Forecast } from "@grimoire/engine";
import type { Comparison } from "../../comparison.ts";
import { drawWildCast, type WildCast } from "../../wild-cast.ts";
import { forecastFigures } from "../../wild-measures.ts";

export const comparison: Comparison<WildCast, Forecast> = {
  goal: 5,
  cold: true,
  inputs: { small: drawWildCast },
  figures: forecastFigures,
  peers: ["dice-pool-calc"],
  tolerance: () => 1e-9,
};
