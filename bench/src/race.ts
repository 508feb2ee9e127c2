import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Comparison, loadComparison, loadWork, OURS } from "./comparison.ts";
import { between, pick } from "./draws.ts";
import { percentile } from "./stopwatch.ts";

// A run of a few milliseconds is at the mercy of the machine, and is cheap to repeat.
const ROUNDS = { cold: 41, warm: 7 };
// Compiled beforehand, so that no TypeScript loader runs beside the timed work.
const TIMER = fileURLToPath(new URL("../dist/time.js", import.meta.url));

async function checkAgreement(name: string, { figures, peers, tolerance }: Comparison, input: unknown): Promise<void> {
  const answer = figures((await loadWork(name, OURS))(input));
  const allowed = tolerance(input);
  for (const peer of peers) {
    const theirs = (await loadWork(name, peer))(input) as number[];
    const close = theirs.every((figure, index) => Math.abs(figure - (answer[index] as number)) <= allowed);
    if (!close || theirs.length !== answer.length || answer.length === 0) {
      const sides = `input: ${JSON.stringify(input)}\nours: ${answer}\n${peer}: ${theirs}`;
      throw new Error(`${name}: the answers differ by more than ${allowed}\n${sides}`);
    }
  }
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
  const { peers } = comparison;
  const heat = comparison.cold ? "cold" : "warm";
  const time = (side: string, input: unknown): number =>
    Number(execFileSync(process.execPath, [TIMER, name, side, JSON.stringify(input), heat]));
  for (const [size, draw] of Object.entries(comparison.inputs)) {
    const inputs = Array.from({ length: ROUNDS[heat] }, () => draw({ between, pick }));
    for (const input of inputs) await checkAgreement(name, comparison, input);
    const rounds = inputs.map((input) => ({
      ours: time(OURS, input),
      theirs: peers.map((peer) => time(peer, input)),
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
        goal: comparison.goals?.[size] ?? comparison.goal,
        ours: median((ours) => ours),
        theirs: median((_, theirs) => theirs),
      };
    }
  }
}
