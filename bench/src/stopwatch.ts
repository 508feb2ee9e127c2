/** The site that `npm run bench` has started. */
export const SITE = process.env.BENCH_SITE ?? "http://127.0.0.1:3000";

export function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? Number.NaN;
}

/** Times some work on each input in turn, and gives the median and the worst. */
export async function timeEach<T>(inputs: readonly T[], work: (input: T) => unknown): Promise<string> {
  const times: number[] = [];
  for (const input of inputs) {
    const start = performance.now();
    await work(input);
    times.push(performance.now() - start);
  }
  return `${percentile(times, 0.5).toFixed(2)} / ${percentile(times, 1).toFixed(1)}`;
}

export function against(goal: number, measured: number, unit = "ms"): string {
  return `goal ${goal} ${unit}${measured < goal ? "" : ", MISSED"}`;
}
