import { baseSkill, DISCIPLINE_LABELS, TRUNKS, type Trunk, trunkLabel, tweakSlots } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { SpellPicker, usePickedSpell } from "@/features/simulator/spell-picker";
import { Workbench } from "@/features/simulator/workbench";
import { SelectField } from "@/ui/fields";
import { plural } from "@/ui/format";
import { BasisBadge } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";
import { Attune } from "./attune";
import { KnownSpells, Quality } from "./sheet";

const SOURCES = [
  { value: "teacher", label: "A teacher" },
  { value: "self-study", label: "Study alone" },
  { value: "nothing", label: "Neither" },
] as const;

function Study(): ReactNode {
  const { caster } = useCaster("niyala").sheet;
  const picked = usePickedSpell("niyala", "control-fire");
  const [level, setLevel] = useSetting("study.level", 3);
  const [from, setFrom] = useSetting<(typeof SOURCES)[number]["value"]>("study.from", "teacher");
  const [trunk, setTrunk] = useSetting<Trunk>("study.trunk", "metamagic");
  return (
    <>
      <SpellPicker picked={picked} groupOf={({ discipline }) => DISCIPLINE_LABELS[discipline]} />
      <div className="fields">
        <NumberField
          label="Level"
          min={-100}
          max={100}
          value={level}
          onChange={setLevel}
          hint={`Skill ${baseSkill(caster) + level}, ${plural(tweakSlots(level), "slot")}`}
        />
        <SelectField label="Learned from" value={from} options={SOURCES} onChange={setFrom} />
      </div>
      <Act system="niyala" procedure="learn" options={{ spell: picked.spell, level, from }}>
        {`Learn ${picked.spell.name}`}
      </Act>
      <div className="flex flex-wrap items-end gap-2">
        <SelectField
          label="Or a trunk skill"
          value={trunk}
          options={TRUNKS.map((value) => ({ value, label: trunkLabel(value) }))}
          onChange={setTrunk}
        />
        <Act system="niyala" procedure="learn" options={{ trunk, level, from }} title={`Learn ${trunkLabel(trunk)}`}>
          Learn the trunk
        </Act>
      </div>
      <p className="text-sm text-soft">
        <BasisBadge basis="stand-in" /> The game gives no prices for these skills, so levels are typed in.
      </p>
      <KnownSpells />
    </>
  );
}

export function LearnTool(): ReactNode {
  const parts = { "Learn a spell": <Study />, "Attune a conduit": <Attune />, "The Spellcaster quality": <Quality /> };
  return (
    <Workbench system="niyala">
      {Object.entries(parts).map(([heading, part]) => (
        <section key={heading} aria-label={heading} className="stack mb-4 gap-3">
          <h2>{heading}</h2>
          {part}
        </section>
      ))}
    </Workbench>
  );
}
