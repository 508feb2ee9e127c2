import {
  type Ability,
  type Charge,
  type Defence,
  SAVE_LABELS,
  type Save,
  type Target,
} from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { CheckField, ChoiceField, labelled, SelectField, TextField } from "@/ui/fields";
import { BasisBadge } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { type Edge, EdgeFields, NO_EDGE, optionsOf, ResistanceField, ScoreField } from "./fields";

export interface Aim extends Edge {
  targets: Target[];
  sight: "seen" | "unseen" | "blocked";
  contact: boolean;
}

/** What a spell, a glyph or a running spell asks of its targets. */
interface Threat {
  damage?: Pick<NonNullable<Charge["damage"]>, "reducedBy" | "lands"> | undefined;
  save?: Charge["save"];
}

export const AVERAGE: Target = {
  abilities: { str: 2, con: 2, agi: 2, dex: 2, int: 2, wis: 2, cha: 2 },
  rDef: 0,
  armor: 0,
  naturalArmor: 0,
  armorBonus: 0,
  resistance: "none",
  ...NO_EDGE,
};
export const PLAIN_AIM: Aim = { targets: [AVERAGE], sight: "seen", contact: false, ...NO_EDGE };

const MOST_TARGETS = 24;
const SIGHTS = { seen: "In view", unseen: "Clear line, unseen", blocked: "No line of sight" };
const SAVE_ABILITIES: Record<Save, Ability[]> = {
  fortitude: ["str", "con"],
  reflex: ["agi", "dex"],
  willpower: ["cha", "int", "wis"],
};
const DEFENCE_FIELDS: Record<Defence, ["rDef" | "armor" | "naturalArmor" | "armorBonus", string][]> = {
  "r-def": [["rDef", "R-DEF"]],
  armor: [["armor", "Armor"]],
  "natural-armor": [
    ["naturalArmor", "Natural Armor"],
    ["armorBonus", "Armor Bonus"],
  ],
  nothing: [],
};

/** Drops a pick that was made among another spell's saves. */
export function aimedWith({ save }: Threat, aim: Aim): Aim {
  const targets = aim.targets.map((one) =>
    one.save && save?.options.includes(one.save) ? one : { ...one, save: undefined },
  );
  return { ...aim, targets };
}

interface TargetProps {
  threat: Threat;
  value: Target;
  onChange(value: Target): void;
}

/** The few figures of a target that this spell tests. */
export function TargetFigureFields({ threat: { damage, save }, value, onChange }: TargetProps): ReactNode {
  return (
    <>
      {DEFENCE_FIELDS[damage?.reducedBy ?? "nothing"].map(([key, label]) => (
        <NumberField
          key={key}
          label={label}
          min={0}
          max={1000}
          step={0.5}
          value={value[key]}
          onChange={(figure) => onChange({ ...value, [key]: figure })}
        />
      ))}
      {save?.options
        .flatMap((option) => SAVE_ABILITIES[option])
        .map((ability) => (
          <ScoreField
            key={ability}
            label={`Their ${ability.toUpperCase()}`}
            value={value.abilities[ability]}
            onChange={(score) => onChange({ ...value, abilities: { ...value.abilities, [ability]: score } })}
          />
        ))}
    </>
  );
}

function TargetFields(props: TargetProps & { place: string }): ReactNode {
  const { threat, value, onChange, place } = props;
  const { damage, save } = threat;
  return (
    <div className="fields items-end">
      <TextField
        label="Their name"
        placeholder={place}
        value={value.name ?? ""}
        onChange={(name) => onChange({ ...value, name: name.trim() || undefined })}
      />
      <TargetFigureFields {...props} />
      {damage && (
        <ResistanceField value={value.resistance} onChange={(resistance) => onChange({ ...value, resistance })} />
      )}
      {save && save.options.length > 1 && (
        <SelectField<Save | "best">
          label="Saves with"
          value={value.save ?? "best"}
          options={[{ value: "best", label: "Their best" }, ...labelled(save.options, SAVE_LABELS)]}
          onChange={(picked) => onChange({ ...value, save: picked === "best" ? undefined : picked })}
        />
      )}
      {save && <EdgeFields roll="Save" value={value} onChange={onChange} />}
    </div>
  );
}

interface Props {
  threat: Threat;
  value: Aim;
  onChange(value: Aim): void;
  /** A glyph has no eyes, and a running spell has already been met. */
  from?: "cast" | "glyph" | "running";
}

export function AimFields({ threat, value, onChange, from = "cast" }: Props): ReactNode {
  const { targets } = value;
  const setTargets = (next: Target[]): void => onChange({ ...value, targets: next });
  return (
    <>
      {targets.map((target, at) => (
        <fieldset key={at} className="relative">
          <legend className="eyebrow mb-2">Target {at + 1}</legend>
          {targets.length > 1 && (
            <button
              type="button"
              className="link absolute -top-8 right-0 min-h-6 text-sm"
              aria-label={`Remove target ${at + 1}`}
              onClick={() => setTargets(targets.toSpliced(at, 1))}
            >
              Remove
            </button>
          )}
          <TargetFields
            threat={threat}
            place={`Target ${at + 1}`}
            value={target}
            onChange={(next) => setTargets(targets.with(at, next))}
          />
        </fieldset>
      ))}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <button
          type="button"
          className="btn"
          disabled={targets.length >= MOST_TARGETS}
          onClick={() => setTargets([...targets, { ...(targets.at(-1) ?? AVERAGE), name: undefined }])}
        >
          Add a target
        </button>
        {threat.damage && (
          <p className="text-sm text-soft">
            <BasisBadge basis="stand-in" /> Defences are typed in, not worked out.
          </p>
        )}
      </div>
      {from !== "glyph" && (
        <ChoiceField
          label="Sight"
          value={value.sight}
          options={optionsOf(SIGHTS)}
          onChange={(sight) => onChange({ ...value, sight })}
        />
      )}
      {threat.damage && (
        <div className="fields items-end">
          <EdgeFields roll="Damage" value={value} onChange={onChange} />
        </div>
      )}
      {from !== "running" && threat.damage?.lands === "later" && (
        <CheckField
          label="Roll the damage now"
          hint="It waits on contact or some act, which a target meets at once."
          value={value.contact}
          onChange={(contact) => onChange({ ...value, contact })}
        />
      )}
    </>
  );
}
