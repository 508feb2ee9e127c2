// npm installs a git repository only by its root. This builds both packages into the root's dist/, to be imported as
// `grimoire/engine` and `grimoire/content`.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

// pnpm runs this script on every install, including the one below.
if (!basename(process.env.npm_execpath ?? "").startsWith("npm")) process.exit(0);

const filter = "@grimoire/content...";
execFileSync(process.execPath, ["scripts/with-pnpm.mjs", "--filter", filter, "run", "build"], {
  stdio: ["ignore", 2, 2],
  env: { ...process.env, GRIMOIRE_FILTER: filter, npm_execpath: "" },
});

rmSync("dist", { recursive: true, force: true });
for (const name of ["engine", "content"]) cpSync(`packages/${name}/dist`, `dist/${name}`, { recursive: true });
rmSync("dist/content/build", { recursive: true });

for (const file of readdirSync("dist", { recursive: true }).filter((name) => /\.(js|ts)$/.test(name))) {
  const path = join("dist", file);
  writeFileSync(path, readFileSync(path, "utf8").replace(/@(grimoire\/(?:engine|content))/g, "$1"));
}
