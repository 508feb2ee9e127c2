import type { Kinds } from "./kind.ts";

export const kinds: Kinds = {};
