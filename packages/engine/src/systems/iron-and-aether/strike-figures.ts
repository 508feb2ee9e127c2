import { share } from "../../core/measures.ts";
import { formatDice } from "./format.ts";
import type { PortalFigures } from "./portal.ts";
import type { Saver } from "./saves.ts";
import type { Strike } from "./strike.ts";
import { defenceOf, finalDamage } from "./target.ts";

export interface TargetFigures {
  name: string;
  defence: number;
  /** The exact mean of its final damage, and the chance that any gets through. */
  meanDamage: number;
  hurt: number;
  /** Its save, with the chances once that is rolled. */
  save: (Saver & { dice: string }) | null;
}

export interface StrikeFigures {
  damage: string | null;
  targets: TargetFigures[];
  portal: PortalFigures | null;
}

export function figuresOf({ charge, targets, names, pool, damage, saving, portal }: Strike): StrikeFigures {
  const { values = [], chances = [] } = damage?.distribution() ?? {};
  const each = targets.map((target, index): TargetFigures => {
    const saver = saving?.savers[index];
    const defence = defenceOf(target, charge.damage?.reducedBy ?? "nothing");
    const exposed = charge.damage?.lands === "unless-saved" ? 1 - (saver?.chances.success ?? 0) : 1;
    const weights = { mean: 0, hurt: 0, unhurt: 0 };
    values.forEach((rolled, at) => {
      const dealt = finalDamage(rolled, defence, target.resistance);
      weights.mean += dealt * (chances[at] as number);
      weights[dealt > 0 ? "hurt" : "unhurt"] += chances[at] as number;
    });
    return {
      name: names[index] as string,
      defence,
      meanDamage: weights.mean * exposed,
      hurt: share(weights.hurt, weights.unhurt) * exposed,
      save: saver ? { ...saver, dice: formatDice(saver.pool) } : null,
    };
  });
  return { damage: pool && formatDice(pool), targets: each, portal: portal?.figures ?? null };
}
