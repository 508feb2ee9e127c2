import type { LogEntry, Question } from "@grimoire/engine";
import { textOf } from "@/features/casters/merge";
import type { Run, Sheet } from "@/features/casters/seat";

type Told = Pick<Run, "title" | "input" | "log"> & { question?: Question };

const LONGEST_MESSAGE = 2000;
// A link is left out of a message sooner than squeeze the story below this.
const LEAST_STORY = 400;

/** A number that changes with any die, choice or consequence in a log, or with any part of another value (FNV-1a). */
export function fingerprint(value: unknown): number {
  let hash = 0x811c9dc5;
  for (const letter of textOf(value)) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return hash >>> 0;
}

function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff\\]+$/, "")}…` : text;
}

function phrase(entry: LogEntry): string {
  if (entry.kind === "note") return entry.text;
  const dice = entry.kind === "roll" ? ` [${entry.dice.map(({ face }) => face).join(" ")}]` : "";
  return `${entry.label.replace(/[?:.]$/, "")}${dice}: ${entry.text}`;
}

/** A run in one line of at most `most` characters. A long one loses its dice first, and then its middle. */
export function summarise({ title, input, log, question }: Told, most: number, dress = (text: string) => text): string {
  const tidy = (text: string): string => dress(text.replace(/\s+/g, " ").trim().replace(/\.$/, ""));
  const name = (input as Partial<Sheet>).caster?.name;
  const head = clip(tidy(name ? `${name}, ${title}` : title), most / 3);
  const waiting = question ? [`Waiting for: ${question.label}`] : [];
  const phrases = (entries: LogEntry[]): string[] => [...entries.map(phrase), ...waiting].map(tidy);
  const line = (parts: string[]): string => [head, ...parts].join(" · ");

  const whole = line(phrases(log));
  if (whole.length <= most) return whole;
  const parts = phrases(log.filter(({ kind }) => kind !== "roll"));
  let shorter = line(parts);
  for (let kept = Math.min(parts.length - 1, 200); shorter.length > most && kept > 0; kept--) {
    const first = Math.floor(kept / 2);
    shorter = line([...parts.slice(0, first), `(${parts.length - kept} more)`, ...parts.slice(first - kept)]);
  }
  return clip(shorter, most);
}

/** Names are the user's own text, and must not mention anybody or turn into markup. */
function inert(text: string): string {
  return text.replace(/[\\*_~`|<]|(?<=\])\(/g, "\\$&").replaceAll("@", "@\u200b");
}

/** One chat message, which ends in the run's link when there is room for it. */
export function chatLine(run: Told, link: string): string {
  const room = LONGEST_MESSAGE - link.length - 1;
  return room >= LEAST_STORY ? `${summarise(run, room, inert)} ${link}` : summarise(run, LONGEST_MESSAGE, inert);
}
