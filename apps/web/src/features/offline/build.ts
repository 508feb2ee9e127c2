// Runs after `next build`, and writes the service worker and its weight to the folder named, or else to public/.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { type Release, standInFor, type Weight } from "./release.ts";

const folder = process.argv[2] ?? "public";
const { basePath: base, trailingSlash } = JSON.parse(readFileSync(".next/required-server-files.json", "utf8")).config;
const release: Release = { base, files: [], pages: {} };
const weight: Weight = { download: 0, stored: 0 };

function weigh(content: Uint8Array): void {
  weight.download += Math.min(content.length, gzipSync(content).length);
  weight.stored += content.length;
}

function keep(url: string, path: string, nameHasHash = false): void {
  const content = readFileSync(path);
  weigh(content);
  release.files.push({
    url,
    revision: nameHasHash ? null : createHash("sha256").update(content).digest("hex").slice(0, 16),
  });
}

function filesUnder(root: string, pattern: RegExp): string[] {
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => pattern.test(name))
    .sort();
}

// Other alphabets fall back to the device's own fonts.
for (const name of filesUnder(".next/static", /\.(js|css)$|_latin_wght.*\.woff2$/)) {
  keep(`${base}/_next/static/${name}`, join(".next/static", name), true);
}
for (const name of filesUnder(".next/server/app", /^[^_].*\.html$/)) {
  const route = `/${name.replace(/(^index)?\.html$/, "")}`;
  if (standInFor(route) !== route) continue;
  const url = `${base}${route}`.replace(/\/?$/, trailingSlash ? "/" : "") || "/";
  release.pages[route] = url;
  keep(url, join(".next/server/app", name));
}
for (const name of ["icon.svg", "manifest.webmanifest", "images/icon-192.png"]) {
  keep(`${base}/${name}`, `.next/server/app/${name}.body`);
}

mkdirSync(folder, { recursive: true });
buildSync({
  entryPoints: ["src/features/offline/service-worker.ts"],
  outfile: join(folder, "sw.js"),
  bundle: true,
  minify: true,
  define: { RELEASE: JSON.stringify(release), "process.env.NODE_ENV": '"production"' },
});
weigh(readFileSync(join(folder, "sw.js")));
writeFileSync(join(folder, "offline.json"), JSON.stringify(weight));
console.log(`Offline copy: ${release.files.length} files, ${weight.download} bytes gzipped, ${weight.stored} stored`);
