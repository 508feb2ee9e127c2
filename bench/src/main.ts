// Usage: npm run bench -- [--json] [part of a name...]
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { type Comparison, loadComparison } from "./comparison.ts";

const PROCESSES = 7;
const TIMER = fileURLToPath(new URL("time.ts", import.meta.url));

function checkAgreement(name: string, { ours, peers, tolerance }: Comparison): void {
  const answer = ours();
  for (const [peer, work] of Object.entries(peers)) {
    const theirs = work();
    const close = theirs.every((figure, index) => Math.abs(figure - (answer[index] as number)) <= tolerance);
    if (!close || theirs.length !== answer.length || answer.length === 0) {
      throw new Error(`${name}: the answers differ by more than ${tolerance}\nours: ${answer}\n${peer}: ${theirs}`);
    }
  }
}

/** Each side's median time, each run in a fresh process. The sides take turns, so that other load falls on all. */
function medians(name: string, sides: string[]): number[] {
  const times = sides.map((): number[] => []);
  for (let run = 0; run < PROCESSES; run++) {
    sides.forEach((side, index) => {
      times[index]?.push(Number(execFileSync(process.execPath, [...process.execArgv, TIMER, name, side])));
    });
  }
  return times.map((each) => each.sort((a, b) => a - b)[PROCESSES >> 1] as number);
}

const { values, positionals: filters } = parseArgs({ options: { json: { type: "boolean" } }, allowPositionals: true });
const all = readdirSync(new URL("comparisons", import.meta.url)).map((file) => basename(file, ".ts"));
const names = all.filter((name) => filters.length === 0 || filters.some((filter) => name.includes(filter)));
if (names.length === 0) {
  console.error(`No comparison matches "${filters.join(" ")}". There are: ${all.join(", ")}`);
  process.exit(1);
}

const results: { name: string; peer: string; ratio: number; goal: number }[] = [];
for (const name of names) {
  const comparison = await loadComparison(name);
  checkAgreement(name, comparison);
  const { goal } = comparison;
  const peers = Object.keys(comparison.peers);
  const [ours, ...theirs] = medians(name, ["", ...peers]) as [number, ...number[]];
  peers.forEach((peer, index) => {
    const time = theirs[index] as number;
    const ratio = Math.floor((time / ours) * 100) / 100;
    results.push({ name, peer, ratio, goal });
    if (values.json) return;
    const verdict = `${ratio}x, goal ${goal}x${ratio < goal ? ", MISSED" : ""}`;
    console.log(`${name}: ${ours.toFixed(2)} ms against ${time.toFixed(2)} ms on ${peer} (${verdict})`);
  });
}
if (values.json) console.log(JSON.stringify(results, null, 2));
