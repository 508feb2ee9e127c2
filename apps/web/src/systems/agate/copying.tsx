import { timeText } from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { useOdds, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { SpellPicker, usePickedSpell } from "@/features/simulator/spell-picker";
import { Figure, Figures } from "@/ui/figures";
import { plural, signed } from "@/ui/format";
import { Loaded } from "@/ui/notices";
import { OddsStrip } from "@/ui/odds-strip";
import { type Approach, DifficultyField, Needs, useKeyed } from "./approach";
import { withDifficulty } from "./cast";
import { CheckSums, MakeCheck, StandInDice } from "./check";

const GROUPS = ["Corrupt, to copy again", "Ready to copy", "Out of reach", "Already in the book"] as const;

export function Copying(): ReactNode {
  const caster = useCaster("agate");
  const picked = usePickedSpell("agate", "keep-till-called");
  const { spell, entries } = picked;
  const [approach, setApproach] = useKeyed<Approach>("copying.approach", spell.id, {});
  const options = { spell, ...approach };
  const odds = useOdds(caster, "copy", options);
  const shelf = useView(caster, "shelf", { spells: entries }).data;

  function groupOf({ id }: { id: string }): string {
    const { page, refusals } = shelf?.find((each) => each.id === id) ?? {};
    if (page) return GROUPS[page.corrupt ? 0 : 3];
    return GROUPS[refusals?.copy.length === 0 ? 1 : 2];
  }

  return (
    <section aria-label="Copy a Working" className="stack">
      <h2 className="-mb-2">Copy a Working</h2>
      <SpellPicker picked={picked} first={GROUPS} nameOf={withDifficulty} groupOf={groupOf} />
      <DifficultyField spell={spell} value={approach} onChange={setApproach} />
      <Needs spell={spell} value={approach} onChange={setApproach} />
      <Loaded query={odds}>
        {({ preview: { check, periods, minutes, backlash }, measures: { result, strain } }) => (
          <div className="stack gap-3">
            <CheckSums check={check} />
            <OddsStrip bands={result.bands.filter(({ chance, value }) => chance > 0 || value === "clean")} />
            <Figures>
              <Figure label={plural(periods, "Period")}>{timeText(minutes)}</Figure>
              <Figure label="Average Strain">{signed(strain.mean)}</Figure>
              <Figure label="Backlash, if any">
                <span className="capitalize">{backlash.severity}</span>
              </Figure>
            </Figures>
            <StandInDice thrown={check.throw} />
          </div>
        )}
      </Loaded>
      <MakeCheck procedure="copy" options={options} primary disabled={odds.data?.status === "refused"}>
        {`Copy ${spell.name}`}
      </MakeCheck>
    </section>
  );
}
