import { useSyncExternalStore } from "react";
import { newListeners } from "@/client/listeners";

const KEY = "pins";

export interface Pins {
  /** Entry ids, in the order in which they were pinned. */
  ids: readonly string[];
  /** Storage refused the last change, so the pins last only for this visit. */
  unsaved: boolean;
}

const NONE: Pins = { ids: [], unsaved: false };
const listeners = newListeners();
let pins: Pins | undefined;

function stored(): string[] {
  try {
    return (localStorage.getItem(KEY) ?? "").split("\n").filter(Boolean);
  } catch {
    return [];
  }
}

function show(next: Pins): void {
  pins = next;
  listeners.notify();
}

function current(): Pins {
  if (!pins) {
    pins = { ids: stored(), unsaved: false };
    window.addEventListener("storage", ({ key }) => {
      if (key === KEY || key === null) show({ ids: stored(), unsaved: false });
    });
  }
  return pins;
}

export function changePins(change: (ids: readonly string[]) => readonly string[]): void {
  // A tab that slept may have missed another's change, so this starts from what is stored.
  const ids = [...new Set(change(current().unsaved ? current().ids : stored()))];
  try {
    localStorage.setItem(KEY, ids.join("\n"));
    show({ ids, unsaved: false });
  } catch {
    show({ ids, unsaved: true });
  }
}

export function usePins(): Pins {
  return useSyncExternalStore(listeners.subscribe, current, () => NONE);
}
