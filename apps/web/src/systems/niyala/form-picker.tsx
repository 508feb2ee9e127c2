import {
  DISCIPLINE_LABELS,
  durationOf,
  type Form,
  formStats,
  LONGEST,
  QUALITIES,
  QUALITY_LABELS,
  RANGE_PENALTIES,
  RANGE_PENALTY_LABELS,
} from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { SpellPicker } from "@/features/simulator/spell-picker";
import { CheckField, ChoiceField, labelled, ManyField, SelectField, TextField } from "@/ui/fields";
import { NumberField, OptionalNumberField } from "@/ui/number-field";
import type { Attempt, PickedAttempt } from "./use-attempt";

// No form can have an empty name.
const IMPROVISE = "";

export function FormChips({ attempt, improvisable }: { attempt: Attempt; improvisable?: boolean }): ReactNode {
  const forms = attempt.spell.forms.map(({ name, cost }) => ({ value: name, label: `${name} · ${cost}` }));
  return (
    <ChoiceField
      label="Form and cost"
      value={attempt.improvising ? IMPROVISE : attempt.form.name}
      options={improvisable ? [...forms, { value: IMPROVISE, label: "Improvise" }] : forms}
      onChange={(name) => (name === IMPROVISE ? attempt.improvise({}) : attempt.pickForm(name))}
    />
  );
}

function ImprovisedFields({ form, onChange }: { form: Form; onChange(patch: Partial<Form>): void }): ReactNode {
  const { resistedBy } = form;
  return (
    <>
      <div className="fields">
        <NumberField
          label="The GM's cost"
          min={0}
          max={10_000}
          value={Number(form.cost)}
          onChange={(cost) => onChange({ cost })}
        />
        <NumberField
          label="Manoeuvres"
          min={1}
          max={100_000}
          value={Number(form.castingTime)}
          onChange={(castingTime) => onChange({ castingTime })}
        />
        <OptionalNumberField
          label="Range in yards"
          min={0}
          max={1_000_000}
          placeholder="Touch"
          value={typeof form.range === "number" ? form.range : undefined}
          onChange={(range) => onChange({ range: range ?? "Touch" })}
        />
        <SelectField
          label="Range penalty"
          value={form.rangePenalty}
          options={labelled(RANGE_PENALTIES, RANGE_PENALTY_LABELS)}
          onChange={(rangePenalty) => onChange({ rangePenalty })}
        />
        <TextField
          label="Resisted by"
          placeholder="Nothing"
          maxLength={60}
          value={resistedBy?.trait ?? ""}
          onChange={(trait) => onChange({ resistedBy: trait.trim() ? { trait, modifier: 0 } : undefined })}
        />
        <OptionalNumberField
          label="Lasts, in seconds"
          min={1}
          max={LONGEST}
          placeholder="Instant"
          value={form.duration === "Instant" ? undefined : (durationOf(form) ?? undefined)}
          onChange={(seconds) => onChange({ duration: seconds ? `${seconds} seconds` : "Instant" })}
        />
        <OptionalNumberField
          label="Maintenance"
          min={0}
          max={10_000}
          placeholder="Full"
          value={form.maintenance}
          onChange={(maintenance) => onChange({ maintenance })}
        />
      </div>
      <ManyField
        label="Qualities"
        value={form.qualities}
        options={labelled(QUALITIES, QUALITY_LABELS)}
        onChange={(qualities) => onChange({ qualities })}
      />
      <CheckField label="Its effect is obvious" value={form.obvious} onChange={(obvious) => onChange({ obvious })} />
    </>
  );
}

export function FormPicker({ attempt }: { attempt: PickedAttempt }): ReactNode {
  return (
    <div className="stack gap-3">
      <SpellPicker picked={attempt.picked} groupOf={({ discipline }) => DISCIPLINE_LABELS[discipline]} />
      <FormChips attempt={attempt} improvisable />
      {attempt.improvising ? (
        <ImprovisedFields form={attempt.form} onChange={attempt.improvise} />
      ) : (
        <p className="flex flex-wrap gap-x-3 text-sm text-soft">
          {formStats(attempt.form)
            .slice(1)
            .map(({ label, text }) => (
              <span key={label} className="min-w-0">
                {label} <b className="font-semibold text-ink">{text}</b>
              </span>
            ))}
        </p>
      )}
    </div>
  );
}
