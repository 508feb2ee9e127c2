// Times a changed number to its painted odds, on an entry of each system and in the lab, with the CPU slowed 4x.
import { SYSTEM_IDS } from "@grimoire/engine/systems";
import type { Locator } from "@playwright/test";
import { report, slowedPage, type Timing, timed } from "../slowed-page.ts";
import { SITE } from "../stopwatch.ts";

const CHANGES = 20;
const ENTRIES = {
  aetherfall: "/aetherfall/spells/force",
  "iron-and-aether": "/iron-and-aether/spells/fireball",
  agate: "/agate/workings/cinder-lash",
  niyala: "/niyala/spells/kindle",
  earthdawn: "/earthdawn/spells/mind-dagger",
};
const { browser, page } = await slowedPage();
page.setDefaultTimeout(15_000);

// Marks the page once the worker has answered and what is watched reads differently.
const WATCH = `(selector) => {
  const read = () => [...document.querySelectorAll(selector)].map((part) => part.innerHTML).join();
  const before = read();
  const questions = asked();
  delete document.body.dataset.changed;
  const look = () => asked() > questions && idle() && read() !== before ? (document.body.dataset.changed = "") : requestAnimationFrame(look);
  look();
}`;

async function timeChanges(name: string, goal: number, watched: string, button: Locator): Promise<void> {
  await button.waitFor();
  const timings: Timing[] = [];
  for (let change = 0; change < CHANGES && (await button.count()) > 0; change++) {
    await page.waitForTimeout(250);
    await page.evaluate(`(${WATCH})(${JSON.stringify(watched)})`);
    timings.push(await timed(page, "click", "body[data-changed]", () => button.click()));
  }
  report(name, goal, timings);
}

for (const system of SYSTEM_IDS) {
  await page.goto(SITE + ENTRIES[system]);
  const raise = page
    .getByRole("region", { name: "Your odds" })
    .getByRole("button", { name: /^Raise/, disabled: false })
    .first();
  await timeChanges(`changed input, ${system}`, 100, "[aria-label='Your odds']", raise);
}

await page.goto(`${SITE}/odds`);
await timeChanges("changed input, odds lab", 100, "[data-band]", page.getByRole("button", { name: /^Raise Target/ }));
await timeChanges(
  "100-point sweep of two set-ups",
  500,
  "figure svg[role=img]",
  page.getByRole("button", { name: "Raise From" }),
);
await browser.close();
