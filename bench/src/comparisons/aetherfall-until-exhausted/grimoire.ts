import { type Forecast, forecast } from "@grimoire/engine";
import { untilExhausted } from "@grimoire/engine/aetherfall";
import type { Day } from "./comparison.ts";

export function work(day: Day): Forecast {
  return forecast(untilExhausted, day);
}
