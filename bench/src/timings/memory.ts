// Peak memory after a million casts of each system, and after ten million more.
import { type Procedure, simulate } from "@grimoire/engine";
import { loadSystem, SYSTEM_IDS } from "@grimoire/engine/systems";
import { drawCasts } from "../draws.ts";

const draws = (await Promise.all(SYSTEM_IDS.map((id) => drawCasts(id, 1)))).flat();
for (const trials of [1_000_000, 10_000_000]) {
  for (const { system, procedure, input } of draws) {
    simulate((await loadSystem(system)).procedures[procedure] as Procedure, input, { trials, seed: trials });
  }
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(`${trials.toLocaleString("en")} casts of each system: the process peaks at ${peak} MB`);
}
