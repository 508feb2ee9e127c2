import type { Weighed } from "@grimoire/engine";
import { type CastPreview, type cast, type Resister, spanText } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Figure, Figures, MeasureFigure, Sum } from "@/ui/figures";
import { formatChance, plural } from "@/ui/format";
import { Loaded, Notice } from "@/ui/notices";
import { OddsStrip } from "@/ui/odds-strip";
import type { SystemScreens } from "../contract";
import { PaymentGauge } from "./calamity";
import { TallyField } from "./caster-fields";
import { FormChips } from "./form-picker";
import { AttemptFields } from "./situation";
import { type Spell, useAttempt } from "./use-attempt";

const list = new Intl.ListFormat("en-GB");

/** Subjects who roll against the same terms share a line. */
export function Resisters({ of }: { of: readonly Resister[] }): ReactNode {
  const terms = of.map(({ target }) => JSON.stringify(target));
  return of.map(({ name, target }, index) => {
    const alike = terms.filter((each) => each === terms[index]).length;
    if (terms.indexOf(terms[index] ?? "") < index) return null;
    return <Sum key={name} label={alike > 1 ? `${alike} subjects resist at` : `${name} resists at`} of={target} />;
  });
}

/** What a cast would end or abandon. */
export function Losses({ of: { ends, abandons } }: { of: CastPreview }): ReactNode {
  if (ends.length === 0 && !abandons) return null;
  return (
    <Notice kind="caution">
      {abandons && <p>Casting this abandons {abandons}.</p>}
      {ends.length > 0 && <p>Casting this lets {list.format(ends)} end before the roll.</p>}
    </Notice>
  );
}

export function CastOdds({ odds }: { odds: Weighed<typeof cast> }): ReactNode {
  const { result, casts, takesEffect, affected, calamity } = odds.measures;
  const { skill, cost, gauge, resisters, attack, upkeep, duration, radius } = odds.preview;
  return (
    <div className="stack gap-4">
      <div>
        <Sum label="Effective skill" of={skill} />
        {attack && <Sum label="Attack at" of={attack} />}
        <Resisters of={resisters} />
      </div>
      <OddsStrip bands={result.bands.filter(({ chance }) => chance > 0)} method={odds} />
      <Figures>
        {casts.chance !== takesEffect.chance && <MeasureFigure of={casts} method={odds} />}
        <MeasureFigure of={takesEffect} method={odds} />
        {resisters.length > 1 && <MeasureFigure of={affected} label="Average affected" />}
        {calamity.chance > 0 && <MeasureFigure of={calamity} label="Calamity, overall" method={odds} warn />}
        {duration > 0 && <Figure label="Lasts">{spanText(duration)}</Figure>}
        {upkeep && <Figure label="Upkeep">{upkeep.total}</Figure>}
        {radius !== null && <Figure label="Radius">{plural(radius, "yard")}</Figure>}
      </Figures>
      <Sum label="Cost" of={cost} />
      <PaymentGauge label="If it is cast" of={gauge} />
      <Losses of={odds.preview} />
    </div>
  );
}

export function EntryOdds({ entry }: { entry: Spell }): ReactNode {
  const attempt = useAttempt(entry);
  const odds = useOdds(useCaster("niyala"), "cast", attempt.options);
  return (
    <>
      {entry.forms.length > 1 && <FormChips attempt={attempt} />}
      <Loaded query={odds}>{(found) => <CastOdds odds={found} />}</Loaded>
      <div className="border-t border-rule pt-3">
        <AttemptFields attempt={attempt}>
          <TallyField />
        </AttemptFields>
      </div>
    </>
  );
}

export const Price: SystemScreens<"niyala">["Price"] = ({ odds }) => {
  const { calamity } = odds.measures;
  if (calamity?.kind !== "chance" || calamity.chance === 0 || calamity.chance === 1) return null;
  return <span className="text-sm font-semibold text-danger">Calamity: {formatChance(calamity.chance, odds)}</span>;
};
