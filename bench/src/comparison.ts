/** Where a comparison's inputs come from. */
export interface Draws {
  between(min: number, max: number): number;
  pick<T>(items: readonly T[]): T;
}

/**
 * One race against other libraries. Each folder in `comparisons/` has a `comparison.ts`, and a file for each side that
 * exports `work`. They are apart so that a timed process loads no library but its own.
 */
export interface Comparison<Input = unknown, Answer = unknown> {
  /** The least that each peer's time divided by ours should come to. */
  goal: number;
  /** Sizes that are other work, with a goal of their own. */
  goals?: Record<string, number>;
  /** Cold work is timed on its first run in a process. Other work is run a few times beforehand. */
  cold: boolean;
  /** By size. An input is plain data, drawn outside the timed process so that drawing warms nothing. */
  inputs: Record<string, (draws: Draws) => Input>;
  /** Lays our answer out as the peers give theirs. */
  figures(answer: Answer): number[];
  /** By package name. */
  peers: string[];
  /** How far apart a figure of ours and of a peer may be. */
  tolerance(input: Input): number;
}

export async function loadComparison(name: string): Promise<Comparison> {
  return (await import(`./comparisons/${name}/comparison.ts`)).comparison;
}

export const OURS = "grimoire";

export async function loadWork(name: string, side: string): Promise<(input: unknown) => unknown> {
  return (await import(`./comparisons/${name}/${side.replace("@", "").replace("/", "-")}.ts`)).work;
}
