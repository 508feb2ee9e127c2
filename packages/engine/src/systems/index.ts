import type { System } from "../core/system.ts";

// Each loads on demand, so that a page or a bot carries only the games that it uses.
const LOADERS = {
  aetherfall: () => import("./aetherfall/system.ts"),
  "iron-and-aether": () => import("./iron-and-aether/system.ts"),
  agate: () => import("./agate/system.ts"),
  niyala: () => import("./niyala/system.ts"),
  earthdawn: () => import("./earthdawn/system.ts"),
} satisfies Record<string, () => Promise<{ system: System }>>;

export type SystemId = keyof typeof LOADERS;

/** Each system's own type, by id. */
export type Systems = { [Id in SystemId]: Awaited<ReturnType<(typeof LOADERS)[Id]>>["system"] };

export const SYSTEM_IDS = Object.keys(LOADERS) as [SystemId, ...SystemId[]];

export async function loadSystem(id: SystemId): Promise<System> {
  return (await LOADERS[id]()).system;
}
