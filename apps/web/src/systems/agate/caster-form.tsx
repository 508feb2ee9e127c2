import {
  CASTER_LABELS,
  type Caster,
  type CastingMethod,
  METHODS,
  SCHOOL_LABELS,
  SCHOOLS,
  SKILL_LABELS,
  SKILLS,
  type Skill,
} from "@grimoire/engine/agate";
import { type FormEvent, type ReactNode, useId } from "react";
import { CheckField, ChoiceField, Fold, labelled, ManyField, TextField } from "@/ui/fields";
import { capitalised } from "@/ui/format";
import { Icon } from "@/ui/icons";
import { BasisBadge } from "@/ui/notices";
import { NumberField, OptionalNumberField } from "@/ui/number-field";

/** These edit the caster in use, and also each of the others in a Circle. */
export interface CasterProps {
  caster: Caster;
  onChange(title: string, patch: Partial<Caster>): void;
}

const SKILL_OF_METHOD: Record<CastingMethod, Skill> = {
  improvised: "affinity",
  inscribed: "erudition",
  sympathetic: "lore",
};

export function kindOf(method: CastingMethod): string {
  return capitalised(CASTER_LABELS[method]);
}

const POSSESSION = [
  { value: "held", label: "In hand" },
  { value: "away", label: "Elsewhere" },
  { value: "none", label: "None" },
] as const;
const FIGURED_FEATS = ["Marginalia", "Steady Hand"];

function MethodField({ caster, onChange }: CasterProps): ReactNode {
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

/** What changes from one cast to the next. */
export function SituationFields(props: CasterProps): ReactNode {
  const { caster, onChange } = props;
  return (
    <>
      <div className="fields">
        <NumberField
          label="Strain"
          min={0}
          max={9999}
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

interface WordsProps {
  label: string;
  value: string[];
  most: number;
  longest: number;
  onChange(value: string[]): void;
}

function WordsField({ label, value, most, longest, onChange }: WordsProps): ReactNode {
  const id = useId();

  function add(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const words = String(new FormData(event.currentTarget).get("words")).trim();
    if (words && !value.includes(words)) onChange([...value, words]);
    event.currentTarget.reset();
  }

  return (
    <form onSubmit={add}>
      <label htmlFor={id} className="label">
        {label}
      </label>
      <div className="flex gap-2">
        <input id={id} name="words" className="input" autoComplete="off" maxLength={longest} />
        <button type="submit" className="btn" aria-label={`Add to ${label}`} disabled={value.length >= most}>
          Add
        </button>
      </div>
      <div className="mt-2 flex flex-wrap gap-1.5 empty:hidden">
        {value.map((words) => (
          <button
            key={words}
            type="button"
            className="chip text-start wrap-anywhere"
            aria-label={`Remove ${words}`}
            onClick={() => onChange(value.filter((other) => other !== words))}
          >
            {words} <Icon name="close" className="size-4" />
          </button>
        ))}
      </div>
    </form>
  );
}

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
  const { attributes, extra } = caster;
  const mage = caster.method === "inscribed";
  const setFeats = (feats: string[]): void => onChange("Changed Feats", { feats });
  const setAttributes = (to: Caster["attributes"]): void => onChange("Changed Attributes", { attributes: to });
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
          max={9999}
          value={caster.renown}
          onChange={(renown) => onChange("Changed Renown", { renown })}
        />
        <OptionalNumberField
          label="Strain cap"
          min={0}
          max={9999}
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
      <Fold title="Feats, Attributes and story">
        {mage && (
          <ManyField
            label="Feats for the book"
            value={caster.feats}
            options={labelled(FIGURED_FEATS)}
            onChange={setFeats}
          />
        )}
        <WordsField label="Feats" most={98} longest={60} value={caster.feats} onChange={setFeats} />
        <WordsField
          label="Attributes"
          most={30}
          longest={60}
          value={attributes.map(({ name }) => name)}
          onChange={(names) =>
            setAttributes(names.map((name) => attributes.find((held) => held.name === name) ?? { name, rank: 1 }))
          }
        />
        <div className="fields empty:hidden">
          {attributes.map(({ name, rank }) => (
            <NumberField
              key={name}
              label={name}
              min={0}
              max={30}
              value={rank}
              onChange={(to) =>
                setAttributes(attributes.map((held) => (held.name === name ? { name, rank: to } : held)))
              }
            />
          ))}
        </div>
        <WordsField
          label="Story conditions met"
          most={200}
          longest={400}
          value={caster.story}
          onChange={(story) => onChange("Changed the story", { story })}
        />
        <WordsField
          label="Sympathies carried"
          most={200}
          longest={400}
          value={caster.sympathies}
          onChange={(sympathies) => onChange("Changed Sympathies", { sympathies })}
        />
      </Fold>
    </>
  );
}
