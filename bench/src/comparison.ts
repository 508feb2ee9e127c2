/** Where a comparison's inputs come from. */
export interface Draws {
  between(min: number, max: number): number;
  pick<T>(items: readonly T[]): T;
}

/** One race against other libraries. Each file in `comparisons/` exports one as `comparison`, and gives it its name. */
export interface Comparison<Input = unknown, Answer = unknown> {
  /** The least that each peer's time divided by ours should come to. */
  goal: number;
  /** Cold work is timed on its first run in a process. Other work is run once beforehand. */
  cold: boolean;
  /** By size. An input is plain data, drawn outside the timed process so that drawing warms nothing. */
  inputs: Record<string, (draws: Draws) => Input>;
  ours(input: Input): Answer;
  /** Lays our answer out as the peers give theirs. */
  figures(answer: Answer): number[];
  /** By package name. */
  peers: Record<string, (input: Input) => number[]>;
  /** How far apart a figure of ours and of a peer may be. */
  tolerance(input: Input): number;
}

export async function loadComparison(name: string): Promise<Comparison> {
  return (await import(`./comparisons/${name}.ts`)).comparison;
}
