import { CASTER_LABELS, type CastingMethod, type Skill } from "@grimoire/engine/agate";
import { capitalised } from "@/ui/format";

export const SKILL_OF_METHOD: Record<CastingMethod, Skill> = {
  improvised: "affinity",
  inscribed: "erudition",
  sympathetic: "lore",
};

export function kindOf(method: CastingMethod): string {
  return capitalised(CASTER_LABELS[method]);
}
