// Lighthouse's mobile scores. It brings 250 packages, so it is fetched when wanted and is no dependency.
import { execFileSync } from "node:child_process";
import { launchOptions } from "../../../apps/web/e2e/chromium.ts";
import { SITE } from "../stopwatch.ts";

const GOAL = 95;
const flags = [...launchOptions.args, "--headless", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];

for (const path of ["/", "/aetherfall/spells", "/aetherfall/spells/force"]) {
  const args = [
    "--yes",
    "lighthouse@12.8.2",
    SITE + path,
    "--quiet",
    "--output=json",
    "--no-enable-error-reporting",
    `--chrome-flags=${flags.join(" ")}`,
  ];
  const env = { ...process.env, CHROME_PATH: launchOptions.executablePath };
  const { categories } = JSON.parse(execFileSync("npx", args, { env, encoding: "utf8", maxBuffer: 2 ** 27 }));
  const scores = Object.values<{ title: string; score: number }>(categories).map(({ title, score }) => ({
    title,
    score: Math.round(score * 100),
  }));
  const verdict = scores.every(({ score }) => score >= GOAL) ? "" : ", MISSED";
  console.log(`${path}: ${scores.map(({ title, score }) => `${title} ${score}`).join(", ")} (goal ${GOAL}${verdict})`);
}
