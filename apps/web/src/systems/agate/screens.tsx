import type { ReactNode } from "react";
import { useCaster } from "@/features/casters/use-caster";
import type { SystemScreens } from "../contract";
import { AtHandTool } from "./at-hand";
import { CastTool } from "./cast";
import { CasterForm } from "./caster/form";
import { CircleTool } from "./circle/tool";
import { EntryDetail, EntryOdds } from "./entry";
import { Gauges, Price } from "./gauges";
import { SpellbookTool } from "./spellbook";
import { VesselsTool } from "./vessels";

function Sheet(): ReactNode {
  const { sheet, editCaster } = useCaster("agate");
  return <CasterForm caster={sheet.caster} onChange={editCaster} />;
}

export const screens: SystemScreens<"agate"> = {
  Gauges,
  Sheet,
  EntryOdds,
  EntryDetail,
  Price,
  tools: { cast: CastTool, "at-hand": AtHandTool, spellbook: SpellbookTool, vessels: VesselsTool, circle: CircleTool },
};
