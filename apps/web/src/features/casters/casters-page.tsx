import { useSearchParams } from "next/navigation";
import { type ReactNode, use, useState } from "react";
import { BackupPanel } from "@/features/backup/backup-panel";
import { Live } from "@/features/shell/live";
import { SYSTEMS } from "@/systems/registry";
import { Notice, Waiting } from "@/ui/notices";
import { CasterCard } from "./caster-card";
import { NewCaster } from "./new-caster";
import { castersOf } from "./party";
import { Deleted, UnreadableCasters } from "./set-aside";
import { SheetPage } from "./sheet-page";
import { commit, loaded, useParty } from "./store";

export function CastersPage(): ReactNode {
  for (const ready of SYSTEMS.map(({ id }) => loaded(id))) use(ready);
  const party = useParty();
  const asked = useSearchParams().get("sheet");
  const [removed, setRemoved] = useState<string>();
  const seats = SYSTEMS.flatMap(({ id }) => castersOf(party, id));
  const open = seats.find(({ id }) => id === asked);
  const justDeleted = party.seats.find(({ id, deleted }) => deleted && id === removed);
  if (open) return <SheetPage seat={open} />;

  return (
    <div className="grid grid-cols-1 gap-10">
      <div className="stack empty:hidden">
        {asked && <Notice kind="caution">That caster is not saved in this browser.</Notice>}
        <UnreadableCasters of={party.unreadable} />
        {justDeleted && (
          <Notice>
            <p role="status" className="flex items-center justify-between gap-3">
              {justDeleted.sheet.caster.name} was deleted.
              {/* The button that had the focus has gone with its card. */}
              <button type="button" ref={focus} className="btn" onClick={() => commit(justDeleted, { kind: "keep" })}>
                Undo
              </button>
            </p>
          </Notice>
        )}
        {seats.length > 0 && (
          <div className="grid grid-cols-[repeat(auto-fill,minmax(min(20rem,100%),1fr))] gap-4">
            {seats.map((seat) => (
              <CasterCard
                key={seat.id}
                seat={seat}
                onDelete={() => {
                  commit(seat, { kind: "delete" });
                  setRemoved(seat.id);
                }}
              />
            ))}
          </div>
        )}
      </div>
      <section aria-labelledby="new-caster" className="stack">
        <h2 id="new-caster">{seats.length > 0 ? "Add a caster" : "Make your first caster"}</h2>
        <Live fallback={<Waiting>Opening the templates…</Waiting>}>
          <NewCaster />
        </Live>
      </section>
      <BackupPanel />
      <Deleted of={party.seats.filter(({ deleted }) => deleted)} />
    </div>
  );
}

function focus(button: HTMLElement | null): void {
  button?.focus();
}
