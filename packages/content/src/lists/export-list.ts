import type { Entry } from "../entry.ts";
import type { Profile } from "../profile.ts";
import { loadShelves, type Scope } from "./listing.ts";

function cellsOf(entry: Entry, profile: Profile): Map<string, string> {
  const { title, edition, page } = entry.source;
  const wording = profile.passages(entry).map(({ label, text }) => `${label}: ${text}`);
  return new Map([
    ["Name", entry.name],
    ["System", entry.system],
    ["Summary", entry.summary],
    ...profile.stats(entry).map(({ label, text }): [string, string] => [label, text]),
    ["Wording", wording.join("\n")],
    ["Basis", entry.basis],
    ["Source", [title, edition, page && `page ${page}`].filter(Boolean).join(", ")],
    ["Id", entry.id],
  ]);
}

const LAST_COLUMNS = ["Wording", "Basis", "Source", "Id"];

/** The entries with these ids, in that order: whole as JSON, or as CSV with a column for each line of a stat block. */
export async function exportList(ids: readonly string[], format: "csv" | "json", scope: Scope = {}): Promise<string> {
  const shelved = new Map(
    (await loadShelves(scope)).flatMap(({ entries, profile }) =>
      entries.map((entry) => [entry.id, { entry, profile }] as const),
    ),
  );
  const chosen = ids.flatMap((id) => shelved.get(id) ?? []);
  if (format === "json") {
    const entries = chosen.map(({ entry }) => entry);
    return `${JSON.stringify(entries, null, 2)}\n`;
  }

  const rows = chosen.map(({ entry, profile }) => cellsOf(entry, profile));
  const labels = new Set(["Name", ...rows.flatMap((cells) => [...cells.keys()])]);
  const fields = [...[...labels].filter((label) => !LAST_COLUMNS.includes(label)), ...LAST_COLUMNS];
  const { default: Papa } = await import("papaparse");
  const data = rows.map((cells) => fields.map((field) => cells.get(field) ?? ""));
  // The mark tells a spreadsheet that the file is UTF-8. The pattern also catches a formula of several lines.
  return `\uFEFF${Papa.unparse({ fields, data }, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
