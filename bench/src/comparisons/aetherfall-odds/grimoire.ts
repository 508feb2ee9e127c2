import { odds } from "@grimoire/engine";
import { cast } from "@grimoire/engine/aetherfall";
import type { WildCast } from "../../wild-cast.ts";
import { measures } from "../../wild-measures.ts";

export function work(casts: WildCast[]): unknown[] {
  return casts.map((input) => odds(cast, input, { measures }));
}
