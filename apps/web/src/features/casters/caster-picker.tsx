import type { SystemId } from "@grimoire/engine/systems";
import { type ReactNode, use } from "react";
import { useDescription } from "@/client/queries";
import { castersOf } from "./party";
import { choose, InLink, useParty } from "./store";
import { useCaster } from "./use-caster";

/** Names the caster in use, and swaps in a saved one or a new one from a template. */
export function CasterPicker({ system }: { system: SystemId }): ReactNode {
  const { templates } = useDescription(system);
  const { id, sheet } = useCaster(system);
  const saved = castersOf(useParty(), system);
  if (use(InLink)) {
    return <p className="min-w-0 truncate py-2 font-serif text-xl font-semibold">{sheet.caster.name}</p>;
  }
  return (
    <select
      aria-label="Caster"
      className="min-h-11 max-w-full min-w-0 cursor-pointer truncate bg-leaf font-serif text-xl font-semibold [field-sizing:content]"
      value={id}
      onChange={(event) => choose(system, event.target.value)}
    >
      {!saved.some((seat) => seat.id === id) && <option value={id}>{sheet.caster.name}</option>}
      {saved.length > 0 && (
        <optgroup label="Your casters">
          {saved.map((seat) => (
            <option key={seat.id} value={seat.id}>
              {seat.sheet.caster.name}
            </option>
          ))}
        </optgroup>
      )}
      <optgroup label="New caster from">
        {templates.map((template) => (
          <option key={template.id} value={template.id}>
            {template.label}
          </option>
        ))}
      </optgroup>
    </select>
  );
}

/** The system's other saved casters, each one tap away. */
export function OtherCasters({ system }: { system: SystemId }): ReactNode {
  const { id } = useCaster(system);
  const saved = castersOf(useParty(), system);
  if (saved.every((seat) => seat.id === id)) return null;
  return (
    <fieldset aria-label="Switch caster" className="flex flex-wrap gap-1.5 text-sm print:hidden">
      {saved.map((seat) => (
        <button
          key={seat.id}
          type="button"
          className="chip max-w-full"
          aria-pressed={seat.id === id}
          onClick={() => choose(system, seat.id)}
        >
          <span className="truncate">{seat.sheet.caster.name}</span>
        </button>
      ))}
    </fieldset>
  );
}
