import type { SystemId } from "@grimoire/engine/systems";
import { info as aetherfall } from "./aetherfall/info";
import { info as agate } from "./agate/info";
import type { SystemInfo } from "./contract";
import { info as earthdawn } from "./earthdawn/info";
import { info as ironAndAether } from "./iron-and-aether/info";
import { info as niyala } from "./niyala/info";

export const INFO: Record<SystemId, SystemInfo> = {
  aetherfall,
  "iron-and-aether": ironAndAether,
  agate,
  niyala,
  earthdawn,
};

export const SYSTEMS: readonly SystemInfo[] = Object.values(INFO);
