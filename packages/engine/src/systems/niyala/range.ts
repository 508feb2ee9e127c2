import type { Part } from "../../core/procedure.ts";
import { counted } from "../../core/wording.ts";
import type { RangePenalty } from "./vocabulary.ts";

const STEPS = [3, 5, 7, 10, 15, 20];

/** NI-P6 */
function speedRange(yards: number): number {
  if (yards <= 2) return 0;
  let step = 0;
  while ((STEPS[step % STEPS.length] as number) * 10 ** Math.floor(step / STEPS.length) < yards) step++;
  return -1 - step;
}

/** The penalty for a distance, less the reach of any conduit. NI-74, NI-R9 */
export function rangePart(penalty: RangePenalty, distance: number, reach: number): Part {
  // Rounding to thousandths first keeps 4.4 - 1.4 from counting as 4 yards.
  const yards = Math.max(0, Math.ceil(Math.round((distance - reach) * 1000) / 1000));
  const label = `Range, ${counted(distance, "yard")}${reach > 0 ? ` less reach ${reach}` : ""}`;
  if (penalty === "speed-range") return { label, value: speedRange(yards), rule: "NI-P6" };
  return { label, value: penalty === "per-yard" ? 0 - yards : 0, rule: "NI-P5" };
}
