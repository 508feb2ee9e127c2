import { InputError } from "@grimoire/engine";
import type { SystemLayout } from "./layouts.ts";
import { checkSize, refuse } from "./limits.ts";
import { joined, type Sheet } from "./sheet.ts";

/** A file, or pasted text. Its name, if it has one, says what format it is in. */
export interface Source {
  name?: string;
  content: Uint8Array | string;
}

// Excel saves CSV in Windows-1252, or with a byte-order mark as UTF-8 or UTF-16.
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "windows-1252"];

async function decoded(bytes: Uint8Array): Promise<string> {
  const [{ chardet }, { legacyHookDecode }] = await Promise.all([
    import("jschardet"),
    import("@exodus/bytes/encoding-lite.js"),
  ]);
  return legacyHookDecode(
    bytes,
    chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }).encoding ?? undefined,
  );
}

// Text that is copied from a chat or a web page comes in a code fence, or with spaces that do not break.
function unwrapped(text: string): string {
  const spaced = text.replaceAll("\u00a0", " ");
  const fenced = spaced.trimStart().startsWith("```") && spaced.trimEnd().endsWith("```");
  return fenced ? spaced.replace(/```.*/, "").trimEnd().slice(0, -3) : spaced;
}

async function readText(written: string, name: string, layout: SystemLayout): Promise<Sheet> {
  const text = unwrapped(written);
  if (text.slice(0, 1000).split("\0").length > 5)
    refuse("This is not a format that can be read. Save it as .xlsx or as CSV UTF-8.");
  if (!text.trim()) refuse("There is nothing to import: it is empty.");
  const { bestDelimiter, readDelimited } = await import("./formats/delimited.ts");
  const top = text.trimStart().slice(0, 20_000);
  const structured =
    /\.(ya?ml|jsonl?)$/i.test(name) ||
    (!/\.(csv|tsv)$/i.test(name) &&
      (/^(\{|\[\s*[{\]]|---)/.test(top) ||
        (/^(- )?[\w ]{1,40}:\s/m.test(top) && bestDelimiter(top, layout).known < 3)));
  const fenced = /\.(md|markdown)$/i.test(name)
    ? /^---\s*$/m.test(top)
    : !name.includes(".") && /^---.*?\n--- *\r?(\n(?![\w ]+:)|$)/s.test(top);
  if (fenced) return (await import("./formats/markdown.ts")).readMarkdown(text, layout);
  if (!structured) return readDelimited(text, layout);
  const { parseYaml, sheetOfDocuments } = await import("./formats/structured.ts");
  return sheetOfDocuments(parseYaml(text), layout);
}

async function readSource({ name = "", content }: Source, layout: SystemLayout): Promise<Sheet> {
  if (typeof content === "string") return readText(content, name, layout);
  const zipped = [0x50, 0x4b, 3, 4].every((byte, at) => content[at] === byte);
  if (zipped) return (await import("./formats/workbook.ts")).readWorkbook(content, layout);
  return readText(await decoded(content), name, layout);
}

/** Reads files of any format into rows. Among several, one that cannot be read is a bad row and stops no other. */
export async function readFiles(sources: readonly Source[], layout: SystemLayout): Promise<Sheet> {
  checkSize(sources.reduce((size, { content }) => size + content.length, 0));
  const parts: [string, Sheet][] = [];
  for (const source of sources) {
    const sheet = await readSource(source, layout).catch((error: unknown): Sheet => {
      if (sources.length === 1 || !(error instanceof InputError)) throw error;
      return { rows: [{ place: "whole file", cells: new Map(), broken: error.message }], about: {}, notes: [] };
    });
    parts.push([source.name ?? "pasted text", sheet]);
  }
  return joined(parts);
}
