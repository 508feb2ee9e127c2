import type { Labelled } from "@grimoire/content";
import type { Writeup } from "@/api/writeups";
import { INFO } from "@/systems/registry";
import { sourceLine } from "./source-line";

// Wording may be a user's, so nothing in it may turn into markup.
function escaped(text: string): string {
  return text
    .split(/[\r\n]+/)
    .map((line) =>
      line
        .trim()
        .replace(/[\\`*_[\]<>|~#]|&(?=\w+;)/g, "\\$&")
        .replace(/^[-+=]/, "\\$&")
        .replace(/^(\d+)([.)])(?!\S)/, "$1\\$2"),
    )
    .filter(Boolean)
    .join("  \n");
}

function inline(text: string): string {
  return escaped(text.replace(/\s+/g, " "));
}

function labelled({ label, text }: Labelled): string {
  return `**${inline(label)}:** ${escaped(text)}`;
}

/** An entry for a chat or a notebook. It uses no table, since most chats draw none. */
export function markdownOf({ entry, kind, stats, passages }: Writeup): string {
  const blocks = [
    `## ${inline(entry.name)}`,
    `*${inline([INFO[entry.system].name, kind].filter(Boolean).join(" · "))}*`,
    escaped(entry.summary),
    stats.map((stat) => `- ${labelled(stat)}`).join("\n"),
    ...passages.map(labelled),
    `*${inline(sourceLine(entry))}*`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
