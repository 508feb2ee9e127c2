import type { SystemId } from "@grimoire/engine/systems";
import * as z from "zod";

/** Where a rule or an entry comes from. */
export const BASES = ["chapter", "published", "ruling", "stand-in", "homebrew"] as const;
/** Where a rule or an entry comes from. A stand-in is ours, and not the game's. */
export type Basis = (typeof BASES)[number];

/** What every entry's file holds, beside its system's own spell fields. */
export const entryFields = z.object({
  /** One sentence, for lists and search results. */
  summary: z.string().trim().min(1).max(400),
  basis: z.enum(BASES),
  source: z.strictObject({
    title: z.string().min(1).max(200),
    edition: z.string().max(100).optional(),
    page: z.union([z.number(), z.string().max(40)]).optional(),
    url: z.url({ protocol: /^https?$/ }).optional(),
  }),
  /**
   * "mit": all ours. "game-facts": the name and figures are the game owner's, and the wording is ours under MIT.
   * "own": homebrew, which is its author's.
   */
  licence: z.enum(["mit", "game-facts", "own"]),
  /** Purposes that someone might search for, such as "heal". */
  keywords: z.array(z.string().min(1).max(40)).max(30).default([]),
  /** Ids of related entries. */
  related: z.array(z.string().max(200)).max(30).default([]),
  /** A doubt about the source that matters in play. */
  doubt: z.string().min(1).max(2000).optional(),
});

/** A spell with its provenance. The engine takes an entry as it stands, wherever it asks for a spell. */
export type Entry<Spell = unknown> = Spell &
  z.output<typeof entryFields> & { id: string; name: string; system: SystemId; slug: string };
