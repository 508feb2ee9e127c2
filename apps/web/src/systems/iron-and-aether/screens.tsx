import type { SystemScreens } from "../contract";
import { CastTool } from "./cast";
import { DesignTool } from "./design";
import { EntryDetail, EntryOdds } from "./entry-odds";
import { Gauges } from "./gauges";
import { GlyphsTool } from "./glyphs";
import { PortalTool } from "./portal";
import { Sheet } from "./sheet";

export const screens: SystemScreens<"iron-and-aether"> = {
  Gauges,
  Sheet,
  EntryOdds,
  EntryDetail,
  tools: { cast: CastTool, glyphs: GlyphsTool, portal: PortalTool, design: DesignTool },
};
