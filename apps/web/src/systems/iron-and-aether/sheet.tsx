import { ABILITIES, CASTING_ABILITIES } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { CheckField, ChoiceField, ManyField, TextField } from "@/ui/fields";
import { Figure, Figures } from "@/ui/figures";
import { Loaded } from "@/ui/notices";
import { NumberField, OptionalNumberField } from "@/ui/number-field";
import { RuleLink } from "@/ui/rule-link";
import { AbilityField, LevelField, optionsOf, PoolField } from "./fields";

const TYPED = [
  { key: "proficiency", label: "Arcane Power", max: 10, step: 1 },
  { key: "saveDr", label: "Arcane Save DR", max: 100_000, step: 0.5 },
  { key: "maxMana", label: "Maximum Mana", max: 100_000, step: 1 },
  { key: "maxHealth", label: "Maximum Health", max: 100_000, step: 0.5 },
] as const;
const SHIELDS = { none: "None", small: "Small", medium: "Medium", large: "Large" };
const WAIVERS = { gestures: "Gestures", sound: "Sound", armor: "The armor limit" };

/** What can stop a caster from casting at all. */
export function Hindrances(): ReactNode {
  const { sheet, editCaster } = useCaster("iron-and-aether");
  const { canGesture, canSound, hinderingArmor, shield, waived } = sheet.caster;
  return (
    <>
      <div className="grid sm:grid-cols-3">
        <CheckField
          label="Can gesture"
          value={canGesture}
          onChange={(can) => editCaster("Changed gestures", { canGesture: can })}
        />
        <CheckField
          label="Can make a sound"
          value={canSound}
          onChange={(can) => editCaster("Changed sound", { canSound: can })}
        />
        <CheckField
          label="Armor hinders DEX"
          value={hinderingArmor}
          onChange={(worn) => editCaster("Changed armor", { hinderingArmor: worn })}
        />
      </div>
      <ChoiceField
        label="Shield"
        value={shield}
        options={optionsOf(SHIELDS)}
        onChange={(size) => editCaster("Changed shield", { shield: size })}
      />
      <ManyField
        label="Waived by a feature or the GM"
        value={waived}
        options={optionsOf(WAIVERS)}
        onChange={(lifted) => editCaster("Changed what is waived", { waived: lifted })}
      />
    </>
  );
}

export function Sheet(): ReactNode {
  const inUse = useCaster("iron-and-aether");
  const { editCaster } = inUse;
  const { caster } = inUse.sheet;
  const view = useView(inUse, "sheet", {});
  const derived = view.data && { ...view.data, saveDr: view.data.saveDr.total };
  return (
    <>
      <TextField label="Name" required value={caster.name} onChange={(name) => editCaster("Renamed", { name })} />
      <div className="fields">
        <LevelField />
        {ABILITIES.map((ability) => (
          <AbilityField key={ability} ability={ability} />
        ))}
        <PoolField pool="mana" />
        <PoolField pool="health" />
        <NumberField
          label="Quick rests taken"
          min={0}
          max={2}
          value={caster.quickRests}
          onChange={(quickRests) => editCaster("Changed quick rests", { quickRests })}
        />
      </div>
      <ChoiceField
        label="Spellcasting ability"
        value={caster.castingAbility}
        options={CASTING_ABILITIES.map((value) => ({ value, label: value.toUpperCase() }))}
        onChange={(castingAbility) => editCaster("Changed spellcasting ability", { castingAbility })}
      />
      <CheckField
        label="An Arcanist"
        hint="Only an Arcanist adds their level to a Portal's accuracy."
        value={caster.arcanist}
        onChange={(arcanist) => editCaster("Changed class", { arcanist })}
      />
      <div>
        <div className="fields">
          {TYPED.map(({ key, label, max, step }) => (
            <OptionalNumberField
              key={key}
              label={label}
              min={0}
              max={max}
              step={step}
              placeholder={String(derived?.[key] ?? "")}
              from={derived?.[key]}
              value={caster[key]}
              onChange={(value) => editCaster(`Changed ${label}`, { [key]: value })}
            />
          ))}
        </div>
        <p className="mt-1.5 text-sm text-soft">
          These four follow <RuleLink rule="IA-R3">the 2023 edition's formulas</RuleLink> until you type your own.
        </p>
      </div>
      <Loaded query={view}>
        {({ defaultDamage, saves }) => (
          <Figures>
            <Figure label="Default damage">{defaultDamage}</Figure>
            {saves.map(({ label, dice }) => (
              <Figure key={label} label={label}>
                {dice}
              </Figure>
            ))}
          </Figures>
        )}
      </Loaded>
      <Hindrances />
    </>
  );
}
