import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Comparison, loadComparison } from "./comparison.ts";
import { between, pick } from "./draws.ts";
import { percentile } from "./stopwatch.ts";

// A run of a few milliseconds is at the mercy of the machine, and is cheap to repeat.
const ROUNDS = { cold: 21, warm: 7 };
const TIMER = fileURLToPath(new URL("time.ts", import.meta.url));

function checkAgreement(name: string, { ours, figures, peers, tolerance }: Comparison, input: unknown): void {
  const answer = figures(ours(input));
  const allowed = tolerance(input);
  for (const [peer, work] of Object.entries(peers)) {
    const theirs = work(input);
    const close = theirs.every((figure, index) => Math.abs(figure - (answer[index] as number)) <= allowed);
    if (!close || theirs.length !== answer.length || answer.length === 0) {
      const sides = `input: ${JSON.stringify(input)}\nours: ${answer}\n${peer}: ${theirs}`;
      throw new Error(`${name}: the answers differ by more than ${allowed}\n${sides}`);
    }
  }
}

function timeInFreshProcess(name: string, input: unknown, peer: string): number {
  return Number(execFileSync(process.execPath, [...process.execArgv, TIMER, name, JSON.stringify(input), peer]));
}

export interface Result {
  name: string;
  peer: string;
  /** How many times faster we are, in the median round. */
  ratio: number;
  goal: number;
  ours: number;
  theirs: number;
}

/** Each round has an input of its own. All sides must agree on it, and then take turns to be timed on it. */
export async function* race(name: string): AsyncGenerator<Result> {
  const comparison = await loadComparison(name);
  const peers = Object.keys(comparison.peers);
  for (const [size, draw] of Object.entries(comparison.inputs)) {
    const inputs = Array.from({ length: ROUNDS[comparison.cold ? "cold" : "warm"] }, () => draw({ between, pick }));
    for (const input of inputs) checkAgreement(name, comparison, input);
    const rounds = inputs.map((input) => ({
      ours: timeInFreshProcess(name, input, ""),
      theirs: peers.map((peer) => timeInFreshProcess(name, input, peer)),
    }));
    for (const [index, peer] of peers.entries()) {
      const median = (of: (ours: number, theirs: number) => number): number =>
        percentile(
          rounds.map(({ ours, theirs }) => of(ours, theirs[index] as number)),
          0.5,
        );
      yield {
        name: `${name}, ${size}`,
        peer,
        ratio: Math.floor(median((ours, theirs) => theirs / ours) * 100) / 100,
        goal: comparison.goal,
        ours: median((ours) => ours),
        theirs: median((_, theirs) => theirs),
      };
    }
  }
}
