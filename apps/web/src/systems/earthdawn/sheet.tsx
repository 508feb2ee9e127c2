import { DISCIPLINE_LABELS, DISCIPLINES } from "@grimoire/engine/earthdawn";
import { type ReactNode, useState } from "react";
import { useEntries, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { CheckField, ChoiceField, Fold, labelled, ManyField, TextField } from "@/ui/fields";
import { Figure, Figures } from "@/ui/figures";
import { BasisBadge, Loaded, Notice } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { RuleLink } from "@/ui/rule-link";
import { CasterField, RegionField, TargetField } from "./caster-fields";
import { stepText } from "./figures";
import { MatrixEditor } from "./matrices";
import { RankField, StepField, TALENTS } from "./talent-fields";

function Grimoire(): ReactNode {
  const { sheet, editCaster } = useCaster("earthdawn");
  const { grimoire } = sheet.caster;
  const entries = useEntries("earthdawn");
  const [discipline, setDiscipline] = useState(sheet.caster.discipline);
  const listed = entries.filter((entry) => entry.discipline === discipline);
  const circles = [...new Set(listed.map(({ circle }) => circle))].sort((a, b) => a - b);
  const gone = grimoire.filter(({ id }) => !entries.some((entry) => entry.id === id));
  const groups = [
    ...circles.map((circle) => ({
      label: `Circle ${circle}`,
      spells: listed.filter((entry) => entry.circle === circle),
    })),
    ...(gone.length > 0 ? [{ label: "No longer listed", spells: gone }] : []),
  ];
  const known = new Map([...grimoire, ...listed].map(({ id, name }) => [id, { id, name }]));
  return (
    <>
      <ChoiceField
        label="Show the spells of"
        value={discipline}
        options={labelled(DISCIPLINES, DISCIPLINE_LABELS)}
        onChange={setDiscipline}
      />
      {groups.map(({ label, spells }) => (
        <ManyField
          key={label}
          label={label}
          value={grimoire.map(({ id }) => id)}
          options={spells.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(ids) => editCaster("Changed the grimoire", { grimoire: ids.flatMap((id) => known.get(id) ?? []) })}
        />
      ))}
    </>
  );
}

function AttributeValue(): ReactNode {
  const caster = useCaster("earthdawn");
  const [value, setValue] = useState(16);
  return (
    <>
      <div className="fields">
        <NumberField label="Attribute value" min={1} max={297} value={value} onChange={setValue} />
      </div>
      <Loaded query={useView(caster, "attribute", { value })}>
        {({ step, spellDefense, mysticArmor, erratum }) => (
          <>
            <Figures>
              <Figure label="Step">{step}</Figure>
              <Figure label="Spell Defense, as Perception">{spellDefense ?? "Past the table"}</Figure>
              <Figure label="Mystic Armor, as Willpower">{mysticArmor ?? "Past the table"}</Figure>
            </Figures>
            {erratum && (
              <Notice kind="caution">
                {erratum.text} <RuleLink rule={erratum.rule} />
              </Notice>
            )}
            <div className="flex flex-wrap gap-2">
              <button
                type="button"
                className="btn"
                onClick={() =>
                  caster.editCaster("Changed Perception", {
                    perceptionStep: step,
                    ...(spellDefense !== null && { spellDefense }),
                  })
                }
              >
                Use as Perception
              </button>
              <button
                type="button"
                className="btn"
                onClick={() =>
                  caster.editCaster("Changed Willpower", {
                    willpowerStep: step,
                    ...(mysticArmor !== null && { mysticArmor }),
                  })
                }
              >
                Use as Willpower
              </button>
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}

export function Sheet(): ReactNode {
  const inUse = useCaster("earthdawn");
  const { editCaster } = inUse;
  const { caster } = inUse.sheet;
  return (
    <>
      <TextField label="Name" required value={caster.name} onChange={(name) => editCaster("Renamed", { name })} />
      <ChoiceField
        label="Discipline"
        value={caster.discipline}
        options={labelled(DISCIPLINES, DISCIPLINE_LABELS)}
        onChange={(discipline) => editCaster("Changed Discipline", { discipline })}
      />
      <div className="fields">
        <CasterField field="circle" />
        <CasterField field="perceptionStep" />
        <CasterField field="willpowerStep" />
        <CasterField field="spellDefense" />
        <CasterField field="mysticArmor" />
        <CasterField field="recoveryTests" />
        <CasterField field="recoveryTestsUsed" />
        <CasterField field="damage" />
        <CasterField field="horrorMarks" />
      </div>
      <p className="text-sm text-soft">
        Damage is only a running total. Wounds, and what a Horror mark brings, are{" "}
        <RuleLink rule="ED-S5">for the GM</RuleLink>. <BasisBadge basis="stand-in" />
      </p>
      <Loaded query={useView(inUse, "sheet", {})}>
        {({ spellcasting, weaving, effect, readMagic }) => (
          <Figures>
            {spellcasting && <Figure label="Spellcasting">{stepText(spellcasting)}</Figure>}
            {weaving.map(({ talent, step }) => (
              <Figure key={talent} label={talent}>
                {stepText(step)}
              </Figure>
            ))}
            <Figure label="Effect Tests">{stepText(effect)}</Figure>
            {readMagic && <Figure label="Read/Write Magic">{stepText(readMagic)}</Figure>}
          </Figures>
        )}
      </Loaded>
      <Fold title="Talents">
        <p className="text-sm text-soft">
          Rank 0 is a talent not yet bought. A typed step is used as it stands, as for a creature.
        </p>
        {TALENTS.map((talent) => (
          <div key={talent} className="grid max-w-sm grid-cols-2 gap-3">
            <RankField talent={talent} />
            <StepField talent={talent} />
          </div>
        ))}
      </Fold>
      <Fold title="Matrix kinds and ranks" note={caster.matrices.length}>
        <MatrixEditor />
      </Fold>
      <Fold title="Spells learned" note={caster.grimoire.length}>
        <div>
          <CheckField
            label="Starting Spell Points are spent"
            value={caster.startingSpellsChosen}
            onChange={(startingSpellsChosen) => editCaster("Changed Spell Points", { startingSpellsChosen })}
          />
          <CheckField
            label="Today's learning test is made"
            value={caster.studiedToday}
            onChange={(studiedToday) => editCaster("Changed today's study", { studiedToday })}
          />
        </div>
        <Grimoire />
      </Fold>
      <Fold title="Target and region">
        <div className="fields">
          <TargetField field="spellDefense" />
          <TargetField field="mysticArmor" />
          <TargetField field="physicalArmor" />
          <TargetField field="metalArmor" />
        </div>
        <RegionField />
      </Fold>
      <Fold title="Attribute value to step">
        <AttributeValue />
      </Fold>
    </>
  );
}
