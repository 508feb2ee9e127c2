import { type ReactNode, useState } from "react";
import { useEntries, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { labelled, ManyField, SelectField } from "@/ui/fields";
import { plural } from "@/ui/format";
import { Gauge } from "@/ui/gauge";
import { Loaded, Refusals } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { RuleLink } from "@/ui/rule-link";
import { useSetting } from "@/ui/setting";
import { PricedChange } from "./clock";
import { isLearned } from "./spell-choice";
import { TALENT_LABELS, TALENTS, type TalentKey } from "./talent-fields";

export function StartingSpells(): ReactNode {
  const inUse = useCaster("earthdawn");
  const { caster } = inUse.sheet;
  const [ids, setIds] = useState<string[]>([]);
  const open = useEntries("earthdawn").filter(
    (spell) => spell.discipline === caster.discipline && !isLearned(spell, caster),
  );
  const spells = open.filter(({ id }) => ids.includes(id));
  const circles = [...new Set(open.map(({ circle }) => circle))].sort((a, b) => a - b);
  return (
    <>
      <div>
        <h2>Starting spells</h2>
        <p className="reading leading-snug text-soft">
          You have a <RuleLink rule="ED-28">Spell Point</RuleLink> for each Perception step. Any left over are lost.
        </p>
      </div>
      <Loaded query={useView(inUse, "spellPoints", { spells })}>
        {({ points, left, refusals }) => (
          <div className="sticky top-0 z-10 grid gap-2 bg-paper py-2">
            <Gauge label="Spell Points" value={points} after={left} max={points} warn={left < 0} />
            <Refusals of={refusals} />
          </div>
        )}
      </Loaded>
      {circles.map((circle) => (
        <ManyField
          key={circle}
          label={`Circle ${circle}, ${plural(circle, "point")} each`}
          value={ids}
          options={open.filter((spell) => spell.circle === circle).map(({ id, name }) => ({ value: id, label: name }))}
          onChange={setIds}
        />
      ))}
      <Act
        system="earthdawn"
        procedure="chooseStartingSpells"
        options={{ spells }}
        primary
        disabled={spells.length === 0}
      >
        {spells.length > 0 ? `Start with ${plural(spells.length, "spell")}` : "Pick your starting spells"}
      </Act>
    </>
  );
}

export function BuyTalent(): ReactNode {
  const [talent, setTalent] = useSetting<TalentKey>("buyTalent.talent", "willforce");
  const [rank, setRank] = useSetting("buyTalent.rank", 1);
  return (
    <>
      <p className="text-sm text-soft">
        <RuleLink rule="ED-26">Willforce</RuleLink> opens at Fourth Circle. Another Discipline's{" "}
        <RuleLink rule="ED-22">weaving talent</RuleLink> opens its spells. Legend Points are left to you.
      </p>
      <div className="fields">
        <SelectField label="Talent" value={talent} options={labelled(TALENTS, TALENT_LABELS)} onChange={setTalent} />
        <NumberField label="New rank" min={1} max={50} value={rank} onChange={setRank} />
      </div>
      <PricedChange procedure="buyTalent" options={{ talent, rank }}>
        {`Buy ${TALENT_LABELS[talent]} at Rank ${rank}`}
      </PricedChange>
    </>
  );
}
