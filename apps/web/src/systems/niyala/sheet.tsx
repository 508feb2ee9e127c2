import { DISCIPLINE_LABELS, DISCIPLINES, trunkLabel } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Fold, labelled, ManyField, TextField } from "@/ui/fields";
import { Sum } from "@/ui/figures";
import { signed } from "@/ui/format";
import { Loaded } from "@/ui/notices";
import { NumberField, OptionalNumberField } from "@/ui/number-field";
import { CalamityFields } from "./calamity-fields";
import { ClockFields, ScoreField, SkillField, TallyField, TraitField } from "./caster-fields";
import { Hands, OwnConduit } from "./gear";
import { Removable } from "./removable";

const MOST_DISCIPLINES = 3;

/** The Spellcaster quality, its limitations and its price. */
export function Quality(): ReactNode {
  const inUse = useCaster("niyala");
  const { disciplines } = inUse.sheet.caster;
  const full = disciplines.length === MOST_DISCIPLINES;
  return (
    <div className="stack gap-3">
      <Loaded query={useView(inUse, "sheet", {})}>
        {({ spellcasterCost }) => <Sum label="Character points" of={spellcasterCost} />}
      </Loaded>
      <div className="flex flex-wrap gap-x-5">
        <TraitField of="manablooded" />
        <TraitField of="spellcaster" />
        <TraitField of="requiresConduit" />
      </div>
      <ManyField
        label="Limited to one, two or three disciplines (or pick none)"
        value={disciplines}
        options={labelled(DISCIPLINES, DISCIPLINE_LABELS).map((option) => ({
          ...option,
          disabled: full && !disciplines.includes(option.value),
        }))}
        onChange={(limit) => inUse.editCaster("Changed disciplines", { disciplines: limit })}
      />
    </div>
  );
}

export function KnownSpells(): ReactNode {
  const { sheet, editCaster } = useCaster("niyala");
  const { spells, trunks, defaultLevel } = sheet.caster;
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(12rem,1fr))] gap-3">
      <OptionalNumberField
        label="Level in unlisted spells"
        min={-100}
        max={100}
        placeholder="not known"
        hint="Leave it empty to know only those listed."
        value={defaultLevel ?? undefined}
        onChange={(level) => editCaster("Changed the usual level", { defaultLevel: level ?? null })}
      />
      {spells.map((spell) => (
        <Removable
          key={spell.id}
          label={`Unlist ${spell.name}`}
          onRemove={() => editCaster(`Unlisted ${spell.name}`, { spells: spells.filter((other) => other !== spell) })}
        >
          <SkillField spell={spell} label={`Skill with ${spell.name}`} />
        </Removable>
      ))}
      {trunks.map(({ trunk, level }, index) => (
        <Removable
          key={trunk}
          label={`Unlist ${trunkLabel(trunk)}`}
          onRemove={() => editCaster(`Unlisted ${trunkLabel(trunk)}`, { trunks: trunks.toSpliced(index, 1) })}
        >
          <NumberField
            label={trunkLabel(trunk)}
            min={-100}
            max={100}
            hint={`Trunk skill at ${signed(level)}`}
            value={level}
            onChange={(now) =>
              editCaster("Changed a trunk skill", { trunks: trunks.with(index, { trunk, level: now }) })
            }
          />
        </Removable>
      ))}
    </div>
  );
}

const SCORES = [
  "iq",
  "will",
  "perception",
  "maxHp",
  "injury",
  "susceptibility",
  "unarmedSkill",
  "missileSkill",
] as const;

export function Sheet(): ReactNode {
  const { sheet, editCaster } = useCaster("niyala");
  return (
    <>
      <TextField label="Name" required value={sheet.caster.name} onChange={(name) => editCaster("Renamed", { name })} />
      <div className="fields">
        {SCORES.map((score) => (
          <ScoreField key={score} of={score} />
        ))}
        <TallyField />
        <ScoreField of="threshold" />
        <ScoreField of="recovery" />
        <ClockFields />
      </div>
      <div className="flex flex-wrap gap-x-5">
        <TraitField of="selaphae" />
        <TraitField of="bareHand" />
        <TraitField of="dead" />
      </div>
      <KnownSpells />
      <Fold title="Spellcaster quality">
        <Quality />
      </Fold>
      <Fold title="Conduit and materials" note={sheet.caster.conduit?.name}>
        <OwnConduit />
        <Hands />
      </Fold>
      <Fold title="Standing calamities">
        <CalamityFields />
      </Fold>
    </>
  );
}
