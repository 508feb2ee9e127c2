import type { SystemId } from "@grimoire/engine/systems";
import { use } from "react";
import type { SystemScreens } from "./contract";

const loading = new Map<SystemId, Promise<{ screens: SystemScreens }>>();

/** A system's live parts. It suspends while they load. */
export function useScreens(system: SystemId): SystemScreens {
  const module = loading.get(system) ?? import(`./${system}/screens.tsx`);
  loading.set(system, module);
  return use(module).screens;
}
