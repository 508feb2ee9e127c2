import { type Caster, DISCIPLINES, type Discipline, type Talent, WEAVING_TALENTS } from "@grimoire/engine/earthdawn";
import type { ReactNode } from "react";
import { useCaster } from "@/features/casters/use-caster";
import { NumberField, OptionalNumberField } from "@/ui/number-field";

/** A Discipline stands for its weaving talent. */
export type TalentKey = "spellcasting" | "willforce" | "readMagic" | Discipline;

export const TALENTS: readonly TalentKey[] = ["spellcasting", ...DISCIPLINES, "willforce", "readMagic"];
export const TALENT_LABELS: Record<TalentKey, string> = {
  spellcasting: "Spellcasting",
  willforce: "Willforce",
  readMagic: "Read/Write Magic",
  ...WEAVING_TALENTS,
};

function placeOf(caster: Caster, key: TalentKey): [Talent, (talent: Talent) => Partial<Caster>] {
  if (key === "spellcasting" || key === "willforce" || key === "readMagic")
    return [caster[key], (talent) => ({ [key]: talent })];
  if (key === caster.discipline) return [caster.threadWeaving, (threadWeaving) => ({ threadWeaving })];
  const { otherWeaving } = caster;
  return [otherWeaving[key] ?? { rank: 0 }, (talent) => ({ otherWeaving: { ...otherWeaving, [key]: talent } })];
}

function useTalent(key: TalentKey): [Talent, (change: Partial<Talent>) => void] {
  const { sheet, editCaster } = useCaster("earthdawn");
  const [talent, patch] = placeOf(sheet.caster, key);
  return [talent, (change) => editCaster(`Changed ${TALENT_LABELS[key]}`, patch({ ...talent, ...change }))];
}

export function RankField({ talent }: { talent: TalentKey }): ReactNode {
  const [{ rank }, change] = useTalent(talent);
  return (
    <NumberField
      label={`${TALENT_LABELS[talent]} rank`}
      min={0}
      max={50}
      value={rank}
      onChange={(rank) => change({ rank })}
    />
  );
}

/** A step typed in, in place of attribute step plus rank. `worked` is the step that it would replace. */
export function StepField({ talent, worked }: { talent: TalentKey; worked?: number | undefined }): ReactNode {
  const [{ step }, change] = useTalent(talent);
  return (
    <OptionalNumberField
      label={`${TALENT_LABELS[talent]} step`}
      min={1}
      max={300}
      placeholder={String(worked ?? "auto")}
      from={worked}
      value={step}
      onChange={(step) => change({ step })}
    />
  );
}
