import type { Conduit } from "@grimoire/engine/niyala";
import { type ReactNode, useState } from "react";
import { useEntries } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { CheckField, labelled, SelectField, TextField } from "@/ui/fields";
import { NumberField } from "@/ui/number-field";

const MOST_IN_HAND = 100;

export const NEW_CONDUIT: Conduit = { name: "Wand", reach: 1, skill: 10, firearm: false, attuned: false, inHand: true };

export function ConduitFields({
  conduit,
  onChange,
}: {
  conduit: Conduit;
  onChange(conduit: Conduit): void;
}): ReactNode {
  const set = (patch: Partial<Conduit>): void => onChange({ ...conduit, ...patch });
  return (
    <div className="fields items-end">
      <TextField label="Conduit" required value={conduit.name} onChange={(name) => set({ name })} />
      <NumberField
        label="Reach in yards"
        min={0}
        max={100}
        step={0.5}
        value={conduit.reach}
        onChange={(reach) => set({ reach })}
      />
      <NumberField label="Weapon skill" min={0} max={200} value={conduit.skill} onChange={(skill) => set({ skill })} />
      <CheckField label="Conduit Firearm" value={conduit.firearm} onChange={(firearm) => set({ firearm })} />
    </div>
  );
}

export function OwnConduit(): ReactNode {
  const { sheet, editCaster } = useCaster("niyala");
  const { conduit } = sheet.caster;
  const set = (changed: Conduit | null): void => editCaster("Changed the conduit", { conduit: changed });
  return (
    <div className="grid gap-2">
      <div className="flex flex-wrap gap-x-5">
        <CheckField label="Has a conduit" value={conduit !== null} onChange={(has) => set(has ? NEW_CONDUIT : null)} />
        {conduit && (
          <>
            <CheckField label="Attuned" value={conduit.attuned} onChange={(attuned) => set({ ...conduit, attuned })} />
            <CheckField label="In hand" value={conduit.inHand} onChange={(inHand) => set({ ...conduit, inHand })} />
          </>
        )}
      </div>
      {conduit && <ConduitFields conduit={conduit} onChange={set} />}
    </div>
  );
}

/** Materials and focus compounds. */
export function Hands(): ReactNode {
  const { sheet, editCaster } = useCaster("niyala");
  const { hands } = sheet.caster;
  const [picked, setPicked] = useState("");
  const set = (changed: typeof hands): void => editCaster("Changed materials", { hands: changed });
  const needed = useEntries("niyala").flatMap(({ forms }) =>
    forms.flatMap((form) => [...form.materials, ...form.focus]),
  );
  const others = [...new Set(needed)].filter((name) => !hands?.some((item) => item.name === name)).sort();
  const next = others.includes(picked) ? picked : others[0];
  return (
    <div className="stack gap-3">
      <CheckField
        label="Keep count of materials"
        hint="Otherwise they are always in hand."
        value={hands !== null}
        onChange={(counted) => set(counted ? [] : null)}
      />
      {hands && (
        <div className="fields items-end empty:hidden">
          {hands.map(({ name, count }, index) => (
            <NumberField
              key={name}
              label={name}
              min={0}
              max={10_000}
              value={count}
              onChange={(now) => set(hands.with(index, { name, count: now }))}
            />
          ))}
        </div>
      )}
      {hands && hands.length < MOST_IN_HAND && next && (
        <div className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2">
          <SelectField label="Material or focus" value={next} options={labelled(others)} onChange={setPicked} />
          <button type="button" className="btn" onClick={() => set([...hands, { name: next, count: 1 }])}>
            Take one
          </button>
        </div>
      )}
    </div>
  );
}
