// Times a page load to a caster's painted gauges and history, in Chromium with the page's thread slowed 4x.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../../apps/web/e2e/chromium.ts";
import { formatOne, plant } from "../../../apps/web/e2e/saves.ts";
import { SITE } from "../stopwatch.ts";

const GOAL = 1000;
const LOADS = 7;

const WATCH = `window.opened = new Promise((resolve) => {
  const look = () => document.querySelector("[data-gauge]") && document.querySelector("[aria-label=History] li")
    ? setTimeout(() => resolve(performance.now()))
    : requestAnimationFrame(look);
  look();
})`;

const browser = await chromium.launch(launchOptions);
for (const repeat of [30, 10_000]) {
  const page = await browser.newPage({ viewport: { width: 412, height: 823 }, serviceWorkers: "block" });
  await plant(page, { casters: formatOne().casters.slice(0, 1), repeat, site: SITE });
  await page.addInitScript(WATCH);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times: number[] = [];
  for (let load = 0; load < LOADS; load++) {
    await page.goto(`${SITE}/aetherfall/cast`);
    times.push(await page.evaluate<number>("opened"));
  }
  const median = Math.round(times.sort((a, b) => a - b)[LOADS >> 1] as number);
  console.log(
    `a caster with ${repeat} casts opens in ${median} ms (goal ${GOAL} ms${median < GOAL ? "" : ", MISSED"})`,
  );
  await page.close();
}
await browser.close();
