// Run in a package's folder before it is packed: builds it afresh, and gives it the licence and the notice.
import { execSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync } from "node:fs";

const { name } = JSON.parse(readFileSync("package.json", "utf8"));
// tsc leaves behind the output of a file that has since been removed.
rmSync("dist", { recursive: true, force: true });
execSync(`pnpm --filter "${name}..." run build`, { stdio: ["ignore", 2, 2] });
for (const file of ["LICENSE", "NOTICE"]) copyFileSync(`../../${file}`, file);
