// Runs after `next build`. Next only gzips, and Brotli at its best is a seventh smaller, but too slow to do on request.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";

const CHUNKS = ".next/static/chunks";

for (const name of readdirSync(CHUNKS).filter((file) => file.endsWith(".js"))) {
  writeFileSync(join(CHUNKS, `${name}.br`), brotliCompressSync(readFileSync(join(CHUNKS, name))));
}
