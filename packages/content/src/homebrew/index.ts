/**
 * Homebrew: reads spreadsheets, YAML, JSON and Markdown into packs, and writes them out again. It runs in a browser
 * and in Node, and loads a format's library only when it meets that format.
 *
 * @module
 */
import type { SystemId } from "@grimoire/engine/systems";
import { type Imported, type ImportOptions, importSheet } from "./import.ts";
import { loadLayout } from "./layouts.ts";
import { type Change, mergeInto } from "./merge.ts";
import { newPack, type Pack } from "./pack.ts";
import { readFiles, type Source } from "./read-files.ts";

export type { Column } from "./columns.ts";
export { exportPack, FORMATS, type Format, linkText, spellYaml, template } from "./export.ts";
export { aboutOf, describeNote, type Imported, identityOf, importSheet, type RowNote } from "./import.ts";
export { jsonSchemaOf } from "./json-schema.ts";
export { loadLayout, type SystemLayout } from "./layouts.ts";
export { checkSize, IMPORT_LIMITS } from "./limits.ts";
export type { Match } from "./matches.ts";
export { type Change, mergeInto } from "./merge.ts";
export * from "./pack.ts";
export { readFiles, type Source } from "./read-files.ts";
export { type Finding, type Reading, readSpell } from "./read-spell.ts";
export { restorePack } from "./restore.ts";
export { draftsOf, type WordedDraft } from "./write-spell.ts";

/** The pack that a link carries, as a source to import. */
export async function readLink(text: string): Promise<Source> {
  return { name: "link.json", content: await (await import("./formats/packed.ts")).unpackText(text) };
}

/** Imports files into the pack `into`, or into a new one. It throws an `InputError` if nothing in them can be read. */
export async function importPack(
  sources: Source | readonly Source[],
  {
    system,
    into,
    name,
    ...options
  }: ImportOptions & { system: SystemId; into?: Pack | undefined; name?: string | undefined },
): Promise<Imported & { pack: Pack; changes: Change[] }> {
  const layout = await loadLayout(system);
  const imported = importSheet(await readFiles([sources].flat(), layout), layout, options);
  const { about } = imported;
  const pack = into ?? newPack(system, name ?? about.name ?? "Homebrew", about.id);
  return { ...imported, ...mergeInto(pack, imported, layout) };
}
