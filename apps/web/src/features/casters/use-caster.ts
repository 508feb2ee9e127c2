import type { SystemId } from "@grimoire/engine/systems";
import { createContext, use } from "react";
import type { SheetOf } from "@/client/calls";
import { useDescription } from "@/client/queries";
import type { Shelf } from "@/features/homebrew/packs";
import { SentShelf } from "@/features/homebrew/use-homebrew";
import { seatInUse } from "./party";
import { type Action, type Pending, RECENT, type Run, type Seat, type Sheet, type Step, stepAt } from "./seat";
import { choose, commit, loaded, useParty } from "./store";

/** Names the caster that `useCaster` gives to all within it, in place of the chosen one. */
export const NamedCaster = createContext<{ seat: Seat; act(action: Action): void } | undefined>(undefined);

/** The caster in use for one system. Pass it to the query hooks as their subject. */
export interface CasterInUse<Id extends SystemId> {
  system: Id;
  id: string;
  sheet: SheetOf<Id>;
  switches: Record<string, unknown>;
  /** The homebrew of the link in view, which stands in for the reader's own. */
  shelf: Shelf | undefined;
  /** The latest steps, newest first. */
  recent: Step[];
  pending: Pending | undefined;
  canUndo: boolean;
  canRedo: boolean;
  /** Changes the sheet by hand. `title` names the change in the history, as in "Changed EP". */
  edit(title: string, patch: Partial<SheetOf<Id>>): void;
  /** `edit`, for fields of the sheet's `caster`. */
  editCaster(title: string, patch: Partial<SheetOf<Id>["caster"]>): void;
  setSwitch(key: string, value: unknown): void;
  setPending(pending: Pending | undefined): void;
  /** Records a run that began on the sheet `before`, and takes from its outcome each key that the sheet has. */
  finish(run: Run, outcome: Record<string, unknown>, before?: Sheet): void;
  undo(): void;
  redo(): void;
}

/** It suspends until the caster is known. The example caster stands in until one is saved, as any change does. */
export function useCaster<Id extends SystemId>(system: Id): CasterInUse<Id> {
  // Asked for first, so that the database opens while the worker starts.
  const ready = loaded(system);
  const description = useDescription(system);
  use(ready);
  const party = useParty();
  const context = use(NamedCaster);
  const named = context?.seat.system === system ? context : undefined;
  const seat = named?.seat ?? seatInUse(party, system, description);
  const { id, sheet, switches, pending, done } = seat;
  const [last, next] = [stepAt(seat, done - 1), stepAt(seat, done)];

  function act(action: Action): void {
    if (named) named.act(action);
    else {
      commit(seat, action);
      if (party.chosen[system] !== id) choose(system, id);
    }
  }

  const edit = (title: string, patch: object, run?: Run, before = sheet): void =>
    act({ kind: "step", title, before, after: { ...before, ...patch }, run });

  return {
    system,
    id,
    sheet: sheet as SheetOf<Id>,
    switches,
    shelf: use(SentShelf),
    recent: seat.steps.filter(({ index }) => index < done && index >= done - RECENT).reverse(),
    pending,
    canUndo: Boolean(last),
    canRedo: Boolean(next),
    edit: (title, patch) => edit(title, patch),
    editCaster: (title, patch) => edit(title, { caster: { ...sheet.caster, ...patch } }),
    setSwitch: (key, value) => act({ kind: "switch", key, value }),
    setPending: (to) => act({ kind: "pause", pending: to }),
    finish(run, outcome, before) {
      const keys = description.sheetKeys.filter((key) => key in outcome);
      edit(run.title, Object.fromEntries(keys.map((key) => [key, outcome[key]])), run, before);
    },
    undo: () => last && act({ kind: "undo", step: last }),
    redo: () => next && act({ kind: "redo", step: next }),
  };
}
