/** What one HTTP request may ask of the server. */
export const HTTP_LIMITS = {
  bodyBytes: 256 * 1024,
  /** Calls in one tRPC batch. */
  batch: 10,
  trials: 100_000,
  /** Rolls and choices walked before odds are sampled. */
  work: 200_000,
  /** Time spent in the rules, over the whole of a batch. */
  milliseconds: 200,
} as const;
