import {
  type CastingMethod,
  type Form,
  HIGHEST_LISTED_DIFFICULTY,
  SCHOOL_LABELS,
  type Working,
} from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { CheckField, ChoiceField } from "@/ui/fields";
import { OptionalNumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";

/** What a player settles for one cast, beyond the sheet. */
export interface Approach {
  skill?: "erudition" | "specialty" | undefined;
  sympathy?: boolean;
  story?: boolean;
  toll?: boolean;
  consent?: boolean;
  difficulty?: number | undefined;
}

/** State that belongs to one Working or one interval, and is still there on coming back to it. */
export function useKeyed<T extends object>(key: string, id: string, fresh: T): [T, (patch: Partial<T>) => void] {
  const [all, setAll] = useSetting<Record<string, T>>(key, {});
  return [all[id] ?? fresh, (patch) => setAll((now) => ({ ...now, [id]: { ...(now[id] ?? fresh), ...patch } }))];
}

/** Whether a Working has a Difficulty to figure odds from. */
export function figured(spell: Working, { difficulty }: Approach): boolean {
  return typeof spell.difficulty === "number" || difficulty !== undefined;
}

interface Props {
  spell: Working;
  value: Approach;
  onChange(patch: Approach): void;
}

export function DifficultyField({ spell, value, onChange }: Props): ReactNode {
  return (
    typeof spell.difficulty === "string" && (
      <div className="fields">
        <OptionalNumberField
          label="Difficulty"
          min={0}
          max={HIGHEST_LISTED_DIFFICULTY}
          placeholder={spell.difficulty}
          value={value.difficulty}
          onChange={(difficulty) => onChange({ difficulty })}
        />
      </div>
    )
  );
}

export function storiesOf({ prerequisites }: Working): string[] {
  return prerequisites.flatMap((needed) => (needed.kind === "story" ? needed.text : []));
}

/** A box for each thing that this form of the Working asks for. */
export function Needs({ spell, form, value, onChange }: Props & { form?: Form | undefined }): ReactNode {
  const line = form === "charm" ? spell.charmed : form === "rite" ? spell.rite : undefined;
  const rite = form === "rite" ? spell.rite : undefined;
  const needs = [
    ["story", "The Weaver agrees", storiesOf(spell).join(" ")],
    [
      "sympathy",
      "Sympathy in hand",
      line?.sympathy && `${line.sympathy}${line.grimoire ? " (a Grimoire will do)" : ""}`,
    ],
    ["toll", "Toll paid", rite?.toll],
    ["consent", "Consent given", rite?.consent],
  ] as const;
  return (
    <div className="grid gap-x-6 grid-cols-[repeat(auto-fit,minmax(min(15rem,100%),1fr))] gap-y-1 empty:hidden">
      {needs.map(
        ([key, label, hint]) =>
          hint && (
            <CheckField
              key={key}
              label={label}
              hint={hint}
              value={value[key] ?? false}
              onChange={(met) => onChange({ [key]: met })}
            />
          ),
      )}
    </div>
  );
}

export function SkillField({
  method,
  school,
  value,
  onChange,
}: Omit<Props, "spell"> & { method: CastingMethod; school: Working["school"] }): ReactNode {
  return (
    method === "inscribed" && (
      <ChoiceField
        label="Skill to roll"
        value={value.skill ?? "higher"}
        options={
          [
            { value: "higher", label: "The higher" },
            { value: "erudition", label: "Erudition" },
            { value: "specialty", label: SCHOOL_LABELS[school] },
          ] as const
        }
        onChange={(skill) => onChange({ skill: skill === "higher" ? undefined : skill })}
      />
    )
  );
}

export const PAYING = {
  never: { label: "Buy nothing off", tactics: {} },
  catastrophes: { label: "Avert Catastrophes, for 5 Strain", tactics: { payCatastrophe: true } },
  setbacks: { label: "Buy off Setbacks, for 3 Strain", tactics: { paySetback: true } },
  both: { label: "Buy off both", tactics: { payCatastrophe: true, paySetback: true } },
};
export type Paying = keyof typeof PAYING;
export const PAYING_OPTIONS = Object.entries(PAYING).map(([value, { label }]) => ({ value: value as Paying, label }));
