import type { SystemId } from "@grimoire/engine/systems";
import type { MouseEvent, ReactNode } from "react";
import { Live } from "@/features/shell/live";
import { Dock } from "@/features/simulator/dock";
import { UndoRedo } from "@/features/simulator/history";
import { INFO } from "@/systems/registry";
import { useScreens } from "@/systems/use-screens";
import { Glyph } from "@/ui/icons";
import { Link } from "@/ui/link";
import { Waiting } from "@/ui/notices";
import { ActiveHouseRules } from "./house-rules";
import type { Seat } from "./seat";
import { choose, commit } from "./store";
import { NamedCaster, useCaster } from "./use-caster";

/** Gives a saved caster to all within it. Following a link from here takes them along. */
export function WithCaster({ seat, children }: { seat: Seat; children: ReactNode }): ReactNode {
  function follow({ target }: MouseEvent): void {
    if ((target as Element).closest("a")) choose(seat.system, seat.id);
  }
  return (
    <div data-system={seat.system} className="contents" onClickCapture={follow}>
      <NamedCaster value={{ seat, act: (action) => commit(seat, action) }}>{children}</NamedCaster>
    </div>
  );
}

export function SystemLine({ system }: { system: SystemId }): ReactNode {
  return (
    <p className="eyebrow flex items-center gap-1.5 text-accent">
      <Glyph path={INFO[system].emblem} className="size-4" />
      {INFO[system].name}
    </p>
  );
}

/** A caster's gauges and house rules, and any run that they have in hand. */
export function Standing({ system }: { system: SystemId }): ReactNode {
  const { Gauges } = useScreens(system);
  const { pending } = useCaster(system);
  return (
    <>
      <fieldset disabled={Boolean(pending)} className="grid grid-cols-1 gap-2.5">
        <Gauges />
      </fieldset>
      <ActiveHouseRules system={system} />
      <Dock system={system} inline />
    </>
  );
}

export function CasterCard({ seat, onDelete }: { seat: Seat; onDelete(): void }): ReactNode {
  const { id, system, sheet, steps, done } = seat;
  const { name } = sheet.caster;
  const last = steps.find(({ index }) => index === done - 1);
  return (
    <WithCaster seat={seat}>
      <article aria-label={name} className="panel flex min-w-0 flex-col gap-3 border-t-3 border-t-accent">
        <header className="-mr-2 flex items-center">
          <div className="mr-auto min-w-0">
            <SystemLine system={system} />
            <h2 className="text-2xl">{name}</h2>
          </div>
          <Live fallback={null}>
            <UndoRedo system={system} />
          </Live>
        </header>
        <Live fallback={<Waiting>Opening the rules…</Waiting>}>
          <Standing system={system} />
        </Live>
        <p className="mt-auto truncate text-sm text-soft">{last ? `Last: ${last.title}` : "Not yet played"}</p>
        <div className="-mr-2 flex gap-2">
          <Link href={`/${system}/cast`} className="btn btn-primary grow">
            Cast
          </Link>
          <Link href={`/casters?sheet=${encodeURIComponent(id)}`} className="btn">
            Sheet
          </Link>
          <button type="button" className="btn btn-quiet" onClick={onDelete}>
            Delete
          </button>
        </div>
      </article>
    </WithCaster>
  );
}
