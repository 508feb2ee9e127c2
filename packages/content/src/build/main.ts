// Validates content/ and writes it as modules for the package to import. Name systems to build only those.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SYSTEM_IDS } from "@grimoire/engine/systems";
import { jsonSchemaOf, loadLayout } from "../homebrew/index.ts";
import { writePlainJson } from "./plain-json.ts";
import { readRulebook } from "./rulebook.ts";
import { readSpellbook } from "./spellbook.ts";
import { describeFault, type Fault } from "./yaml-file.ts";

const content = fileURLToPath(new URL("../../../../content", import.meta.url));
const generated = fileURLToPath(new URL("../generated", import.meta.url));
const schemas = fileURLToPath(new URL("../../dist/schemas", import.meta.url));
const json = fileURLToPath(new URL("../../dist/json", import.meta.url));
const named = process.argv.slice(2);
const faults: Fault[] = [];
const glossaries: Record<string, unknown> = {};

// One string parses faster than the same data as code, and gives the type checker nothing to infer.
function write(name: string, type: string, data: unknown): void {
  const value = `JSON.parse(${JSON.stringify(JSON.stringify(data))})`;
  const source = `import type { ${type} } from "../library.ts";\nexport const ${type.toLowerCase()}: ${type} = /* @__PURE__ */ ${value};\n`;
  writeFileSync(join(generated, `${name}.ts`), source);
}

// Bundlers follow only an import whose path is written out.
function writeLoaders(): void {
  const loaders = SYSTEM_IDS.map(
    (id) => `  "${id}": { spells: () => import("./${id}-spells.ts"), rules: () => import("./${id}-rules.ts") },\n`,
  );
  writeFileSync(join(generated, "books.ts"), `export const BOOKS = {\n${loaders.join("")}};\n`);
}

for (const folder of [generated, schemas, json]) mkdirSync(folder, { recursive: true });
writeLoaders();
for (const system of SYSTEM_IDS.filter((id) => named.length === 0 || named.includes(id))) {
  const spellbook = await readSpellbook(system, join(content, system), faults);
  const rulebook = readRulebook(system, join(content, system), faults);
  write(`${system}-spells`, "Spellbook", spellbook);
  write(`${system}-rules`, "Rulebook", rulebook);
  await writePlainJson(json, spellbook, rulebook);
  glossaries[system] = rulebook.glossary;
  writeFileSync(join(schemas, `${system}.json`), JSON.stringify(jsonSchemaOf(await loadLayout(system)), null, 2));
  console.log(`${system}: ${spellbook.entries.length} entries, ${rulebook.rules.length} rules`);
}
if (named.length === 0) write("glossaries", "Glossaries", glossaries);
for (const fault of faults) console.error(describeFault(fault));
if (faults.length > 0) process.exitCode = 1;
