/** What the engine refuses to go past. Each is well above what any of the games asks for. */
export const LIMITS = {
  /** Dice in one roll, before any explode. */
  dice: 200,
  sides: 1000,
  /** Distinct totals that one roll can reach. */
  totals: 20_000,
  /** Rolls and choices in one run of a procedure. */
  questions: 2000,
  /** Rolls and choices that `odds` or `forecast` walks before it samples instead. */
  work: 1_000_000,
  /** Casts in one `simulate`. */
  trials: 100_000_000,
  /** Casts in a row in one `forecast`. */
  casts: 1000,
} as const;
