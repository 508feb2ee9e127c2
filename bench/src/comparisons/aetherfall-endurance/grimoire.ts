import { type Forecast, forecast } from "@grimoire/engine";
import { endurance } from "@grimoire/engine/aetherfall";
import type { WildCast } from "../../wild-cast.ts";

export function work(input: WildCast): Forecast {
  return forecast(endurance, input);
}
