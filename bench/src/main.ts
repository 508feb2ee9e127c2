// Usage: npm run bench -- [--json] [part of a name...]
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { SEED } from "./draws.ts";
import { type Result, race } from "./race.ts";
import { startSite } from "./site.ts";

const { values, positionals: filters } = parseArgs({ options: { json: { type: "boolean" } }, allowPositionals: true });

function namesIn(folder: string): string[] {
  const names = readdirSync(new URL(folder, import.meta.url)).map((file) => basename(file, ".ts"));
  return names.filter((name) => filters.length === 0 || filters.some((filter) => name.includes(filter)));
}

const comparisons = namesIn("comparisons");
const timings = values.json ? [] : namesIn("timings");
if (comparisons.length + timings.length === 0) {
  console.error(`Nothing in bench/src/comparisons or bench/src/timings matches "${filters.join(" ")}".`);
  process.exit(1);
}

console.error(`BENCH_SEED=${SEED}`);
const results: Result[] = [];
for (const name of comparisons) {
  for await (const result of race(name)) {
    results.push(result);
    const { peer, ratio, goal, ours, theirs } = result;
    const verdict = `${ratio}x, goal ${goal}x${ratio < goal ? ", MISSED" : ""}`;
    if (!values.json)
      console.log(`${result.name}: ${ours.toFixed(2)} ms against ${theirs.toFixed(2)} ms on ${peer} (${verdict})`);
  }
}
if (values.json) console.log(JSON.stringify(results, ["name", "peer", "ratio", "goal"], 2));

for (const name of timings) {
  // A fresh server for each, so that none inherits another's memory or warmth.
  const site = name.startsWith("site-") ? await startSite() : undefined;
  console.log(`\n${name}`);
  const script = fileURLToPath(new URL(`timings/${name}.ts`, import.meta.url));
  const env = { ...process.env, BENCH_SEED: SEED, BENCH_SITE: site?.url, BENCH_SERVER: String(site?.server.pid) };
  const { status } = spawnSync(process.execPath, [...process.execArgv, script], { env, stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
  await site?.stop();
}
