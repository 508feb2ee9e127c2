import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { ChoiceField, type Pickable } from "@/ui/fields";
import { plural } from "@/ui/format";
import { Failure, Notice } from "@/ui/notices";
import { backUp } from "./backup";
import { type Item, isTaken, type Keeping, type Preview, preview, restore } from "./restore";

const STANDINGS = { new: "New", same: "Already here", differs: "Differs from yours" };
const KEEPING: Record<Item["kind"], Pickable<Keeping>[]> = {
  caster: [
    { value: "both", label: "Keep both" },
    { value: "mine", label: "Keep mine" },
    { value: "file", label: "Use the file's" },
  ],
  pack: [
    { value: "mine", label: "Keep mine" },
    { value: "file", label: "Overwrite mine" },
  ],
};

interface ChoicesProps {
  of: Preview;
  busy: boolean;
  onRestore(items: Item[]): void;
  onCancel(): void;
}

function Choices({ of, busy, onRestore, onCancel }: ChoicesProps): ReactNode {
  const [items, setItems] = useState(of.items);
  const taken = items.filter(isTaken).length;
  return (
    <section aria-label="In this backup" className="panel stack max-w-2xl">
      <h3>In this backup</h3>
      {of.problems.length > 0 && (
        <Notice kind="caution">
          {of.problems.slice(0, 20).map((problem, index) => (
            <p key={index}>{problem}</p>
          ))}
          <p>{plural(of.problems.length, "problem")} in all. What cannot be read stays in the file.</p>
        </Notice>
      )}
      <ul className="grid grid-cols-1 gap-3">
        {items.map((item, index) => (
          <li key={index} className="grid grid-cols-1 gap-1">
            <p className="leading-snug">
              <b className="font-serif text-lg">{item.name}</b>{" "}
              <span className="badge">{STANDINGS[item.standing]}</span>
              <span className="block text-sm text-soft">{item.detail}</span>
            </p>
            {item.standing === "differs" && (
              <ChoiceField
                label={`Which ${item.name} to keep`}
                value={item.keep}
                options={KEEPING[item.kind]}
                onChange={(keep) => setItems(items.with(index, { ...item, keep }))}
              />
            )}
          </li>
        ))}
      </ul>
      <div className="flex gap-2">
        <button
          type="button"
          className="btn btn-primary"
          disabled={busy || taken === 0}
          onClick={() => onRestore(items)}
        >
          {taken > 0 ? `Restore ${plural(taken, "item")}` : "Nothing to restore"}
        </button>
        <button type="button" className="btn" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </section>
  );
}

export function BackupPanel(): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const saving = useMutation({ networkMode: "always", mutationFn: backUp });
  const reading = useMutation({ networkMode: "always", mutationFn: preview });
  const restoring = useMutation({ networkMode: "always", mutationFn: restore, onSuccess: () => reading.reset() });

  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    saving.reset();
    restoring.reset();
    if (file) reading.mutate(file);
    // Otherwise picking the same file again would do nothing.
    input.value = "";
  }

  return (
    <section aria-labelledby="backup" className="grid grid-cols-1 gap-3">
      <h2 id="backup">Back up and restore</h2>
      <p className="max-w-2xl text-soft">
        Clearing this browser's data removes your casters and homebrew. A backup is one file with all of them, and it
        also carries them to another device.
      </p>
      <div className="flex flex-wrap gap-2">
        <button type="button" className="btn btn-primary" disabled={saving.isPending} onClick={() => saving.mutate()}>
          Back up everything
        </button>
        <button type="button" className="btn" disabled={reading.isPending} onClick={() => picker.current?.click()}>
          Restore from a file…
        </button>
        <input
          ref={picker}
          hidden
          type="file"
          accept=".json,application/json"
          onChange={({ target }) => open(target)}
        />
      </div>
      <p aria-live="polite" className="text-soft">
        {saving.data &&
          `Backed up ${plural(saving.data.casters, "caster")} and ${plural(saving.data.packs, "homebrew pack")}. `}
        {restoring.data && `Restored ${plural(restoring.data, "item")}.`}
      </p>
      <Failure of={saving.error ?? reading.error ?? restoring.error} />
      {reading.data && (
        <Choices of={reading.data} busy={restoring.isPending} onRestore={restoring.mutate} onCancel={reading.reset} />
      )}
    </section>
  );
}
