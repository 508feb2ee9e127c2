// Builds the static site into out/.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const env = { ...process.env, GRIMOIRE_EXPORT: "1" };
execSync("next build && tsx src/features/offline/build.ts out", { env, stdio: "inherit" });
// Without this, GitHub Pages leaves out _next/.
writeFileSync("out/.nojekyll", "");
