import { readFileSync } from "node:fs";
import { isNode, LineCounter, parseDocument } from "yaml";
import type * as z from "zod/mini";

/** Something wrong in a content file. */
export interface Fault {
  file: string;
  line: number;
  field: string;
  message: string;
}

export interface YamlFile {
  data: unknown;
  fault(path: readonly PropertyKey[], message: string): Fault;
}

export function describeFault({ file, line, field, message }: Fault): string {
  return `${file}:${line}: ${field ? `${field}: ` : ""}${message}`;
}

/** Reads a YAML file so that a field can be traced to its line. It reports bad syntax and returns nothing. */
export function readYaml(file: string, faults: Fault[]): YamlFile | undefined {
  const lineCounter = new LineCounter();
  const document = parseDocument(readFileSync(file, "utf8"), { lineCounter, prettyErrors: false });
  for (const { pos, message } of document.errors) {
    faults.push({ file, line: lineCounter.linePos(pos[0]).line, field: "", message });
  }
  if (document.errors.length > 0) return undefined;

  // A missing field is reported at the nearest thing that should have held it.
  function lineOf(path: readonly PropertyKey[]): number {
    if (path.length === 0) return 1;
    const node = document.getIn(path, true);
    return isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : lineOf(path.slice(0, -1));
  }
  return {
    data: document.toJS(),
    fault: (path, message) => ({ file, line: lineOf(path), field: path.join("."), message }),
  };
}

export function validate<T>(
  file: YamlFile,
  schema: z.ZodMiniType<T>,
  faults: Fault[],
  data = file.data,
): T | undefined {
  const result = schema.safeParse(data);
  for (const { path, message } of result.error?.issues ?? []) faults.push(file.fault(path, message));
  return result.data;
}
