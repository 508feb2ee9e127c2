import type { SystemScreens } from "../contract";
import { CastTool, TweaksTool } from "./cast";
import { EntryOdds, Price } from "./cast-odds";
import { DayTool } from "./day";
import { FeedbackTool } from "./feedback";
import { Gauges } from "./gauges";
import { LearnTool } from "./learn";
import { Sheet } from "./sheet";

export const screens: SystemScreens<"niyala"> = {
  Gauges,
  Sheet,
  EntryOdds,
  Price,
  tools: { cast: CastTool, feedback: FeedbackTool, tweaks: TweaksTool, day: DayTool, learn: LearnTool },
};
