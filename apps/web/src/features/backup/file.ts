import * as z from "zod/mini";
import type { Seat } from "@/features/casters/seat";
import { casterFlaw, flawIn, isCaster, isStep, nameIn } from "@/features/casters/shapes";
import type { Row } from "@/features/storage/database";
import { FORMAT } from "@/features/storage/format";
import { plural } from "@/ui/format";

// A caster with 10,000 casts behind them comes to about 40 MB.
export const LARGEST_BACKUP = 400_000_000;
const MOST_ROWS = 10_000;

const shape = z.object({
  casters: z.array(z.unknown()).check(z.maxLength(MOST_ROWS)),
  packs: z.array(z.unknown()).check(z.maxLength(MOST_ROWS)),
});
const pack = z.object({ id: z.string().check(z.minLength(1), z.maxLength(200)) });

/** What a file holds that can be restored. */
export interface Backup {
  casters: Seat[];
  packs: Row[];
  /** A sentence for each thing that cannot. */
  problems: string[];
}

/** Rows go in as they were found, readable or not. Each caster has their history as `steps`. */
export function writeBackup(casters: readonly object[], packs: readonly object[]): string {
  return JSON.stringify({ grimoire: "backup", format: FORMAT, saved: new Date().toISOString(), casters, packs });
}

function refuse(why: string): never {
  throw new Error(`This file cannot be restored: ${why}. Nothing was changed.`);
}

/** Reads a backup, or throws an error that says what is wrong. One damaged caster does not hold up the rest. */
export function readBackup(text: string): Backup {
  let file: { grimoire?: unknown; format?: unknown } | null;
  try {
    file = JSON.parse(text);
  } catch {
    refuse(/^\s*\{\s*"grimoire"/.test(text) ? "it was cut short or damaged" : "it is not a Grimoire backup");
  }
  if (file?.grimoire !== "backup") refuse("it is not a Grimoire backup");
  if (typeof file.format === "number" && file.format > FORMAT) {
    refuse(`a newer Grimoire saved it, in format ${file.format}`);
  }
  const flaw = flawIn(z.extend(shape, { format: z.literal(FORMAT) }), file);
  if (flaw) refuse(flaw);

  const rows = file as z.output<typeof shape>;
  const backup: Backup = { casters: [], packs: [], problems: [] };
  for (const row of rows.casters) {
    if (!isCaster(row)) {
      backup.problems.push(`${nameIn(row)} cannot be read: ${casterFlaw(row)}.`);
      continue;
    }
    const { steps: given } = row as { steps?: unknown };
    const steps = Array.isArray(given) ? given.filter(isStep) : [];
    const lost = row.length - steps.length;
    if (lost > 0) backup.problems.push(`${plural(lost, "step")} of the history of ${nameIn(row)} cannot be read.`);
    backup.casters.push({ ...row, steps });
  }
  for (const [index, row] of rows.packs.entries()) {
    const why = flawIn(pack, row);
    if (why) backup.problems.push(`Homebrew pack ${index + 1} cannot be read: ${why}.`);
    else backup.packs.push(row as Row);
  }
  return backup;
}
