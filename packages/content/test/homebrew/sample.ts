import { readFileSync } from "node:fs";
import type { SystemId } from "@grimoire/engine/systems";
import { describeNote, importPack } from "../../src/homebrew/index.ts";

export const SAMPLE = readFileSync(new URL("aetherfall-homebrew.csv", import.meta.url), "utf8").replaceAll("\r", "");

/** Imports one source, with its bad rows as sentences. */
export async function read(content: string | Uint8Array, system: SystemId = "aetherfall", name = "", options = {}) {
  const imported = await importPack({ name, content }, { system, ...options });
  return { ...imported, errors: imported.faults.map(describeNote), spells: imported.pack.spells };
}

/** Rows as a spreadsheet puts them on the clipboard. */
export function pasted(...rows: (string | number)[][]): string {
  return rows.map((row) => row.join("\t")).join("\n");
}
