import { type Itemised, itemise, type Part } from "../../core/procedure.ts";
import type { Caster } from "./caster.ts";
import type { Scene } from "./sheet.ts";
import { bandPenalties } from "./tracks.ts";
import { signed } from "./vocabulary.ts";

function typed(target: number): Itemised {
  return itemise([{ label: "Typed target", value: target, rule: "AF-R4" }]);
}

function formula({ attributes: { PW }, skill }: Caster): Part {
  return { label: `Skill ${skill} at PW ${signed(PW)}`, value: (10 + PW) * skill + 30, rule: "AF-P2" };
}

/** The one figure that sets wild distance, margin, hard cap and suppression (AF-R3). */
export function castingTarget({ caster, area, switches }: Scene, modifier = 0, base?: number): Itemised {
  if (caster.target !== null) return typed(caster.target);
  return itemise([
    base === undefined ? formula(caster) : { label: "From skill and PW", value: base, rule: "AF-P2" },
    { label: "Wild path", value: caster.path === "wild" ? 10 : 0, rule: "AF-27" },
    ...bandPenalties(caster),
    { label: "Area balance", value: switches.balanceMovesTarget ? 2 * area.balance : 0, rule: "AF-P14" },
    { label: "Situation", value: modifier, rule: "AF-R3" },
  ]);
}

export function concentrationTarget(caster: Caster, modifier = 0): Itemised {
  const { PW } = caster.attributes;
  return itemise([
    { label: `PW ${signed(PW)}`, value: (PW + 4) * 10, rule: "AF-63" },
    ...bandPenalties(caster),
    { label: "Situation", value: modifier, rule: "AF-S7" },
  ]);
}

/** AF-R35 */
export function learningTarget(caster: Caster): Itemised {
  return caster.target === null ? itemise([formula(caster)]) : typed(caster.target);
}
