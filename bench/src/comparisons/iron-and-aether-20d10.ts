import type { Comparison } from "../comparison.ts";
import { totalComparison } from "../dice-total.ts";

export const comparison: Comparison = totalComparison(20, 10);
