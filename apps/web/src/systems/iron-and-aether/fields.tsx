import type { Ability, Target } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { labelled, type Pickable, SelectField } from "@/ui/fields";
import { NumberField } from "@/ui/number-field";

interface Field<T> {
  value: T;
  onChange(value: NoInfer<T>): void;
}

export function optionsOf<T extends string>(labels: Record<T, string>): Pickable<T>[] {
  return labelled(Object.keys(labels) as T[], labels);
}

/** Mana or Health left. A full pool is saved as no figure, so that it follows its maximum. */
export function PoolField({ pool }: { pool: "mana" | "health" }): ReactNode {
  const caster = useCaster("iron-and-aether");
  const name = pool === "mana" ? "Mana" : "Health";
  const full = useView(caster, "sheet", {}).data?.[pool === "mana" ? "maxMana" : "maxHealth"];
  const left = caster.sheet.caster[pool];
  if (full === undefined) return null;
  return (
    <NumberField
      label={`${name} left`}
      min={0}
      max={full}
      step={pool === "mana" ? 1 : 0.5}
      value={Math.min(left ?? full, full)}
      onChange={(now) => caster.editCaster(`Changed ${name}`, { [pool]: now === full ? undefined : now })}
    />
  );
}

export function LevelField(): ReactNode {
  const { sheet, editCaster } = useCaster("iron-and-aether");
  return (
    <NumberField
      label="Level"
      min={1}
      max={100}
      value={sheet.caster.level}
      onChange={(level) => editCaster("Changed level", { level })}
    />
  );
}

/** An ability score, which goes to the nearest half point. */
export function ScoreField({ label, value, onChange }: Field<number> & { label: string }): ReactNode {
  return (
    <NumberField
      label={label}
      min={0}
      max={10}
      step={0.5}
      value={value}
      onChange={(score) => onChange(Math.round(score * 2) / 2)}
    />
  );
}

export function AbilityField({ ability }: { ability: Ability }): ReactNode {
  const { sheet, editCaster } = useCaster("iron-and-aether");
  const { abilities } = sheet.caster;
  const label = ability.toUpperCase();
  return (
    <ScoreField
      label={label}
      value={abilities[ability]}
      onChange={(score) => editCaster(`Changed ${label}`, { abilities: { ...abilities, [ability]: score } })}
    />
  );
}

export type Edge = Pick<Target, "advantage" | "disadvantage">;
export const NO_EDGE: Edge = { advantage: 0, disadvantage: 0 };

/** Counts the sources of advantage and of disadvantage on one roll. */
export function EdgeFields<T extends Edge>({ roll, value, onChange }: Field<T> & { roll: string }): ReactNode {
  return (["advantage", "disadvantage"] as const).map((kind) => (
    <NumberField
      key={kind}
      label={`${roll} ${kind}s`}
      min={0}
      max={10}
      value={value[kind]}
      onChange={(sources) => onChange({ ...value, [kind]: sources })}
    />
  ));
}

export type Skill = Edge & { proficiency: number; ability: number };
export const PLAIN_SKILL: Skill = { proficiency: 1, ability: 2, ...NO_EDGE };

export function SkillFields({ name, value, onChange }: Field<Skill> & { name: string }): ReactNode {
  return (
    <fieldset>
      <legend className="eyebrow mb-1">{name}</legend>
      <div className="fields items-end">
        <NumberField
          label="Proficiency"
          min={0}
          max={10}
          value={value.proficiency}
          onChange={(proficiency) => onChange({ ...value, proficiency })}
        />
        <ScoreField label="Ability" value={value.ability} onChange={(ability) => onChange({ ...value, ability })} />
        <EdgeFields roll="Check" value={value} onChange={onChange} />
      </div>
    </fieldset>
  );
}

const RESISTANCES = optionsOf({ none: "None", resistant: "Resistant", vulnerable: "Vulnerable" });

export function ResistanceField(props: Field<Target["resistance"]>): ReactNode {
  return <SelectField label="Resistance" options={RESISTANCES} {...props} />;
}
