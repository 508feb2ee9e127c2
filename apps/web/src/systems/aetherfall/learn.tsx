import {
  QUEST_LABELS,
  QUESTS,
  type Quest,
  SCHOOLS,
  type School,
  SOURCE_LABELS,
  SOURCES,
  type Source,
} from "@grimoire/engine/aetherfall";
import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { SpellPicker, usePickedSpell } from "@/features/simulator/spell-picker";
import { Workbench } from "@/features/simulator/workbench";
import { CheckField, ChoiceField, Fold, labelled, SelectField } from "@/ui/fields";
import { Figure, Figures, Sum } from "@/ui/figures";
import { plural } from "@/ui/format";
import { Loaded, Notice } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { OddsStrip } from "@/ui/odds-strip";
import { RuleLink } from "@/ui/rule-link";
import { useSetting } from "@/ui/setting";
import { Sheet } from "./sheet";

function XpField(): ReactNode {
  const { sheet, editCaster } = useCaster("aetherfall");
  return (
    <NumberField
      label="XP in hand"
      min={0}
      max={100_000}
      value={sheet.caster.xp}
      onChange={(xp) => editCaster("Changed XP", { xp })}
    />
  );
}

function Study(): ReactNode {
  const caster = useCaster("aetherfall");
  const picked = usePickedSpell("aetherfall", "anchor");
  const [study, setStudy] = useSetting("study", { source: "mentor" as Source, days: 7, misread: false });
  const options = { spell: picked.spell, ...study };
  const odds = useOdds(caster, "learnSpell", options);
  return (
    <>
      <h2>Study a new spell</h2>
      <SpellPicker picked={picked} groupOf={({ school }) => school} />
      <ChoiceField
        label="Source"
        value={study.source}
        options={labelled(SOURCES, SOURCE_LABELS)}
        onChange={(source) => setStudy({ ...study, source })}
      />
      {study.source === "find" && (
        <CheckField
          label="The GM rules that it was misread"
          hint="Its first cast will misfire."
          value={study.misread}
          onChange={(misread) => setStudy({ ...study, misread })}
        />
      )}
      <div className="fields">
        <NumberField
          label="Days of study"
          min={0}
          max={365}
          value={study.days}
          onChange={(days) => setStudy({ ...study, days })}
        />
        <XpField />
      </div>
      <Loaded query={odds}>
        {({ measures, preview }) => (
          <>
            <Sum label="Target" of={preview.target} />
            <OddsStrip bands={measures.result.bands} />
            <Figures>
              <Figure label="Success costs">{preview.successXp} XP</Figure>
              <Figure label="Failure costs">{preview.failureXp} XP</Figure>
            </Figures>
          </>
        )}
      </Loaded>
      <Act
        system="aetherfall"
        procedure="learnSpell"
        options={options}
        primary
        dice
        disabled={odds.data?.status === "refused"}
      >
        {`Study ${picked.spell.name}`}
      </Act>
    </>
  );
}

function NewSchool(): ReactNode {
  const caster = useCaster("aetherfall");
  const [school, setSchool] = useSetting<School>(
    "newSchool.school",
    SCHOOLS.find((name) => !caster.sheet.caster.schools.includes(name)) ?? SCHOOLS[0],
  );
  const [quest, setQuest] = useSetting<Quest>("newSchool.quest", QUESTS[0]);
  const odds = useOdds(caster, "learnSchool", { school, quest });
  return (
    <>
      <h2>Win a new school</h2>
      <ChoiceField label="School" value={school} options={labelled(SCHOOLS)} onChange={setSchool} />
      <SelectField
        label="The quest that opened it"
        value={quest}
        options={labelled(QUESTS, QUEST_LABELS)}
        onChange={setQuest}
      />
      <div className="fields">
        <XpField />
      </div>
      <Loaded query={odds}>
        {({ preview }) => (
          <Act system="aetherfall" procedure="learnSchool" options={{ school, quest }} primary>
            {`Gain ${school} for ${preview.xp} XP`}
          </Act>
        )}
      </Loaded>
    </>
  );
}

function Creation(): ReactNode {
  const caster = useCaster("aetherfall");
  const [skillPoints, setSkillPoints] = useSetting("creation.skillPoints", 0);
  return (
    <>
      <Sheet />
      {caster.sheet.caster.path === "scholarly" && (
        <div className="fields">
          <NumberField label="Points for spells" min={0} max={10_000} value={skillPoints} onChange={setSkillPoints} />
        </div>
      )}
      <Loaded query={useOdds(caster, "create", { skillPoints })}>
        {({ preview }) => (
          <Notice>
            <RuleLink rule="AF-22">A legal starting caster</RuleLink>, with{" "}
            {preview.schools > 0
              ? plural(preview.schools, "school")
              : `${plural(preview.spells, "free spell")} and ${plural(preview.skillPoints, "skill point")} spent on more`}
            .
          </Notice>
        )}
      </Loaded>
    </>
  );
}

export function LearnTool(): ReactNode {
  const { sheet } = useCaster("aetherfall");
  return (
    <Workbench system="aetherfall">
      {sheet.caster.path === "wild" ? <NewSchool /> : <Study />}
      <Fold title="Make a starting caster">
        <Creation />
      </Fold>
    </Workbench>
  );
}
