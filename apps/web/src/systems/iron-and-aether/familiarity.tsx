import { FAMILIARITIES, FAMILIARITY, type Order } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { CheckField, SelectField } from "@/ui/fields";
import { formatChance } from "@/ui/format";
import { OddsBar } from "@/ui/odds-strip";

type Destination = Order["destination"];

interface Props {
  value: Destination;
  onChange(value: Destination): void;
  /** Replaces the caster's Arcanist level. */
  level?: number | undefined;
}

function Grade({ value, onChange, level, picked }: Props & { picked: boolean }): ReactNode {
  const odds = useOdds(useCaster("iron-and-aether"), "portal", { ...value, level }).data;
  const measures = odds?.status === "done" ? odds.measures : undefined;
  const { label, hint } = FAMILIARITY[value.familiarity];
  return (
    <button
      type="button"
      className="option gap-1 py-2 leading-tight"
      aria-pressed={picked}
      onClick={() => onChange(value)}
    >
      <span className="font-serif text-lg leading-tight">{hint}</span>{" "}
      <span className="flex justify-between gap-2 text-sm text-soft">
        {label}{" "}
        <b className="font-semibold text-ink">{measures && `${formatChance(measures.onTarget.chance)} on target`}</b>
      </span>
      <span aria-hidden>
        <OddsBar bands={measures?.result.bands ?? []} className="h-1.5" />
      </span>
    </button>
  );
}

/** How well the caster knows a Portal's destination, from plain descriptions, each with its odds. */
export function FamiliarityField({ value, onChange, level }: Props): ReactNode {
  return (
    <fieldset className="grid gap-1.5">
      <legend className="label">How well do you know the place?</legend>
      {FAMILIARITIES.map((familiarity) => (
        <Grade
          key={familiarity}
          value={{ ...value, familiarity }}
          level={level}
          picked={familiarity === value.familiarity}
          onChange={onChange}
        />
      ))}
      <CheckField
        label="It has changed a great deal since"
        value={value.changed}
        onChange={(changed) => onChange({ ...value, changed })}
      />
    </fieldset>
  );
}

export function FamiliaritySelect({ value, onChange }: Props): ReactNode {
  return (
    <SelectField
      label="The destination is"
      value={value.familiarity}
      options={FAMILIARITIES.map((grade) => ({ value: grade, label: FAMILIARITY[grade].label }))}
      onChange={(familiarity) => onChange({ ...value, familiarity })}
    />
  );
}
