import { type Fields, isFields } from "../cells.ts";
import type { SystemLayout } from "../layouts.ts";
import { checkRows, refuse } from "../limits.ts";
import type { Sheet } from "../sheet.ts";
import { parseYaml, sheetOfDocuments, writeYaml } from "./structured.ts";

const FENCE = /^(---|\.\.\.)\s*$/;
// A rule in the body is followed by prose, and a fence by a field.
const FIELD = /^["']?[\w$][\w ]{0,40}["']? ?:(\s|$)/;
// Wording with any of these stays in the front matter, where no viewer takes it for HTML, a link or a fence.
const MARKUP = /[<[]|^(---|\.\.\.|#)/m;

function opensAt(lines: string[], at: number): boolean {
  if (lines[at]?.trimEnd() !== "---") return false;
  return FIELD.test(lines.slice(at + 1, at + 10).find((line) => !/^\s*(#|$)/.test(line)) ?? "");
}

/** Reads spells that are each front matter and then a body, one after another. */
export function readMarkdown(text: string, layout: SystemLayout): Sheet {
  const lines = text.split(/\r\n?|\n/);
  const documents: unknown[] = [];
  let at = lines.findIndex((_, index) => opensAt(lines, index));
  while (at >= 0 && at < lines.length) {
    let close = at + 1;
    while (close < lines.length && !FENCE.test(lines[close] as string)) close++;
    if (close === lines.length) refuse(`The front matter that opens on line ${at + 1} needs a closing line of ---.`);
    let next = close + 1;
    while (next < lines.length && !opensAt(lines, next)) next++;
    const [fields] = parseYaml(lines.slice(at + 1, close).join("\n"), at + 2);
    checkRows(
      documents.push(
        isFields(fields)
          ? withBody(
              fields,
              lines
                .slice(close + 1, next)
                .join("\n")
                .trim(),
              layout,
            )
          : fields,
      ),
    );
    at = next;
  }
  return sheetOfDocuments(documents, layout);
}

function withBody(fields: Fields, text: string, layout: SystemLayout): Fields {
  const paths = Object.keys(fields).map((key) => layout.columnFor(key)?.path);
  const [heading = "", title] = /^#{1,6} (.*)\n*/.exec(text) ?? [];
  const named = paths.includes("name");
  const titled = title !== undefined && (!named || Object.values(fields).includes(title.trim()));
  const body = titled ? text.slice(heading.length) : text;
  return {
    ...(titled && !named && { name: title }),
    ...fields,
    ...(body && { [paths.includes(layout.body) ? "Body" : layout.body]: body }),
  };
}

export function writeMarkdown(about: Fields, spells: Fields[], layout: SystemLayout): string {
  const blocks = spells.map((spell) => {
    const { [layout.body]: wording, ...rest } = spell;
    const parts = [wording ?? []].flat() as string[];
    const body = parts.join("\n\n");
    const plain = !MARKUP.test(body) && !(Array.isArray(wording) && parts.some((part) => part.includes("\n")));
    return `---\n${writeYaml(plain ? rest : spell)}---\n${plain && body ? `\n${body}\n` : ""}`;
  });
  return [`---\n${writeYaml({ ...about, spells: [] })}---\n`, ...blocks].join("\n");
}
