// Fifty connections send a mix of search, play and odds for a minute.
import { execFileSync } from "node:child_process";
import { SYSTEM_IDS } from "@grimoire/engine/systems";
import { drawCasts, pick } from "../draws.ts";
import { REQUESTS } from "../requests.ts";
import { against, percentile } from "../stopwatch.ts";

const CONNECTIONS = 50;
const SECONDS = 60;

const draws = (await Promise.all(SYSTEM_IDS.map((id) => drawCasts(id, 100)))).flat();
const mix = [REQUESTS.search, REQUESTS.play, REQUESTS.odds];
const times: number[] = [];
const errors: string[] = [];
const megabytes: number[] = [];
const end = performance.now() + SECONDS * 1000;

const watch = setInterval(() => {
  megabytes.push(Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", `${process.env.BENCH_SERVER}`])) / 1024));
}, 5000);

async function connection(): Promise<void> {
  for (let start = performance.now(); start < end; start = performance.now()) {
    await pick(mix)(pick(draws)).catch(({ message }: Error) => errors.push(message));
    times.push(performance.now() - start);
  }
}

await Promise.all(Array.from({ length: CONNECTIONS }, connection));
clearInterval(watch);
const rate = Math.round(times.length / SECONDS);
console.log(
  `load: ${rate} requests a second, p99 ${Math.round(percentile(times, 0.99))} ms, ${errors.length} errors`,
  ...new Set(errors),
);
console.log(`server memory every 5 s: ${megabytes.join(" ")} MB (${against(400, Math.max(...megabytes), "MB")})`);
