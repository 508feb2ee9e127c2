import type { SystemId } from "@grimoire/engine/systems";
import { useSyncExternalStore } from "react";
import type { SheetOf } from "@/client/calls";
import { useDescription } from "@/client/queries";
import {
  change,
  type Pending,
  type Run,
  recorded,
  redone,
  type Sheet,
  type Step,
  seatOf,
  subscribe,
  undone,
} from "./store";

/** The caster in use for one system. Pass it to the query hooks as their subject. */
export interface CasterInUse<Id extends SystemId> {
  system: Id;
  sheet: SheetOf<Id>;
  switches: Record<string, unknown>;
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
  /** Records a finished run, and takes from its outcome each key that the sheet has. */
  finish(run: Run, outcome: Record<string, unknown>): void;
  undo(): void;
  redo(): void;
}

const RECENT = 30;

/** It suspends until the caster is known, and starts as the system's example caster. */
export function useCaster<Id extends SystemId>(system: Id): CasterInUse<Id> {
  const { templates, switches, sheetKeys } = useDescription(system);
  const seat = useSyncExternalStore(subscribe, () =>
    seatOf(system, () => ({ sheet: templates[0]?.sheet as Sheet, switches, done: [], undone: [] })),
  );
  const edit = (title: string, patch: (sheet: Sheet) => object, run?: Run): void =>
    change(system, (now) => recorded(now, title, { ...now.sheet, ...patch(now.sheet) }, run));

  return {
    system,
    sheet: seat.sheet as SheetOf<Id>,
    switches: seat.switches,
    recent: seat.done.slice(-RECENT).reverse(),
    pending: seat.pending,
    canUndo: seat.done.length > 0,
    canRedo: seat.undone.length > 0,
    edit: (title, patch) => edit(title, () => patch),
    editCaster: (title, patch) => edit(title, ({ caster }) => ({ caster: { ...caster, ...patch } })),
    setSwitch: (key, value) => change(system, (now) => ({ ...now, switches: { ...now.switches, [key]: value } })),
    setPending: (pending) => change(system, (now) => ({ ...now, pending })),
    finish: (run, outcome) =>
      edit(
        run.title,
        () => Object.fromEntries(sheetKeys.filter((key) => key in outcome).map((key) => [key, outcome[key]])),
        run,
      ),
    undo: () => change(system, undone),
    redo: () => change(system, redone),
  };
}
