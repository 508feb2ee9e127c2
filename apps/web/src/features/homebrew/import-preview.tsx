import {
  type Change,
  describeNote,
  type Match,
  mergeInto,
  type RowNote,
  type SystemLayout,
} from "@grimoire/content/homebrew";
import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { Live } from "@/features/shell/live";
import { INFO } from "@/systems/registry";
import { Fold, SelectField } from "@/ui/fields";
import { formatAmount, plural } from "@/ui/format";
import { Failure, Notice, Waiting } from "@/ui/notices";
import { useDestination } from "./destination";
import { changePack, type HeldPack } from "./packs";
import { SomeOf } from "./some-of";
import { HomebrewStatBlock } from "./stat-block";
import { useLayout } from "./system-parts";
import { useShelf } from "./use-homebrew";
import type { Found } from "./worker";

interface Props {
  found: Found;
  /** True while a newer reading is on its way. */
  stale: boolean;
  fileName: string | undefined;
  packId: string | null;
  onMatch(header: string, to: string): void;
  onCancel(): void;
}

/** The pack that this list was imported into before: the one that already has most of its names. */
function earlierPack(packs: HeldPack[], { system, spells }: Found): string | undefined {
  const names = new Set(spells.map(({ spell }) => spell.name.toLowerCase()));
  return packs.find((pack) => {
    const shared = pack.spells.filter(({ name }) => names.has(name.toLowerCase())).length;
    return pack.system === system && shared > Math.min(names.size, pack.spells.length) / 2;
  })?.id;
}

function Matches({
  matches,
  layout,
  onMatch,
}: {
  matches: Match[];
  layout: SystemLayout;
  onMatch: Props["onMatch"];
}): ReactNode {
  const options = [
    { value: "extra", label: "Keep as a note" },
    { value: "skip", label: "Leave out" },
    ...layout.allColumns.map(({ path, label }) => ({ value: path, label, group: "Field" })),
  ];
  return (
    <div className="grid grid-cols-2 gap-3.5 sm:grid-cols-3">
      {matches.map(({ header, to, sample }) => (
        <div key={header} className="min-w-0">
          <SelectField label={header} value={to} options={options} onChange={(next) => onMatch(header, next)} />
          <p className="mt-1 truncate text-sm text-soft">{sample}</p>
        </div>
      ))}
    </div>
  );
}

function Notes({ label, notes }: { label: string; notes: RowNote[] }): ReactNode {
  return (
    <SomeOf label={label} items={[...new Set(notes.map(describeNote))]} first={10} className="grid grid-cols-1 gap-1">
      {(note) => (
        <li key={note} className="first-letter:uppercase">
          {note}
        </li>
      )}
    </SomeOf>
  );
}

function statusOf({ status, fields }: Change): string {
  return { new: "New", same: "Unchanged", changed: `Changed: ${fields.join(", ")}` }[status];
}

export function ImportPreview({ found, stale, fileName, packId, onMatch, onCancel }: Props): ReactNode {
  const { system, about, matches, faults, remarks, notes } = found;
  const { noun } = INFO[system];
  const router = useRouter();
  const layout = useLayout(system);
  const { packs } = useShelf();
  const earlier = useMemo(() => earlierPack(packs, found), [packs, found]);
  const taken = packs.some((each) => each.id === about.id && each.system !== system);
  const { pack, fields } = useDestination(system, {
    id: packId ?? (taken ? earlier : (about.id ?? earlier)),
    name: about.name ?? fileName ?? `Imported ${noun}s`,
  });
  const saving = useMutation({
    networkMode: "always",
    async mutationFn() {
      await changePack(pack.id, (held = pack) => ({ ...mergeInto(held, found, layout).pack, on: true }));
      router.push(`/homebrew#${pack.id}`);
    },
  });
  const changes = useMemo(() => {
    const all = mergeInto(pack, found, layout).changes;
    return all.toSorted((a, b) => Number(a.status === "same") - Number(b.status === "same"));
  }, [pack, found, layout]);

  const count = (status: Change["status"]): number => changes.filter((change) => change.status === status).length;
  const tables = Object.keys(found.tables).length;
  const bad = new Set(faults.map(({ place }) => place)).size;
  const kept = matches.filter(({ to }) => to === "extra").length;
  const untouched = pack.spells.length - count("changed") - count("same");
  const tally = Object.entries({
    new: count("new"),
    changed: count("changed"),
    unchanged: count("same"),
    "already in the pack and kept": untouched,
  });
  const held = [
    (changes.length > 0 || tables === 0) && plural(changes.length, noun),
    tables > 0 && plural(tables, "table"),
  ]
    .filter(Boolean)
    .join(" and ");

  return (
    <section aria-label="Preview" aria-busy={stale} className="stack">
      <div role="status">
        <h2>
          {held} ready{bad > 0 && `, ${plural(bad, "bad row")}`}
        </h2>
        <p className="text-soft">
          {tally.flatMap(([label, amount]) => (amount > 0 ? `${formatAmount(amount)} ${label}` : [])).join(" · ")}
        </p>
      </div>
      {notes.length > 0 && (
        <Notice kind="caution">
          <SomeOf label="About the file" items={[...new Set(notes)]} first={5}>
            {(note) => <li key={note}>{note}</li>}
          </SomeOf>
        </Notice>
      )}
      {bad > 0 && (
        <Notice kind="danger">
          <b>Left out until put right</b>
          <Notes label="Bad rows" notes={faults} />
        </Notice>
      )}
      {fields}
      <Fold
        title="Columns"
        startOpen={changes.length + tables === 0}
        note={`${matches.filter(({ to }) => to !== "skip").length - kept} matched${kept > 0 ? `, ${kept} kept as notes` : ""}`}
      >
        <Matches matches={matches} layout={layout} onMatch={onMatch} />
      </Fold>
      {remarks.length > 0 && (
        <Fold title="How it was read" note={plural(remarks.length, "remark")}>
          <Notes label="Remarks" notes={remarks} />
        </Fold>
      )}
      <SomeOf label="Previews" items={changes} className="font-serif text-lg">
        {(change) => (
          <li key={change.entry.id}>
            <Fold title={change.entry.name} note={<span className="font-sans">{statusOf(change)}</span>}>
              <div className="stack font-sans text-base">
                {change.entry.summary && <p className="reading text-soft">{change.entry.summary}</p>}
                <Live fallback={<Waiting>Opening…</Waiting>}>
                  <HomebrewStatBlock entry={change.entry} />
                </Live>
              </div>
            </Fold>
          </li>
        )}
      </SomeOf>
      <Failure of={saving.error} />
      <div className="sticky bottom-0 flex gap-2 border-t border-rule bg-paper py-2.5">
        <button
          type="button"
          className="btn btn-primary max-sm:grow"
          disabled={stale || changes.length + tables === 0 || saving.isPending || saving.isSuccess}
          onClick={() => saving.mutate()}
        >
          Save {held}
        </button>
        <button type="button" className="btn" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </section>
  );
}
