import * as z from "zod/mini";
import { type CastInput, castingCheck, type Split } from "./cast-preview.ts";
import { type DegreeOdds, degreeOdds } from "./check.ts";
import { type Circle, rankOnly, tierCount, tiersOf } from "./circle.ts";
import { type ByFacet, byFacet, totalOf } from "./shape.ts";
import { FACETS } from "./vocabulary.ts";

/** The chance of a Success or Triumph that a suggested split tries to keep. */
export const goal = z._default(z.number().check(z.gte(0), z.lte(1)), 0.75);

/** The tiers that could become enhancements. */
export function usableTiers(circle: Circle): ByFacet {
  const tiers = tiersOf(circle);
  return byFacet((facet) => (rankOnly(circle, facet) ? 0 : tiers[facet]));
}

/** The Anchor's odds with some tiers spent on enhancements, whichever their Facets, and the rest on Effective Rank. */
export function oddsWith(anchor: CastInput, tiers: number, enhancements: number): DegreeOdds {
  const split = {
    enhancements: { dice: 0, range: enhancements, target: 0, speed: 0, duration: 0 },
    rank: tiers - enhancements,
  };
  return degreeOdds(castingCheck(anchor, split).throw);
}

/** The most enhancements that keep the Anchor's chance at the goal, or where it cannot be met, at its best. */
export function affordable(anchor: CastInput, tiers: number, usable: number, wanted: number): number {
  const least = Math.min(wanted, oddsWith(anchor, tiers, 0).works);
  let low = 0;
  for (let high = usable; low < high; ) {
    const middle = Math.ceil((low + high) / 2);
    if (oddsWith(anchor, tiers, middle).works >= least) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function splitOf(circle: Circle, enhancements: ByFacet): Split {
  return { enhancements, rank: tierCount(circle) - totalOf(enhancements) };
}

/** Deals a number of enhancements round the Facets, so that each gets its first before any gets a second. */
export function dealt(circle: Circle, count: number): Split {
  const usable = usableTiers(circle);
  const order = FACETS.toSorted((one, other) => usable[other] - usable[one]);
  const enhancements = byFacet(() => 0);
  for (let left = Math.min(count, totalOf(usable)); left > 0; ) {
    for (const facet of order) {
      if (left === 0 || enhancements[facet] === usable[facet]) continue;
      enhancements[facet]++;
      left--;
    }
  }
  return splitOf(circle, enhancements);
}

export function suggestedSplit(circle: Circle, anchor: CastInput, wanted: number): Split {
  return dealt(circle, affordable(anchor, tierCount(circle), totalOf(usableTiers(circle)), wanted));
}
