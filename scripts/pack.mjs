// `npm run pack -- DIR` writes each package's tarball to DIR, and prints their paths.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const [folder = ".", ...extra] = process.argv.slice(2);
if (extra.length > 0 || folder.startsWith("-")) {
  console.error("Usage: npm run pack -- DIR");
  process.exit(2);
}
const destination = resolve(process.env.GRIMOIRE_CWD ?? ".", folder);
mkdirSync(destination, { recursive: true });

for (const name of ["engine", "content"]) {
  const cwd = join("packages", name);
  const { version } = JSON.parse(readFileSync(join(cwd, "package.json"), "utf8"));
  const tarball = join(destination, `grimoire-${name}-${version}.tgz`);
  execFileSync("pnpm", ["pack", "--out", tarball], { cwd, stdio: ["ignore", "ignore", "inherit"] });
  console.log(tarball);
}
