/** Does the work once, and returns the figures that both sides must agree on. */
type Work = () => number[];

/** One race against other libraries. Each file in `comparisons/` exports one as `comparison`, and gives it its name. */
export interface Comparison {
  /** The least that each peer's time divided by ours should come to. */
  goal: number;
  /** Cold work is timed on its first run in a process. Other work is run once beforehand. */
  cold: boolean;
  /** How far apart a figure of ours and of a peer may be. */
  tolerance: number;
  ours: Work;
  /** By package name. */
  peers: Record<string, Work>;
}

export async function loadComparison(name: string): Promise<Comparison> {
  return (await import(`./comparisons/${name}.ts`)).comparison;
}
