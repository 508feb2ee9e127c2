import { castingDifficultyOf } from "@grimoire/engine/earthdawn";
import type { ReactNode } from "react";
import { useOutlooks, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Figure, Figures, Parts } from "@/ui/figures";
import { formatAmount, formatChance } from "@/ui/format";
import { Loaded, Refusals } from "@/ui/notices";
import { OddsStrip } from "@/ui/odds-strip";
import { TargetField } from "./caster-fields";
import { formatMean, stepText } from "./figures";
import { Lasts } from "./rounds";
import type { Spell } from "./spell-choice";
import { RankField } from "./talent-fields";

export function EntryOdds({ entry }: { entry: Spell }): ReactNode {
  const caster = useCaster("earthdawn");
  const { data, error } = useOutlooks(caster, [entry]);
  const worked = useView(caster, "workedSpell", { spell: entry }).data;
  const { against } = castingDifficultyOf(entry);
  return (
    <>
      <Loaded query={{ data: data?.[entry.id], error }}>
        {({ bands, chance, cost, effect, modifiers, refusals }) => (
          <div className="stack gap-4">
            <div>
              <p className="font-serif text-xl font-semibold">
                Works <span className="text-accent">{formatChance(chance)}</span>
              </p>
              <Parts parts={modifiers} />
            </div>
            <OddsStrip bands={bands} />
            <Figures>
              {cost !== null && <Figure label="Average rounds">{formatMean(cost)}</Figure>}
              {worked && <Lasts of={worked.duration} />}
              {worked?.effect && <Figure label="Effect Test">{stepText(worked.effect.step)}</Figure>}
              {effect !== null && <Figure label="Average damage">{formatAmount(effect)}</Figure>}
              {worked && <Figure label="To learn or dispel">{worked.learningDifficulty}</Figure>}
            </Figures>
            <Refusals of={refusals} />
          </div>
        )}
      </Loaded>
      <div className="fields border-t border-rule pt-3">
        <RankField talent="spellcasting" />
        {(against === "target" || against === "asked") && <TargetField field="spellDefense" />}
      </div>
    </>
  );
}
