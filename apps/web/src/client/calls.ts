import type { Entry } from "@grimoire/content";
import type { Procedure, Series, View } from "@grimoire/engine";
import type { SystemId, Systems } from "@grimoire/engine/systems";
import type * as z from "zod/mini";
import { replacedTables, type Shelf } from "@/features/homebrew/packs";

export type SheetOf<Id extends SystemId> = z.output<Systems[Id]["sheet"]>;
export type EntryOf<Id extends SystemId> = Entry & z.output<Systems[Id]["spell"]>;

export type ProcedureName<Id extends SystemId> = keyof Systems[Id]["procedures"] & string;
export type ViewName<Id extends SystemId> = keyof Systems[Id]["views"] & string;
export type SeriesName<Id extends SystemId> = keyof Systems[Id]["series"] & string;

export type ProcedureOf<Id extends SystemId, Name extends ProcedureName<Id>> = Extract<
  Systems[Id]["procedures"][Name],
  Procedure
>;
export type ViewOf<Id extends SystemId, Name extends ViewName<Id>> = Extract<Systems[Id]["views"][Name], View>;
export type SeriesOf<Id extends SystemId, Name extends SeriesName<Id>> = Extract<Systems[Id]["series"][Name], Series>;

type Supplied<Id extends SystemId> = keyof SheetOf<Id> | "switches" | "tables";
type Loosened<Input, Keys> = Input extends unknown
  ? Omit<Input, Keys & keyof Input> & Partial<Pick<Input, Keys & keyof Input>>
  : never;

/** An input without what the caster in use and the content supply. A screen may still override those. */
export type Options<Id extends SystemId, Called extends { input: z.ZodMiniType }> = Loosened<
  z.input<Called["input"]>,
  Supplied<Id>
>;

function brief(spell: unknown): unknown {
  const { id, basis } = (spell ?? {}) as Partial<Entry>;
  return basis && basis !== "homebrew" ? id : spell;
}

/** The input to send. A built-in entry travels as its id, and any other spell travels whole. */
export function inputFor(
  { system, sheet, switches, shelf }: { system?: SystemId; sheet: object; switches: object; shelf?: Shelf | undefined },
  options: object,
): Record<string, unknown> {
  const tables = system && replacedTables(system, shelf);
  const input: Record<string, unknown> = { ...sheet, switches, ...(tables && { tables }), ...options };
  if (input.spell) input.spell = brief(input.spell);
  if (Array.isArray(input.spells)) input.spells = input.spells.map(brief);
  return input;
}
