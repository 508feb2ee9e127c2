import { existsSync, readdirSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { loadSystem, type SystemId } from "@grimoire/engine/systems";
import { droppedFields } from "../dropped-fields.ts";
import { type Entry, entryFields } from "../entry.ts";
import type { Spellbook } from "../library.ts";
import type { Profile } from "../profile.ts";
import { loadProfile } from "../systems/index.ts";
import { type Fault, readYaml, validate, type YamlFile } from "./yaml-file.ts";

const SLUG = /^[a-z0-9]+(-[a-z0-9]+)*$/;

export function filesIn(folder: string, extension: string): string[] {
  if (!existsSync(folder)) return [];
  const names = readdirSync(folder).filter((name) => extname(name) === extension);
  return names.sort().map((name) => join(folder, name));
}

/** Reads and checks the entries and tables in one system's folder. */
export async function readSpellbook(system: SystemId, folder: string, faults: Fault[]): Promise<Spellbook> {
  const profile = await loadProfile(system);
  const entries = await readEntries(system, join(folder, profile.folder), faults);
  return { system, entries, tables: readTables(profile, join(folder, "tables"), faults) };
}

async function readEntries(system: SystemId, folder: string, faults: Fault[]): Promise<Entry[]> {
  const { spell: spellSchema } = await loadSystem(system);
  const paths = filesIn(folder, ".yaml");
  const ids = new Set(paths.map((path) => `${system}/${basename(path, ".yaml")}`));
  const entries: Entry[] = [];

  for (const path of paths) {
    const file = readYaml(path, faults);
    if (!file) continue;
    const slug = basename(path, ".yaml");
    if (!SLUG.test(slug)) faults.push(file.fault([], "a file's name is lower-case words joined by hyphens"));
    const id = `${system}/${slug}`;
    const fields = validate(file, entryFields, faults);
    const spell = validate(file, spellSchema, faults, { ...(file.data as object), id });
    if (!fields || !spell) continue;

    const entry = { id, system, slug, ...spell, ...fields } as Entry;
    for (const field of droppedFields(file.data, entry)) faults.push(file.fault(field, "is not a known field"));
    entry.related.forEach((other, index) => {
      if (!ids.has(other)) faults.push(file.fault(["related", index], `there is no entry "${other}"`));
    });
    entries.push(entry);
  }
  return entries.sort((a, b) => a.name.localeCompare(b.name, "en"));
}

function readTables({ tables: schema }: Profile, folder: string, faults: Fault[]): unknown {
  if (!schema) return {};
  const files = new Map<PropertyKey | undefined, YamlFile | undefined>(
    filesIn(folder, ".yaml").map((path) => [basename(path, ".yaml"), readYaml(path, faults)]),
  );
  const result = schema.safeParse(Object.fromEntries([...files].map(([name, file]) => [name, file?.data])));
  for (const { path, message } of result.error?.issues ?? []) {
    const missing = { file: join(folder, `${String(path[0])}.yaml`), line: 1, field: "", message };
    faults.push(files.get(path[0])?.fault(path.slice(1), message) ?? missing);
  }
  return result.data;
}
