import type { SystemScreens } from "../contract";
import { CastTool } from "./cast";
import { EntryOdds } from "./entry-odds";
import { Gauges } from "./gauges";
import { LearnTool } from "./learn";
import { EntryDetail, MethodsTool } from "./methods";
import { PlannerTool } from "./planner";
import { Sheet } from "./sheet";
import { StepsTool } from "./steps";

export const screens: SystemScreens<"earthdawn"> = {
  Gauges,
  Sheet,
  EntryOdds,
  EntryDetail,
  tools: { cast: CastTool, planner: PlannerTool, methods: MethodsTool, learn: LearnTool, steps: StepsTool },
};
