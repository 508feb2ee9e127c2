import { SLOT_LABELS, type Slot } from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { Fold } from "@/ui/fields";
import { formatChance } from "@/ui/format";
import { Loaded } from "@/ui/notices";
import { OddsStrip } from "@/ui/odds-strip";
import { useSetting } from "@/ui/setting";
import { type Approach, SkillField } from "./approach";
import { CheckSums, MakeCheck, StandInDice } from "./check";

const TESTS = {
  concentration: { cause: "damage", label: "Check after damage" },
  focus: { cause: "round", label: "Check for a new round" },
} as const;

function Held({ slot }: { slot: Slot }): ReactNode {
  const caster = useCaster("agate");
  const { method, [slot]: held } = caster.sheet.caster;
  const [approach, setApproach] = useSetting<Approach>(`held.${slot}`, {});
  const { cause, label } = TESTS[slot];
  const options = { cause, skill: approach.skill };
  const odds = useOdds(caster, "spellCheck", held ? options : undefined);
  if (!held) return null;
  const kept = odds.data?.status === "done" && `holds ${formatChance(odds.data.measures.kept.chance)}`;
  return (
    <Fold title={`${SLOT_LABELS[slot]}: ${held.name}`} note={kept}>
      <Loaded query={odds}>
        {({ preview: { check }, measures }) => (
          <>
            <CheckSums check={check} />
            <OddsStrip bands={measures.degree.bands} />
            <StandInDice thrown={check.throw} />
          </>
        )}
      </Loaded>
      <SkillField method={method} school={held.school} value={approach} onChange={setApproach} />
      <MakeCheck procedure="spellCheck" options={options}>
        {label}
      </MakeCheck>
      <Act system="agate" procedure="letGo" options={{ slot }}>
        {`Let ${held.name} go`}
      </Act>
    </Fold>
  );
}

/** The Workings in the caster's two slots, each with the Spell Check that keeps it there. */
export function Sustained(): ReactNode {
  return (
    <>
      <Held slot="concentration" />
      <Held slot="focus" />
    </>
  );
}
