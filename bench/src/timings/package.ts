// Each feature called in process, on casts drawn from the seed.
import { loadSpellbook, search } from "@grimoire/content";
import { forecast, odds, type Procedure, parse, play, type Series, simulate } from "@grimoire/engine";
import { loadSystem, SYSTEM_IDS } from "@grimoire/engine/systems";
import { drawCasts } from "../draws.ts";
import { timeEach } from "../stopwatch.ts";

const rows: Record<string, object> = {};
for (const id of SYSTEM_IDS) {
  const [system, draws, { entries }] = await Promise.all([loadSystem(id), drawCasts(id, 60), loadSpellbook(id)]);
  const few = draws.slice(0, 10);
  const cast = system.procedures[draws[0]?.procedure ?? ""] as Procedure;
  const series = system.series[draws[0]?.series ?? ""] as Series;
  const switches = parse(system.switches, {});
  await search({ q: "index", system: id });
  rows[id] = {
    search: await timeEach(draws, ({ q }) => search({ q, system: id })),
    play: await timeEach(draws, ({ input, q }) => play(cast, input, { seed: q })),
    odds: await timeEach(draws, ({ input }) => odds(cast, input)),
    "whole list": await timeEach(system.templates, ({ sheet }) => {
      const parsed = parse(system.sheet, sheet);
      return entries.map((entry) => system.outlook(parsed, entry, switches));
    }),
    "run of 5": await timeEach(few, ({ input }) => forecast(series, input, { casts: 5 })),
    "run of 50": await timeEach(few, ({ input }) => forecast(series, input, { casts: 50 })),
    "100k casts": await timeEach(few, ({ input }) => simulate(cast, input, { trials: 100_000, seed: 1 })),
    "1M casts": await timeEach(few, ({ input }) => simulate(cast, input, { trials: 1_000_000, seed: 1 })),
  };
}
console.log("Package: median / worst, in ms");
console.table(rows);
