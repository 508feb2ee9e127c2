// Times a changed number to its painted odds, on each system's entry and Cast screen and in the lab, with the CPU
// slowed 4x. Every number is new to the page, so no answer comes from a cache.
import { SYSTEM_IDS, type SystemId } from "@grimoire/engine/systems";
import type { Locator } from "@playwright/test";
import { report, slowedPage, type Timing, timedRedraw } from "../slowed-page.ts";
import { SITE } from "../stopwatch.ts";

const CHANGES = 20;
const SCREENS: Record<SystemId, { entry: string; fold?: string; button: string }> = {
  aetherfall: { entry: "spells/force", button: "Raise Casting target" },
  "iron-and-aether": { entry: "spells/fireball", button: "Lower Mana left" },
  agate: { entry: "workings/cinder-lash", fold: "Situation and tactics", button: "Raise Other Boons" },
  niyala: { entry: "spells/kindle", button: "Raise Skill" },
  earthdawn: { entry: "spells/mind-dagger", fold: "Situation", button: "Raise Step modifier" },
};
const { browser, page } = await slowedPage();
page.setDefaultTimeout(15_000);

async function timeChanges(name: string, goal: number, watched: string, button: Locator): Promise<void> {
  await page.waitForLoadState("networkidle");
  const timings: Timing[] = [];
  while (timings.length < CHANGES && (await button.isEnabled())) timings.push(await timedRedraw(page, button, watched));
  report(name, goal, timings);
}

for (const system of SYSTEM_IDS) {
  const { entry, fold, button } = SCREENS[system];
  await page.goto(`${SITE}/${system}/${entry}`);
  const raise = page.getByRole("region", { name: "Your odds" }).getByRole("button", { name: /^Raise/ });
  await timeChanges(`changed input, ${system} entry`, 100, "[aria-label='Your odds']", raise.first());

  await page.goto(`${SITE}/${system}/cast`);
  if (fold) await page.locator("summary", { hasText: fold }).click();
  await timeChanges(`changed input, ${system} cast`, 100, "main", page.getByRole("button", { name: button }));
}

await page.goto(`${SITE}/odds`);
await timeChanges("changed input, odds lab", 100, "[data-band]", page.getByRole("button", { name: /^Raise Target/ }));
await timeChanges("100-point sweep of two set-ups", 500, "figure", page.getByRole("button", { name: "Raise From" }));
await browser.close();
