import { type Caster, METHODS, SKILL_LABELS, type Skill } from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { ChoiceField } from "@/ui/fields";
import { NumberField } from "@/ui/number-field";
import { kindOf, SKILL_OF_METHOD } from "./method";

/** These edit the caster in use, and also each of the others in a Circle. */
export interface CasterProps {
  caster: Caster;
  onChange(title: string, patch: Partial<Caster>): void;
}

export function MethodField({ caster, onChange }: CasterProps): ReactNode {
  return (
    <ChoiceField
      label="Method"
      value={caster.method}
      options={METHODS.map((value) => ({ value, label: kindOf(value) }))}
      onChange={(method) => onChange("Changed Method", { method })}
    />
  );
}

export function RankField({
  caster,
  onChange,
  skill = SKILL_OF_METHOD[caster.method],
}: CasterProps & { skill?: Skill }): ReactNode {
  const label = SKILL_LABELS[skill];
  return (
    <NumberField
      label={label}
      min={0}
      max={30}
      value={caster.skills[skill]}
      onChange={(rank) => onChange(`Changed ${label}`, { skills: { ...caster.skills, [skill]: rank } })}
    />
  );
}

const EXTRAS = {
  boons: { label: "Other Boons", min: 0, max: 30 },
  hindrances: { label: "Hindrances", min: 0, max: 30 },
  effectiveRank: { label: "Extra Effective Rank", min: -30, max: 30 },
  preparedCapacity: { label: "Extra Prepared", min: 0, max: 100 },
};

export function ExtraField({ caster, onChange, of }: CasterProps & { of: keyof typeof EXTRAS }): ReactNode {
  return (
    <NumberField
      {...EXTRAS[of]}
      value={caster.extra[of]}
      onChange={(value) => onChange(`Changed ${EXTRAS[of].label}`, { extra: { ...caster.extra, [of]: value } })}
    />
  );
}
