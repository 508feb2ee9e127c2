import { CARRIER_LABELS, CARRIERS, durationOf, hasRange, isCharge, LONGEST } from "@grimoire/engine/niyala";
import { type ReactNode, useState } from "react";
import { CheckField, Fold, labelled, SelectField, TextField } from "@/ui/fields";
import { signed } from "@/ui/format";
import { BasisBadge } from "@/ui/notices";
import { NumberField, OptionalNumberField } from "@/ui/number-field";
import { SkillField } from "./caster-fields";
import { ResistanceField } from "./subjects";
import type { Attempt } from "./use-attempt";

export function CostField({
  attempt: { form, options, setTerms },
  hint,
}: {
  attempt: Attempt;
  hint?: string;
}): ReactNode {
  return (
    <OptionalNumberField
      label="Cost"
      hint={hint}
      min={0}
      max={10_000}
      placeholder={String(form.cost)}
      from={Number(form.cost) || 0}
      value={options.cost}
      onChange={(cost) => setTerms({ cost })}
    />
  );
}

/** Asks for a casting time or a duration that the form gives only as wording. */
export function OpenTimeFields({ attempt: { form, options, setTerms } }: { attempt: Attempt }): ReactNode {
  const listed = durationOf(form);
  const steered = form.qualities.includes("constant") || form.qualities.includes("controlled");
  return (
    <>
      {typeof form.castingTime === "string" && (
        <OptionalNumberField
          label="Manoeuvres"
          min={1}
          max={100_000}
          placeholder={form.castingTime}
          value={options.castingTime}
          onChange={(castingTime) => setTerms({ castingTime })}
        />
      )}
      {(listed === null || (listed === 0 && steered)) && (
        <OptionalNumberField
          label="Duration in seconds"
          min={0}
          max={LONGEST}
          placeholder={form.duration}
          value={options.duration}
          onChange={(duration) => setTerms({ duration })}
        />
      )}
    </>
  );
}

/** The few numbers that move this form's odds. */
export function AttemptFields({ attempt, children }: { attempt: Attempt; children?: ReactNode }): ReactNode {
  const { spell, form, options, setTerms, setScene } = attempt;
  const [subject = {}, ...others] = options.subjects ?? [];
  return (
    <div className="fields">
      <SkillField spell={spell} />
      {form.resistedBy && !isCharge(form) && others.length === 0 && (
        <ResistanceField
          trait={form.resistedBy.trait}
          subject={subject}
          onChange={(changed) => setScene({ subjects: [changed] })}
        />
      )}
      {!isCharge(form) && !hasRange(form, "Self") && (
        <NumberField
          label="Yards away"
          min={0}
          max={1_000_000}
          value={options.distance ?? 0}
          onChange={(distance) => setTerms({ distance })}
        />
      )}
      {form.area && (
        <NumberField
          label="Extra yards of radius"
          min={0}
          max={1000}
          value={options.extraYards ?? 0}
          onChange={(extraYards) => setTerms({ extraYards })}
        />
      )}
      {typeof form.cost === "string" && <CostField attempt={attempt} />}
      <OpenTimeFields attempt={attempt} />
      {children}
    </div>
  );
}

function OtherTweaks({ attempt: { options, setTerms } }: { attempt: Attempt }): ReactNode {
  const [typed, setTyped] = useState(options.otherTweaks?.join(", ") ?? "");
  function type(text: string): void {
    setTyped(text);
    setTerms({ otherTweaks: text.split(",").flatMap((name) => name.trim() || []) });
  }
  return (
    <div>
      <TextField label="Further tweaks, with commas between" maxLength={60} value={typed} onChange={type} />
      <p className="mt-1 text-sm text-soft">
        <BasisBadge basis="stand-in" /> Each fills a slot, and the GM says what it does.
      </p>
    </div>
  );
}

export function Situation({ attempt }: { attempt: Attempt }): ReactNode {
  const { spell, form, options, setTerms, setScene } = attempt;
  const { modifier = 0, inDanger = false, attack = false, cost, limit, carrier, otherTweaks = [] } = options;
  const touches = hasRange(form, "Touch") && !isCharge(form);
  const active = [
    modifier !== 0 && signed(modifier),
    cost !== undefined && `cost ${cost}`,
    limit !== undefined && "limited",
    inDanger && "in danger",
    attack && "attack roll",
    carrier && `by ${CARRIER_LABELS[carrier]}`,
    ...otherTweaks,
  ];
  return (
    <Fold title="Situation" note={active.filter(Boolean).join(", ")}>
      <div className="fields">
        <NumberField
          label="Other modifiers"
          min={-100}
          max={100}
          value={modifier}
          onChange={(value) => setScene({ modifier: value })}
        />
        {typeof form.cost === "number" && <CostField attempt={attempt} />}
        {durationOf(form) !== 0 && (
          <OptionalNumberField
            label="Limit in seconds"
            min={1}
            max={LONGEST}
            placeholder="none"
            value={limit}
            onChange={(value) => setTerms({ limit: value })}
          />
        )}
        {(touches || isCharge(form)) && (
          <SelectField
            label="Carried by"
            value={carrier ?? "any"}
            options={[{ value: "any", label: "conduit, or else limb" } as const, ...labelled(CARRIERS, CARRIER_LABELS)]}
            onChange={(value) => setTerms({ carrier: value === "any" ? undefined : value })}
          />
        )}
      </div>
      <div>
        <CheckField
          label="In danger"
          hint="Rules out Methodical casting."
          value={inDanger}
          onChange={(value) => setScene({ inDanger: value })}
        />
        {touches && (
          <CheckField
            label="The touch needs an attack roll"
            value={attack}
            onChange={(value) => setTerms({ attack: value })}
          />
        )}
      </div>
      <OtherTweaks key={spell.id + form.name} attempt={attempt} />
    </Fold>
  );
}
