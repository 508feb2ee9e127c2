import { newPack } from "@grimoire/content/homebrew/pack";
import type { SystemId } from "@grimoire/engine/systems";
import { type ReactNode, useMemo, useState } from "react";
import { SelectField, TextField } from "@/ui/fields";
import type { HeldPack } from "./packs";
import { useShelf } from "./use-homebrew";

const NEW = "";

export interface Destination {
  /** The pack to save into, which may not exist yet. */
  pack: HeldPack;
  fields: ReactNode;
}

/** Where something will be saved: the pack `suggested.id` if there is one, or a new pack, or whichever is picked. */
export function useDestination(system: SystemId, suggested: { id?: string | undefined; name: string }): Destination {
  const { packs, damaged } = useShelf();
  const [picked, setPicked] = useState<string>();
  const [typed, setTyped] = useState<string>();
  // Two people may both call a pack "My spells", and then share them.
  const [suffix] = useState(() => Math.random().toString(36).slice(2, 6));
  const own = packs.filter((pack) => pack.system === system);
  const held = own.find(({ id }) => id === (picked ?? suggested.id));
  const name = typed ?? suggested.name;
  const free = suggested.id && ![...packs, ...damaged].some(({ id }) => id === suggested.id);
  const id = free ? suggested.id : `${name.slice(0, 30)} ${suffix}`;
  const fresh = useMemo(() => ({ ...newPack(system, name, id), on: true }), [system, name, id]);
  const options = [...own.map((pack) => ({ value: pack.id, label: pack.name })), { value: NEW, label: "A new pack" }];
  return {
    pack: held ?? fresh,
    fields: (
      <div className="grid gap-3 sm:grid-cols-2">
        {own.length > 0 && (
          <SelectField label="Save into" value={held?.id ?? NEW} options={options} onChange={setPicked} />
        )}
        {!held && <TextField label="New pack’s name" value={name} maxLength={120} required onChange={setTyped} />}
      </div>
    ),
  };
}
