import type { Refusal } from "../../core/procedure.ts";
import type { Spell } from "./spell.ts";

/** Why a spell cannot be set as a glyph. It is empty for one that can. */
export function glyphBars(spell: { concentration: boolean; range: Pick<Spell["range"], "kind"> }): Refusal[] {
  const bars: Refusal[] = [];
  if (spell.concentration) bars.push({ reason: "A Concentration spell cannot be set as a glyph.", rule: "IA-55" });
  if (spell.range.kind === "self") bars.push({ reason: "A Self spell cannot be set as a glyph.", rule: "IA-56" });
  return bars;
}

/** IA-09: whether casting it beside an enemy draws an Attack of Opportunity. */
export function provokes({ range }: Spell): boolean {
  return range.kind !== "self" && range.kind !== "touch";
}
