#!/usr/bin/env node
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { parseArgs } from "node:util";
import { InputError } from "@grimoire/engine";
import { SYSTEM_IDS, type SystemId } from "@grimoire/engine/systems";
import { folded } from "./homebrew/cells.ts";
import {
  checkSize,
  describeNote,
  exportPack,
  FORMATS,
  type Format,
  importPack,
  type Source,
} from "./homebrew/index.ts";
import { refuse } from "./homebrew/limits.ts";

const USAGE = `Usage:
  grimoire-content import FILE... --system SYSTEM   print the files as one pack
  grimoire-content check FOLDER --system SYSTEM     check every YAML file in a folder

Options:
  --system SYSTEM         ${SYSTEM_IDS.join(", ")}
  --name NAME             the pack's name
  --into FILE             an earlier export to update, so that its ids are kept
  --match "HEADER=FIELD"  send a column to a field, or to "extra" or "skip"
  --format FORMAT         ${Object.keys(FORMATS).join(", ")} (default: json)

Bad rows are named on standard error. The exit status is 1 if there were any, and 2 if nothing could be read.`;

// The repository's script runs from its own folder, and says where it was called from.
const cwd = process.env.GRIMOIRE_CWD ?? process.cwd();

function sourcesAt(paths: string[], wanted: RegExp): Source[] {
  const names = paths.flatMap((path) => {
    if (!statSync(resolve(cwd, path)).isDirectory()) return [path];
    const inside = readdirSync(resolve(cwd, path), { recursive: true, encoding: "utf8" }).filter((name) =>
      wanted.test(name),
    );
    if (inside.length === 0) refuse(`${path} holds no file to read.`);
    return inside.sort().map((name) => join(path, name));
  });
  checkSize(names.reduce((size, name) => size + statSync(resolve(cwd, name)).size, 0));
  return names.map((name) => ({ name, content: readFileSync(resolve(cwd, name)) }));
}

function systemOf(asked: string | undefined, path: string): SystemId {
  const names = asked === undefined ? resolve(cwd, path).split(sep) : [asked.replace("&", "and")];
  return (
    SYSTEM_IDS.find((id) => names.map(folded).includes(folded(id))) ??
    refuse(`--system must be one of: ${SYSTEM_IDS.join(", ")}.`)
  );
}

// A file's text must not reach the terminal as escape codes.
function report(line: string): void {
  console.error(line.replace(/\p{Cc}/gu, " "));
}

async function main(): Promise<number> {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      system: text,
      name: text,
      into: text,
      format: text,
      match: { ...text, multiple: true },
      help: { type: "boolean", short: "h" },
    },
  });
  const [command, ...paths] = positionals;
  if (values.help || !paths[0] || (command !== "import" && command !== "check")) {
    (values.help ? console.log : console.error)(USAGE);
    return values.help ? 0 : 2;
  }
  const system = systemOf(values.system, paths[0]);
  const format = values.format ?? "json";
  if (!Object.hasOwn(FORMATS, format)) refuse(`--format must be one of: ${Object.keys(FORMATS).join(", ")}.`);
  const matches = Object.fromEntries(
    (values.match ?? []).map(
      (match) => /^(.+)=([^=]+)$/.exec(match)?.slice(1) ?? refuse('--match is written "HEADER=FIELD".'),
    ),
  );
  const earlier = values.into === undefined ? undefined : await importPack(sourcesAt([values.into], /./), { system });
  if (earlier?.faults[0]) refuse(`--into: ${describeNote(earlier.faults[0])}`);
  const sources = sourcesAt(paths, command === "check" ? /\.ya?ml$/i : /\.(ya?ml|json|md|csv|tsv|xlsx)$/i);
  const { pack, changes, faults, ...read } = await importPack(sources, {
    system,
    name: values.name,
    into: earlier?.pack,
    matches,
  });

  const file = sources.length === 1 ? `${sources[0]?.name}, ` : "";
  for (const fault of faults) report(file + describeNote(fault));
  for (const note of read.notes) report(`note: ${note}`);
  for (const remark of read.remarks) report(`note: ${file}${describeNote(remark)}`);
  if (earlier) {
    for (const { entry, status, fields } of changes)
      if (status !== "same") report(`${status}: ${entry.name} ${fields.join(", ")}`);
  }
  if (command === "import") {
    process.stdout.write(await exportPack(pack, format as Format));
  } else {
    for (const { header, to } of read.matches)
      if (to === "extra") report(`note: "${header}" is not a field of ${system}, and is kept as text`);
    console.log(`${pack.spells.length} good, ${new Set(faults.map(({ place }) => place)).size} bad`);
  }
  return faults.length > 0 ? 1 : 0;
}

process.exitCode = await main().catch((error: NodeJS.ErrnoException) => {
  // Node's own errors for a missing file or an unknown option carry a code, and already name the cause.
  if (!(error instanceof InputError) && !error.code) throw error;
  report(error.message);
  return 2;
});
