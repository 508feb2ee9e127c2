import type { SystemId } from "@grimoire/engine/systems";
import type { EntryOf } from "@/client/calls";
import type { Experiment, Setup } from "./experiment";

/** A number in a procedure's input that is worth sweeping. */
export interface Dial {
  label: string;
  /** Where it goes. The first path names it. */
  paths: [string, ...string[]];
  from: number;
  to: number;
  at: number;
  /** Other values that it needs in place to take effect. */
  needs?: Record<string, unknown>;
}

/** A choice in a procedure's input. */
export interface Lever {
  label: string;
  path: string;
  /** The first is what the engine does when nothing is said. */
  options: readonly { value: unknown; label: string }[];
}

/** A ready-made comparison. */
export interface Preset extends Pick<Experiment, "dial" | "outcome"> {
  question: string;
  caster: string;
  spell: string;
  setups: Partial<Setup>[];
  view?: Experiment["view"];
}

/** `lab.ts`: what the odds lab can vary in one system. */
export interface Lab<Id extends SystemId = SystemId> {
  procedure: string;
  /** Input that every set-up starts from. */
  base: Record<string, unknown>;
  dials: readonly [Dial, ...Dial[]];
  levers(spell: EntryOf<Id>): Lever[];
  presets: readonly [Preset, ...Preset[]];
  /** Which of its figures rest on something of ours. */
  standIn?: string;
}
