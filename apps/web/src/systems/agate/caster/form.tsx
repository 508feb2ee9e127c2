import { type Caster, MOST_TALLY, SCHOOL_LABELS, SCHOOLS, SKILLS } from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { Fold, TextField } from "@/ui/fields";
import { BasisBadge } from "@/ui/notices";
import { NumberField, OptionalNumberField } from "@/ui/number-field";
import { type CasterProps, ExtraField, MethodField, RankField } from "./fields";
import { SituationFields } from "./situation";
import { Traits } from "./traits";

function BySchool({
  suffix = "",
  value,
  onChange,
}: {
  suffix?: string;
  value: Caster["specialties"];
  onChange(value: Caster["specialties"]): void;
}): ReactNode {
  return (
    <div className="fields">
      {SCHOOLS.map((school) => (
        <NumberField
          key={school}
          label={SCHOOL_LABELS[school] + suffix}
          min={0}
          max={30}
          value={value[school] ?? 0}
          onChange={(rank) => onChange({ ...value, [school]: rank })}
        />
      ))}
    </div>
  );
}

export function CasterForm(props: CasterProps): ReactNode {
  const { caster, onChange } = props;
  const { extra } = caster;
  const mage = caster.method === "inscribed";
  return (
    <>
      <TextField
        label="Name"
        required
        maxLength={60}
        value={caster.name}
        onChange={(name) => onChange("Renamed", { name })}
      />
      <MethodField {...props} />
      <div className="fields">
        {SKILLS.map((skill) => (
          <RankField key={skill} {...props} skill={skill} />
        ))}
        <NumberField
          label="Renown"
          min={0}
          max={MOST_TALLY}
          value={caster.renown}
          onChange={(renown) => onChange("Changed Renown", { renown })}
        />
        <OptionalNumberField
          label="Strain cap"
          min={0}
          max={MOST_TALLY}
          placeholder="none"
          value={caster.strainCap ?? undefined}
          onChange={(cap) => onChange("Changed the Strain cap", { strainCap: cap ?? null })}
        />
        {mage && <ExtraField {...props} of="preparedCapacity" />}
      </div>
      <SituationFields {...props} />
      <p className="text-sm text-soft">
        <BasisBadge basis="stand-in" /> The game gives no Strain cap, and no figures for most Feats, Rooms and ley
        lines. Type in your table's.
      </p>
      <Fold title="Specialties" startOpen={mage}>
        <BySchool
          value={caster.specialties}
          onChange={(specialties) => onChange("Changed Specialties", { specialties })}
        />
      </Fold>
      {mage && (
        <Fold title="Technique Feats" note="added when prepared">
          <BySchool
            suffix=" Technique"
            value={extra.technique}
            onChange={(technique) => onChange("Changed Techniques", { extra: { ...extra, technique } })}
          />
        </Fold>
      )}
      <Traits {...props} />
    </>
  );
}
