import type { SystemId } from "@grimoire/engine/systems";
import type { SystemPages } from "./contract";

export async function loadPages(system: SystemId): Promise<SystemPages> {
  return (await import(`./${system}/pages.tsx`)).pages;
}
