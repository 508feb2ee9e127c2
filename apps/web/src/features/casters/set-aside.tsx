import { type ReactNode, useState } from "react";
import { exportCaster } from "@/features/backup/backup";
import { INFO } from "@/systems/registry";
import { Fold } from "@/ui/fields";
import { Notice } from "@/ui/notices";
import { type Seat, stepAt } from "./seat";
import { commit, synced } from "./store";
import type { Unreadable } from "./sync";

/** The one thing that cannot be undone, so it asks twice. */
function Erase({ id }: { id: string }): ReactNode {
  const [asking, setAsking] = useState(false);
  async function erase(): Promise<void> {
    await (await synced()).erase(id);
  }
  return (
    <>
      <button type="button" className="btn btn-quiet" onClick={() => setAsking(!asking)}>
        {asking ? "Keep" : "Erase…"}
      </button>
      {asking && (
        <button type="button" className="btn text-danger" onClick={erase}>
          Erase for good
        </button>
      )}
    </>
  );
}

export function UnreadableCasters({ of }: { of: readonly Unreadable[] }): ReactNode {
  return of.map(({ id, name, reason, seat }) => {
    const step = seat && stepAt(seat, seat.done - 1);
    return (
      <Notice key={id} kind="caution">
        <section aria-label={`Unreadable: ${name}`} className="grid gap-2 py-1">
          <p>
            <b>{name}</b> cannot be read, and is kept untouched: {reason}.
          </p>
          <div className="flex flex-wrap gap-2">
            <button type="button" className="btn" onClick={() => exportCaster(id)}>
              Export
            </button>
            {step && (
              <button type="button" className="btn" onClick={() => commit(seat, { kind: "undo", step })}>
                Undo “{step.title}”
              </button>
            )}
            <Erase id={id} />
          </div>
        </section>
      </Notice>
    );
  });
}

export function Deleted({ of }: { of: readonly Seat[] }): ReactNode {
  if (of.length === 0) return null;
  return (
    <Fold title="Deleted casters" note={of.length}>
      <ul className="grid gap-2">
        {of.map((seat) => (
          <li key={seat.id} className="flex flex-wrap items-center gap-2">
            <p className="mr-auto min-w-0">
              <b className="font-serif text-lg">{seat.sheet.caster.name}</b>{" "}
              <span className="text-sm text-soft">{INFO[seat.system].name}</span>
            </p>
            <button type="button" className="btn" onClick={() => commit(seat, { kind: "keep" })}>
              Bring back
            </button>
            <Erase id={seat.id} />
          </li>
        ))}
      </ul>
    </Fold>
  );
}
