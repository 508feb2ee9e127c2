// Runs a pnpm command with only Node and npm at hand: fetches the pinned pnpm, installs, then runs the command.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const pinned = join(root, "tools", "pnpm");
const scope = join(pinned, "node_modules", "@pnpm");
const env = {
  ...process.env,
  NEXT_TELEMETRY_DISABLED: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  // pnpm resets INIT_CWD, and relative paths in arguments are the caller's.
  GRIMOIRE_CWD: process.env.INIT_CWD ?? process.cwd(),
};

function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { cwd: root, env, stdio: "inherit", ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

// Installation reports on standard error, so that a command's own output can be piped.
const quietly = { stdio: ["ignore", 2, 2] };

if (!existsSync(scope)) {
  const shell = process.platform === "win32";
  run("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"], { ...quietly, cwd: pinned, shell });
}
const binary = readdirSync(scope).find((name) => name.startsWith("exe."));
const pathKey = Object.keys(env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
env[pathKey] = join(scope, binary) + delimiter + env[pathKey];

// GRIMOIRE_FILTER spares someone who wants only the packages from installing the site.
const only = env.GRIMOIRE_FILTER ? ["--filter", env.GRIMOIRE_FILTER] : [];
run("pnpm", ["install", "--frozen-lockfile", "--loglevel=error", ...only], quietly);
run("pnpm", process.argv.slice(2));
