import type { SystemId } from "@grimoire/engine/systems";
import type { ReactNode } from "react";
import { useDescription } from "@/client/queries";
import { useCaster } from "./use-caster";

/** Names the caster in use, and swaps in another. */
export function CasterPicker({ system }: { system: SystemId }): ReactNode {
  const { templates } = useDescription(system);
  const { sheet, edit } = useCaster(system);
  function pick(id: string): void {
    const template = templates.find((candidate) => candidate.id === id);
    if (template) edit(`Became ${template.label}`, template.sheet);
  }
  return (
    <select
      aria-label="Caster"
      className="min-h-11 max-w-full min-w-0 cursor-pointer truncate bg-leaf font-serif text-xl font-semibold [field-sizing:content]"
      value=""
      onChange={(event) => pick(event.target.value)}
    >
      <option value="">{sheet.caster.name}</option>
      <optgroup label="Start from">
        {templates.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </optgroup>
    </select>
  );
}
