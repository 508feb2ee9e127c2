import { type Caster, type Companion, MOST_TALLY, MOST_VISITS } from "@grimoire/engine/agate";
import type { SheetOf } from "@/client/calls";
import { merge } from "@/features/casters/merge";
import { type Action, type Seat, type Sheet, stepAt } from "@/features/casters/seat";

type AgateSheet = SheetOf<"agate">;
type Home = NonNullable<Companion["home"]>;

export function sheetOf({ sheet }: { sheet: Sheet }): AgateSheet {
  return sheet as AgateSheet;
}

/** An id alone will not do: every browser's first saved witch has the same one. */
export function homeOf({ id, created }: Seat): string {
  return `${id}@${created}`;
}

function sits({ circle }: AgateSheet, { visit }: Home): boolean {
  return [circle?.anchor, ...(circle?.voices ?? [])].some((member) => member?.caster?.home?.visit === visit);
}

function holds(sheet: Sheet, { visit }: Home): boolean {
  return sheetOf({ sheet }).visits?.includes(visit) ?? false;
}

/** Makes the change from one caster to another on a sheet as it is now, so that what happened meanwhile stands. */
function shifted(seat: Seat, title: string, from: Caster, to: Caster, visits: string[]): Action {
  const merged = merge(from, to, seat.sheet.caster, true) as Caster;
  const [strain, renown] = [Math.min(MOST_TALLY, merged.strain), Math.min(MOST_TALLY, merged.renown)];
  const caster = { ...merged, strain, renown };
  return { kind: "step", title, before: seat.sheet, after: { ...seat.sheet, caster, visits } };
}

function cameHome(seat: Seat, home: Home, left: Caster, title: string): Action | undefined {
  if (holds(seat.sheet, home)) return undefined;
  return shifted(seat, title, home.joined, left, [...(sheetOf(seat).visits ?? []), home.visit].slice(-MOST_VISITS));
}

function wentBack(seat: Seat, home: Home, left: Caster, title: string): Action | undefined {
  if (!holds(seat.sheet, home)) return undefined;
  const step = stepAt(seat, seat.done - 1);
  if (step && !holds(step.before, home)) return { kind: "undo", step };
  const visits = (sheetOf(seat).visits ?? []).filter((visit) => visit !== home.visit);
  return shifted(seat, `Undid: ${title}`, left, home.joined, visits);
}

/**
 * What a change to one sheet asks of the other saved casters. When its Circle ends, each takes home what it did to
 * them. When that end is undone they give it back, or else ending it again would charge them twice.
 */
export function homecomings(before: AgateSheet, after: AgateSheet, saved: readonly Seat[]): [Seat, Action][] {
  const [during, ended, act] = before.circle ? [before, after, cameHome] : [after, before, wentBack];
  if (ended.circle) return [];
  const title = `Circle for ${during.circle?.working.name}, with ${during.caster.name}`;
  return ended.company.flatMap(({ home, ...left }): [Seat, Action][] => {
    const seat = saved.find((each) => homeOf(each) === home?.sheet);
    const action = seat && home && sits(during, home) && act(seat, home, left, title);
    return action ? [[seat, action]] : [];
  });
}
