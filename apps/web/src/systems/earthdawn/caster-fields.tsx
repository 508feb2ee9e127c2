import { HIGHEST_CIRCLE, REGION_LABELS, REGIONS } from "@grimoire/engine/earthdawn";
import type { ReactNode } from "react";
import { useCaster } from "@/features/casters/use-caster";
import { ChoiceField, labelled } from "@/ui/fields";
import { NumberField } from "@/ui/number-field";

const CASTER_NUMBERS = {
  circle: {
    label: "Circle",
    min: 1,
    max: HIGHEST_CIRCLE,
    reason: "The game has no other Circles, so no method works outside them.",
  },
  perceptionStep: { label: "Perception step", min: 1, max: 100 },
  willpowerStep: { label: "Willpower step", min: 1, max: 100 },
  spellDefense: { label: "Own Spell Defense", min: 1, max: 500 },
  mysticArmor: { label: "Own Mystic Armor", min: 0, max: 200 },
  recoveryTests: { label: "Recovery Tests a day", min: 0, max: 12 },
  recoveryTestsUsed: { label: "Recovery Tests used", min: 0, max: 12 },
  damage: { label: "Damage and Strain", min: 0, max: 1_000_000 },
  horrorMarks: { label: "Horror marks", min: 0, max: 1_000_000 },
};

const TARGET_NUMBERS = {
  spellDefense: { label: "Target's Spell Defense", min: 1, max: 500 },
  physicalArmor: { label: "Their Physical Armor", min: 0, max: 200 },
  metalArmor: { label: "Of which metal", min: 0, max: 200 },
  mysticArmor: { label: "Their Mystic Armor", min: 0, max: 200 },
};

export function CasterField({ field }: { field: keyof typeof CASTER_NUMBERS }): ReactNode {
  const { sheet, editCaster } = useCaster("earthdawn");
  const shown = CASTER_NUMBERS[field];
  return (
    <NumberField
      {...shown}
      value={sheet.caster[field]}
      onChange={(value) => editCaster(`Changed ${shown.label}`, { [field]: value })}
    />
  );
}

export function TargetField({ field }: { field: keyof typeof TARGET_NUMBERS }): ReactNode {
  const { sheet, edit } = useCaster("earthdawn");
  return (
    <NumberField
      {...TARGET_NUMBERS[field]}
      value={sheet.target[field]}
      onChange={(value) => edit("Changed the target", { target: { ...sheet.target, [field]: value } })}
    />
  );
}

export function RegionField(): ReactNode {
  const { sheet, edit } = useCaster("earthdawn");
  return (
    <ChoiceField
      label="Astral space here is"
      value={sheet.region}
      options={labelled(REGIONS, REGION_LABELS)}
      onChange={(region) => edit("Changed the region", { region })}
    />
  );
}
