/** Maps a case's `given` onto the public API, and returns the figures that its `expect` names. */
// biome-ignore lint/suspicious/noExplicitAny: the cases are plain JSON, with a shape for each kind.
export type Kinds = Record<string, (given: any) => Record<string, unknown>>;
