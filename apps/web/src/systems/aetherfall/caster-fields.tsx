import { PATH_LABELS, PATHS } from "@grimoire/engine/aetherfall";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { ChoiceField, labelled } from "@/ui/fields";
import { NumberField, OptionalNumberField } from "@/ui/number-field";

export function PathField(): ReactNode {
  const { sheet, editCaster } = useCaster("aetherfall");
  return (
    <ChoiceField
      label="Path"
      value={sheet.caster.path}
      options={labelled(PATHS, PATH_LABELS)}
      onChange={(path) => editCaster("Changed path", { path })}
    />
  );
}

/** A typed casting target. Left empty, the target is worked out from the sheet. */
export function TargetField(): ReactNode {
  const caster = useCaster("aetherfall");
  const worked = useView(caster, "sheet", {}).data?.target.total;
  return (
    <OptionalNumberField
      label="Casting target"
      min={-1000}
      max={1000}
      placeholder="auto"
      from={worked}
      value={caster.sheet.caster.target ?? undefined}
      onChange={(target) => caster.editCaster("Changed the casting target", { target: target ?? null })}
    />
  );
}

export function TrackField({ track }: { track: "ep" | "hp" }): ReactNode {
  const caster = useCaster("aetherfall");
  const max = useView(caster, "sheet", {}).data?.[track].max;
  if (max === undefined) return null;
  const key = `${track}Lost` as const;
  const name = track.toUpperCase();
  const left = Math.max(0, max - caster.sheet.caster[key]);
  return (
    <NumberField
      label={`${name} left`}
      min={0}
      max={max}
      value={left}
      onChange={(now) => caster.editCaster(`Changed ${name}`, { [key]: max - now })}
    />
  );
}
