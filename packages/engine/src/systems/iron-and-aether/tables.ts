import * as z from "zod/mini";
import { diceNotation, text, whole } from "../../core/fields.ts";

const misfireRow = z.object({
  from: whole(1, 100),
  to: whole(1, 100),
  /** A coin picks between caster and target (IA-102). "nobody" is for a row that only calls for more rolls. */
  affects: z._default(z.enum(["caster-or-target", "caster", "nobody"]), "caster-or-target"),
  /** What happens, as a sentence that suits either party: "They fall unconscious for 1d10 minutes." */
  effect: text(1000),
  /** The dice in `effect` that are rolled at once, each with what it counts: { dice: 1d10, label: Minutes }. */
  rolls: z._default(z.array(z.object({ dice: diceNotation, label: text(80) })).check(z.maxLength(4)), []),
  /** Two outcomes for a coin to pick between, such as [Up, Down] (IA-S6). */
  either: z.optional(z.tuple([text(80), text(80)])),
  /** What it does to the sheet when it falls on the caster. */
  change: z.optional(z.enum(["full-health", "no-health", "full-mana"])),
  /** It brings a spell that allows a save, which is against the caster's Arcane Save DR (IA-104). */
  save: z._default(z.boolean(), false),
  /** Roll this many more times, ignoring this row. */
  again: z._default(whole(0, 2), 0),
});

/** `misfires.yaml` is the list of rows of the d100 table (IA-P16). */
export const tablesSchema = z.object({
  misfires: z.array(misfireRow).check(
    z.maxLength(100),
    z.refine(
      (rows) =>
        rows.at(-1)?.to === 100 && rows.every(({ from, to }, at) => from === (rows[at - 1]?.to ?? 0) + 1 && to >= from),
      "must cover 1 to 100 in order, with no gap or overlap",
    ),
    z.refine((rows) => rows.some(({ again }) => again === 0), "must have a row that calls for no more rolls"),
  ),
});

export type Tables = z.output<typeof tablesSchema>;
export type MisfireRow = z.output<typeof misfireRow>;
