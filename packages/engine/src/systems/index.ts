import { reject } from "../core/errors.ts";
import type { System } from "../core/system.ts";

// Each loads on demand, so that a page or a bot carries only the games that it uses.
const LOADERS = {
  aetherfall: () => import("./aetherfall/system.ts"),
  "iron-and-aether": () => import("./iron-and-aether/system.ts"),
  agate: () => import("./agate/system.ts"),
  niyala: () => import("./niyala/system.ts"),
  earthdawn: () => import("./earthdawn/system.ts"),
} satisfies Record<string, () => Promise<{ system: System }>>;

/** A game's id, which is also its subpath. */
export type SystemId = keyof typeof LOADERS;

/** Each system's own type, by id. */
export type Systems = { [Id in SystemId]: Awaited<ReturnType<(typeof LOADERS)[Id]>>["system"] };

/** Every game's id. */
export const SYSTEM_IDS = Object.keys(LOADERS) as [SystemId, ...SystemId[]];

/** Text as a system's id. It throws an `InputError` that lists them if it is none. */
export function systemId(text: string): SystemId {
  return SYSTEM_IDS.find((id) => id === text) ?? reject("system", `must be one of ${SYSTEM_IDS.join(", ")}`);
}

/** One game's procedures, views and schemas by name, for a program that serves several games. */
export async function loadSystem(id: SystemId): Promise<System> {
  return (await LOADERS[systemId(id)]()).system;
}
