import { execFile } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SYSTEMS = ["aetherfall", "iron-and-aether", "agate", "niyala", "earthdawn"];

/** The path of one of this folder's own tools. */
export function tool(name: string): string {
  return fileURLToPath(new URL(`node_modules/.bin/${name}`, import.meta.url));
}

// A user's shell holds nothing of the npm script that started these tests, nor the checkout's programs.
const shell = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([key]) => !/^(npm_(package|lifecycle|execpath|config_(user_agent|local_prefix))|INIT_CWD|NODE_ENV)/.test(key),
    ),
  ),
  PATH: (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(delimiter),
};

/** Runs a program and returns what it printed. If it fails, the error holds all of its output. */
export function run(cwd: string, program: string, args: string[], env = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env: { ...shell, ...env }, maxBuffer: 2 ** 26 }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve(stdout);
    }).stdin?.end();
  });
}

/** Makes someone else's app: a bare manifest, and the programs in `consumer/`. */
export function newApp(folder: string): string {
  mkdirSync(folder, { recursive: true });
  cpSync(new URL("consumer", import.meta.url), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "app", private: true, type: "module" }));
  return folder;
}

/** Type-checks files as a strict app would, declarations included. It returns the errors. */
export function typeErrors(app: string, files: string[]): Promise<string> {
  const options = "--noEmit --strict --noUncheckedIndexedAccess --checkJs --module nodenext --target es2023";
  return run(app, tool("tsc"), [...options.split(" "), ...files]).catch((error: Error) => error.message);
}
