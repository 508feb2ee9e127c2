import { MOST_TALLY } from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { CheckField, ChoiceField } from "@/ui/fields";
import { NumberField } from "@/ui/number-field";
import { type CasterProps, ExtraField } from "./fields";

const POSSESSION = [
  { value: "held", label: "In hand" },
  { value: "away", label: "Elsewhere" },
  { value: "none", label: "None" },
] as const;

/** What changes from one cast to the next. */
export function SituationFields(props: CasterProps): ReactNode {
  const { caster, onChange } = props;
  return (
    <>
      <div className="fields">
        <NumberField
          label="Strain"
          min={0}
          max={MOST_TALLY}
          value={caster.strain}
          onChange={(strain) => onChange("Changed Strain", { strain })}
        />
        <ExtraField {...props} of="boons" />
        <ExtraField {...props} of="hindrances" />
        <ExtraField {...props} of="effectiveRank" />
      </div>
      <CheckField
        label="Uses components"
        hint="Words, gestures, materials or a focus give one Boon."
        value={caster.components}
        onChange={(components) => onChange("Changed components", { components })}
      />
      {caster.method === "inscribed" && (
        <ChoiceField
          label="Spellbook"
          value={caster.spellbook}
          options={POSSESSION}
          onChange={(spellbook) => onChange("Moved the spellbook", { spellbook })}
        />
      )}
      {caster.method === "sympathetic" && (
        <ChoiceField
          label="Grimoire"
          value={caster.grimoire}
          options={POSSESSION}
          onChange={(grimoire) => onChange("Moved the Grimoire", { grimoire })}
        />
      )}
    </>
  );
}
