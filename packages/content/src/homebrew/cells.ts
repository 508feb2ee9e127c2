import { refuse } from "./limits.ts";

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** A cell's text, without the differences that nobody can see. */
export function tidy(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/[^\P{Cc}\n\t]|[\u200b\ufeff\ufffe\uffff]|\p{Cs}/gu, "")
    .trim();
}

export function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
  return tidy(typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? ""));
}

/** The form in which headers and choices are compared: `Casting_Time` and `castingTime` are both `castingtime`. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

/** Whether a cell says that it has nothing to say. */
export function saysNothing(text: string): boolean {
  return /^([-–—]{1,3}|n\/?a|none|null)$/i.test(text);
}

/** Matches a figure inside wording, in scientific format too, for `numberIn` to read. */
export const FIGURE = String.raw`\d{1,12}(?:[.,]\d{1,6})?(?:[eE][+-]\d\d)?`;
const WHOLE_CELL = new RegExp(`^[+-]?${FIGURE}$`);

/** The number that some text is, with a decimal point or a decimal comma. */
export function numberIn(written: string): number | undefined {
  const text = written.normalize("NFKC").replace(/^[−–]/, "-");
  if (!WHOLE_CELL.test(text)) return undefined;
  const decimal = Number(text.replace(",", ".")) + 0;
  if (!/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return decimal;
  return refuse(`${quoted(text)} could be ${text.replace(/[.,]/, "")} or ${decimal}; write the one that you mean`);
}

const SECONDS: [RegExp, number][] = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(mins?|minutes?)$/, 60],
  [/^(h|hrs?|hours?)$/, 3600],
  [/^days?$/, 86_400],
  [/^weeks?$/, 7 * 86_400],
];
const MEASURE = new RegExp(`^(${FIGURE})\\s*([a-z]*)\\.?$`);

/** A figure and its unit, such as `30 m`, with the unit as a multiple of the first in `units`. */
export function measureIn(text: string, units: readonly [RegExp, number][]): number | undefined {
  const [, figure = "", unit = ""] = MEASURE.exec(text.normalize("NFKC").toLowerCase()) ?? [];
  const size = units.find(([name]) => name.test(unit))?.[1];
  return figure && size ? (numberIn(figure) as number) * size : undefined;
}

/** The seconds in `10 minutes` or `1 hour 30 minutes`. `own` adds a game's own units. */
export function secondsIn(text: string, own: readonly [RegExp, number][] = []): number | undefined {
  const spans = text.split(/(?<=[a-z]),? (?=\d)/i).map((span) => measureIn(span, [...SECONDS, ...own]));
  return spans.includes(undefined) ? undefined : (spans as number[]).reduce((sum, span) => sum + span, 0);
}

export function valueAt(fields: unknown, path: string): unknown {
  return path.split(".").reduce((value, key) => (value as Fields | undefined)?.[key], fields);
}

/** Sets a nested field. Paths are our own, never a file's. */
export function setAt(fields: Fields, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (rest.length === 0) {
    fields[key] = value;
    return;
  }
  const inner = isFields(fields[key]) ? { ...fields[key] } : {};
  setAt(inner, rest.join("."), value);
  fields[key] = inner;
}
