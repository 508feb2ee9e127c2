import type * as z from "zod/mini";
import { parse, reject } from "./errors.ts";
import type { Series } from "./forecast.ts";
import type { WeightedBand } from "./measures.ts";
import type { Part, Procedure, Refusal } from "./procedure.ts";

/** A look-up that rolls nothing, such as a caster's derived figures or the price of a design. */
export interface View<Schema extends z.ZodMiniType = z.ZodMiniType, Result = unknown> {
  label: string;
  input: Schema;
  of(input: z.output<Schema>): Result;
}

export function defineView<Schema extends z.ZodMiniType, Result>(view: View<Schema, Result>): View<Schema, Result> {
  return view;
}

/** A house rule that a table can set. Its first option is the default. */
export interface HouseRule {
  /** Its key in `switches`. */
  key: string;
  rule: string;
  label: string;
  options: readonly { value: string | number | boolean; label: string }[];
}

/** A ready-made caster. */
export interface Template<Sheet> {
  id: string;
  label: string;
  blurb: string;
  sheet: Sheet;
}

/** One caster's prospects with one spell, cast the plain way. Lists show it and sort by it. */
export interface Outlook {
  bands: WeightedBand[];
  /** The chance that the spell works. */
  chance: number;
  /** The mean cost, or null where the spell leaves it open. */
  cost: number | null;
  /** The chance of the game's chief mishap. */
  risk: number;
  /** The mean damage or healing, where the spell rolls any. */
  effect: number | null;
  /** What went into the roll. */
  modifiers: Part[];
  /** Why this caster cannot cast it now. The figures suppose that they could. */
  refusals: Refusal[];
}

/** What a game gives to the parts of Grimoire that serve every game. */
export interface System<
  Spell extends z.ZodMiniType = z.ZodMiniType,
  Sheet extends z.ZodMiniObject = z.ZodMiniObject,
  Switches extends z.ZodMiniType = z.ZodMiniType,
> {
  id: string;
  /** Answers are positional, so this rises whenever the same answers would give another result. */
  rulesVersion: number;
  spell: Spell;
  /** All that lingers between procedures: `caster`, and any scene. A procedure takes and returns these by name. */
  sheet: Sheet;
  switches: Switches;
  houseRules: readonly HouseRule[];
  /** The first is the example caster. */
  templates: readonly Template<z.input<Sheet>>[];
  procedures: Record<string, Procedure>;
  views: Record<string, View>;
  series: Record<string, Series>;
  /** Names for an outlook's figures, such as "EP" and "Backlash". */
  outlookLabels: { cost: string; risk: string; effect: string };
  outlook(sheet: z.output<Sheet>, spell: z.output<Spell>, switches: z.output<Switches>): Outlook;
}

/** A fresh copy of a ready-made caster's sheet, to spread into a procedure's input. With no id it is the first. */
export function exampleSheet<S extends System>({ sheet, templates }: S, id?: string): z.output<S["sheet"]> {
  const template = id === undefined ? templates[0] : templates.find((candidate) => candidate.id === id);
  if (!template) reject("id", `must be one of ${templates.map((candidate) => candidate.id).join(", ")}`);
  return parse<S["sheet"]>(sheet, template.sheet);
}
