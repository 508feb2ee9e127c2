// Times the forecast for 11 Voices over 6 intervals, from cold. Its goal is half a second.
import { parse, play } from "@grimoire/engine";
import { circleForecast, FACETS, formCircle } from "@grimoire/engine/agate";

const GOAL_MS = 500;
const caster = { name: "Bench", skills: { affinity: 5 }, components: true };
const formed = play(formCircle, {
  caster,
  spell: { id: "bench", name: "Bench", school: "archemancy", difficulty: 6, pool: { dice: 8, hit: 4, explode: 6 } },
  voices: [...FACETS, ...FACETS, "dice" as const].map((facet) => ({ caster, facet })),
});
if (formed.status !== "done") throw new Error(JSON.stringify(formed));

const start = performance.now();
const forecast = circleForecast.of(parse(circleForecast.input, { ...formed.outcome, more: 6 }));
const taken = performance.now() - start;
if (forecast.status !== "done") throw new Error(JSON.stringify(forecast));
console.log(
  `agate-circle: ${taken.toFixed(0)} ms for ${forecast.trials} trials (goal ${GOAL_MS} ms${taken > GOAL_MS ? ", MISSED" : ""})`,
);
