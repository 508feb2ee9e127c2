import * as z from "zod/mini";
import type { Series } from "../../core/forecast.ts";
import { chanceOf } from "../../core/measures.ts";
import { type CastOutcome, castMeasures, worked } from "./spellcasting.ts";
import { METHODS, type Method } from "./vocabulary.ts";
import { wholeCast, wholeCastSchema } from "./whole-cast.ts";

function seriesOf(label: string, method: Method, ends: (outcome: CastOutcome) => boolean): Series<typeof wholeCast> {
  // No ending or risk here depends on the Effect Test.
  const input = z.extend(wholeCastSchema, {
    method: z._default(z.enum(METHODS), method),
    rollEffect: z._default(z.boolean(), false),
  });
  return {
    label,
    procedure: { ...wholeCast, input },
    ends,
    // Damage is only a running total (ED-S5), so every cast after the first has the same future.
    key: () => 0,
    next: (last, { caster }) => ({ ...last, caster: { ...caster, running: [] } }),
    risks: {
      hurt: chanceOf("Warping damage", ({ warpingDamage }: CastOutcome) => warpingDamage > 0),
      marked: castMeasures.marked,
    },
  };
}

/** Raw cast after raw cast, until a Horror marks the caster. */
export const untilMarked = seriesOf("A Horror marks the caster", "raw", ({ marked }) => marked);

/** The same spell again and again, until it works. */
export const untilItWorks = seriesOf("The spell works", "matrix", worked);
