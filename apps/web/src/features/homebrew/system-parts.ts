import { loadProfile, type Profile } from "@grimoire/content";
import { loadLayout, type SystemLayout } from "@grimoire/content/homebrew";
import type { SystemId } from "@grimoire/engine/systems";
import { use } from "react";
import type { SystemPages } from "@/systems/contract";
import { loadPages } from "@/systems/load-pages";
import { SYSTEMS } from "@/systems/registry";

function loadedOnce<T>(load: (system: SystemId) => Promise<T>): (system: SystemId) => Promise<T> {
  const loading = new Map<SystemId, Promise<T>>();
  return (system) => {
    const loaded = loading.get(system) ?? load(system);
    loading.set(system, loaded);
    return loaded;
  };
}

const layoutOf = loadedOnce(loadLayout);
const lookOf = loadedOnce(async (system) => {
  const [pages, profile] = await Promise.all([loadPages(system), loadProfile(system)]);
  return { ...pages, profile };
});

/** A system's columns. It suspends while they load. */
export function useLayout(system: SystemId): SystemLayout {
  return use(layoutOf(system));
}

/** What draws a system's entries. It suspends while that loads. */
export function useLook(system: SystemId): SystemPages & { profile: Profile } {
  return use(lookOf(system));
}

/** The system that an address names, or else the first. */
export function systemNamed(name: string | null): SystemId {
  return SYSTEMS.find(({ id }) => id === name)?.id ?? "aetherfall";
}

export const SYSTEM_OPTIONS = SYSTEMS.map(({ id, name }) => ({ value: id, label: name }));
