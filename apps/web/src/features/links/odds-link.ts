import type { Pack } from "@grimoire/content/homebrew";
import type { SystemId } from "@grimoire/engine/systems";
import * as z from "zod/mini";
import type { Caster } from "@/features/casters/seat";
import { runFields, systemId } from "@/features/casters/shapes";
import { LINK_FORMAT, pack, unpack } from "./packing";

const MOST = 2000;
const values = z.record(z.string(), z.unknown());

const shape = z.object({
  format: z.literal(LINK_FORMAT),
  system: systemId,
  /** A tool's slug, an entry's id, or "list". */
  view: z.string().check(z.maxLength(300)),
  rulesVersion: runFields.rulesVersion,
  sheet: z.object({ caster: z.object({ name: z.string() }) }),
  switches: values,
  settings: values.check(z.refine((all) => Object.keys(all).length <= MOST)),
  packs: z.array(z.unknown()).check(z.maxLength(MOST)),
  /** Fingerprints of each question that the sender's page had put to the engine, and of its answer. */
  results: z.array(z.tuple([z.number(), z.number()])).check(z.maxLength(MOST)),
});
export type OddsLink = z.output<typeof shape>;

export interface Shown extends Pick<Caster, "sheet" | "switches"> {
  system: SystemId;
  view: string;
  rulesVersion: number;
  settings: Record<string, unknown>;

  packs: readonly (Pack & { on: boolean })[];
  results: [number, number][];
}

/** An odds view as packed text. Of the homebrew, it takes the tables in force and the spells that the view names. */
export function packOdds({ packs, ...shown }: Shown): Promise<string> {
  const named = JSON.stringify([shown.view, shown.sheet, shown.settings]);
  const used = packs
    .filter(({ system }) => system === shown.system)
    .map(({ id, name, system, on, spells, tables }) => ({
      id,
      name,
      system,
      spells: spells.filter((spell) => (on ? named.includes(`"${spell.id}"`) : spell.id === shown.view)),
      tables: on ? tables : {},
    }))
    .filter(({ spells, tables }) => spells.length + Object.keys(tables).length > 0);
  return pack({ ...shown, packs: used });
}

export function unpackOdds(text: string): Promise<OddsLink> {
  return unpack(text, shape, "a view of the odds");
}
