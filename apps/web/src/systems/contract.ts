import type { Odds } from "@grimoire/engine";
import type { SystemId } from "@grimoire/engine/systems";
import type { ComponentType } from "react";
import type { EntryOf } from "@/client/calls";

export interface Tool {
  /** Its page is `/<system>/<slug>`. Every system has "cast". */
  slug: string;
  label: string;
  blurb: string;
}

/** `info.ts`: what every page may know of a system. It is in every page's bundle, so it stays small. */
export interface SystemInfo {
  id: SystemId;
  name: string;
  tagline: string;
  /** What its rule ids begin with. */
  prefix: string;
  folder: "spells" | "workings";
  /** What it calls one entry. */
  noun: string;
  /** An SVG path on a 24-unit grid. */
  emblem: string;
  tools: readonly Tool[];
}

/** `pages.tsx`: the parts that read without JavaScript. They use no hooks, so they draw on the server or the client. */
export interface SystemPages<Id extends SystemId = SystemId> {
  /** How its magic works, in one screen. */
  Overview: ComponentType;
  /** An entry's figures and wording, below its name and summary. */
  StatBlock: ComponentType<{ entry: EntryOf<Id> }>;
}

/** `screens.tsx`: the live parts. They load after the page is readable. */
export interface SystemScreens<Id extends SystemId = SystemId> {
  /** The caster's pools and all that lingers, at a glance. */
  Gauges: ComponentType;
  /** Edits every field of the caster. */
  Sheet: ComponentType;
  /** An entry's odds for the caster in use, with the few numbers that matter editable in place. */
  EntryOdds: ComponentType<{ entry: EntryOf<Id> }>;
  /** A wider comparison or chart, below an entry's stat block. */
  EntryDetail?: ComponentType<{ entry: EntryOf<Id> }>;
  /** What an option of a paused procedure leads to. It stands inside a button, so it is phrasing content. */
  Price?: ComponentType<{ procedure: string; odds: Extract<Odds, { status: "done" }> }>;
  tools: Record<string, ComponentType>;
}
