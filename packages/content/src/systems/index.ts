import { type SystemId, systemId } from "@grimoire/engine/systems";
import type { Profile } from "../profile.ts";

const PROFILES: Record<SystemId, () => Promise<{ profile: Profile }>> = {
  aetherfall: () => import("./aetherfall/profile.ts"),
  "iron-and-aether": () => import("./iron-and-aether/profile.ts"),
  agate: () => import("./agate/profile.ts"),
  niyala: () => import("./niyala/profile.ts"),
  earthdawn: () => import("./earthdawn/profile.ts"),
};

/** How one system's entries are laid out: its stat block, facets and quantities. */
export async function loadProfile(system: SystemId): Promise<Profile> {
  return (await PROFILES[systemId(system)]()).profile;
}
