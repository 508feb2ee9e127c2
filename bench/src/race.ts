import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Comparison, loadComparison } from "./comparison.ts";

// A run of a few milliseconds is at the mercy of the machine, and is cheap to repeat.
const PROCESSES = { cold: 21, warm: 7 };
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
function medians(name: string, sides: string[], runs: number): number[] {
  const times = sides.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    sides.forEach((side, index) => {
      times[index]?.push(Number(execFileSync(process.execPath, [...process.execArgv, TIMER, name, side])));
    });
  }
  return times.map((each) => each.sort((a, b) => a - b)[runs >> 1] as number);
}

export interface Result {
  name: string;
  peer: string;
  /** How many times faster we are. */
  ratio: number;
  goal: number;
  ours: number;
  theirs: number;
}

/** Checks that both sides of a comparison agree, and then times them. */
export async function race(name: string): Promise<Result[]> {
  const comparison = await loadComparison(name);
  checkAgreement(name, comparison);
  const peers = Object.keys(comparison.peers);
  const [ours, ...times] = medians(name, ["", ...peers], PROCESSES[comparison.cold ? "cold" : "warm"]) as [
    number,
    ...number[],
  ];
  return peers.map((peer, index) => {
    const theirs = times[index] as number;
    return { name, peer, ratio: Math.floor((theirs / ours) * 100) / 100, goal: comparison.goal, ours, theirs };
  });
}
