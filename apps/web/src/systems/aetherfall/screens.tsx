import type { SystemScreens } from "../contract";
import { AreaTool } from "./area";
import { CastTool } from "./cast";
import { EntryOdds } from "./cast-odds";
import { Gauges } from "./gauges";
import { LearnTool } from "./learn";
import { Sheet } from "./sheet";
import { WildEffectsTool } from "./wild-effects";

export const screens: SystemScreens<"aetherfall"> = {
  Gauges,
  Sheet,
  EntryOdds,
  tools: { cast: CastTool, "wild-effects": WildEffectsTool, area: AreaTool, learn: LearnTool },
};
