import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadSystem } from "@grimoire/engine/systems";
import * as z from "zod";
import { BASES, entryFields } from "../entry.ts";
import type { Rulebook, Spellbook } from "../library.ts";
import { loadProfile } from "../systems/index.ts";

// The file may travel without the package's NOTICE, so it says what each entry's `licence` means.
const LICENCES = {
  mit: "Wholly by the Grimoire contributors, under the MIT licence.",
  "game-facts": "The name and figures belong to the game's owner. The wording is Grimoire's, under the MIT licence.",
};

const text = z.string();

const rulebookFields = z.object({
  topics: z.array(z.object({ slug: text, title: text, markdown: text })),
  rules: z.array(z.object({ id: text, basis: z.enum([...BASES, "switch", "example"]), topic: text, text })),
  glossary: z.array(
    z.object({ slug: text, term: text, aliases: z.array(text), definition: text, rule: text.optional() }),
  ),
}) satisfies z.ZodType<Omit<Rulebook, "system">>;

/** Writes all of a system's content as one JSON file, beside the JSON Schema that describes it. */
export async function writePlainJson(folder: string, spellbook: Spellbook, rulebook: Rulebook): Promise<void> {
  const { system } = spellbook;
  const { spell } = await loadSystem(system);
  if (!(spell instanceof z.core.$ZodObject)) throw new Error(`The spell schema of ${system} is not an object`);
  const { tables = z.object({}) } = await loadProfile(system);
  const entry = z.object({ ...spell._zod.def.shape, ...entryFields.shape, system: z.literal(system), slug: text });
  const file = z.object({
    $schema: text,
    system: z.literal(system),
    licences: z.record(text, text),
    entries: z.array(entry),
    tables,
    ...rulebookFields.shape,
  });

  const schema = { title: `Grimoire content for ${system}`, ...z.toJSONSchema(file, { target: "draft-7" }) };
  const data = { $schema: `./${system}.schema.json`, licences: LICENCES, ...spellbook, ...rulebook };
  writeFileSync(join(folder, `${system}.schema.json`), JSON.stringify(schema, null, 2));
  writeFileSync(join(folder, `${system}.json`), JSON.stringify(data));
}
