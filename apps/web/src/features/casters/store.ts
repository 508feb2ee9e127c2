import type { SystemId } from "@grimoire/engine/systems";
import { replaceEqualDeep } from "@tanstack/react-query";
import { createContext, use, useSyncExternalStore } from "react";
import { newListeners } from "@/client/listeners";
import { type Action, newSeat, type Seat, withChanges } from "./seat";
import type { Sync, Unreadable } from "./sync";

/** Every caster that this tab has read, and which one it uses for each system. */
export interface Party {
  seats: Seat[];
  unreadable: Unreadable[];
  /** A caster's id, or a template's id for a caster who is not yet changed, and so not yet saved. */
  chosen: Partial<Record<SystemId, string>>;
}

/** A random id or seed. `crypto.randomUUID` is missing over plain HTTP, as on a table's own network. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

const CHOSEN = "grimoire:chosen:";
const tab = newId();
const listeners = newListeners();
const loading = new Map<SystemId, Promise<void>>();
let party: Party = { seats: [], unreadable: [], chosen: {} };
let serial = 0;
let sync: Sync | undefined;

function publish(patch: Partial<Party>): void {
  // What has not changed keeps its identity, so that saving redraws nothing.
  party = replaceEqualDeep(party, { ...party, ...patch });
  listeners.notify();
}

/** True within a view that a link opened. The reader's own casters are out of its sight, and so out of its reach. */
export const InLink = createContext(false);
const NOBODY: Party = { seats: [], unreadable: [], chosen: {} };

export function useParty(): Party {
  const hidden = use(InLink);
  return useSyncExternalStore(listeners.subscribe, () => (hidden ? NOBODY : party));
}

/** The link to the database, which loads on first use. */
export async function synced(): Promise<Sync> {
  const { startSync } = await import("./sync");
  sync ??= startSync(tab, (seats, unreadable) => publish({ seats, unreadable }));
  return sync;
}

// Each tab keeps its own choice, so that a GM can have two casters open. A new tab starts with the latest.
function recall(system: SystemId): string | undefined {
  try {
    return sessionStorage.getItem(CHOSEN + system) ?? localStorage.getItem(CHOSEN + system) ?? undefined;
  } catch {
    return undefined;
  }
}

export function choose(system: SystemId, id: string): void {
  publish({ chosen: { ...party.chosen, [system]: id } });
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(CHOSEN + system, id);
  } catch {
    // The choice still holds until the tab closes.
  }
}

/** Settles once a system's casters are in the party. */
export function loaded(system: SystemId): Promise<void> {
  async function load(): Promise<void> {
    await (await synced()).load(system);
    publish({ chosen: { [system]: recall(system), ...party.chosen } });
  }
  const promise = loading.get(system) ?? load();
  loading.set(system, promise);
  return promise;
}

/** Shows an action at once, and saves it as soon as the database will take it. */
export function commit(seat: Seat, action: Action): void {
  const change = { origin: newSeat(seat), action, stamp: { tab, serial: ++serial, at: Date.now() } };
  publish({ seats: withChanges(party.seats, [change]) });
  sync?.save(change);
}
