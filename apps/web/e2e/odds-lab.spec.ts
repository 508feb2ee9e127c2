import { readFile } from "node:fs/promises";
import { expect, test, thumb } from "./visitor.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const side = (page, name) => page.getByRole("region", { name });

async function saved(page, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  return readFile(await download.path(), "utf8");
}

test("a designer charts the wild path against the scholarly, and takes the CSV and a link", async ({
  page,
  browser,
}) => {
  const hand = thumb();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/");
  await hand.tap(page.getByRole("link", { name: "Odds lab" }));

  await expect(page.getByRole("img", { name: /Result: Misfire/ })).toContainText("Target before the wild +10");
  await expect(side(page, "A: Scholarly")).toContainText(/Misfire\s*50%.*Spectacular\s*impossible/);
  await expect(side(page, "B: Wild")).toContainText(/Misfire\s*32\.40%.*Spectacular\s*17\.19%/);

  const rows = (await saved(page, () => hand.tap(button(page, "CSV")))).split("\r\n");
  expect(rows).toHaveLength(101);
  const [target, scholarly, wild] = rows[50].split(",").map(Number);
  expect(target).toBe(50);
  expect(scholarly).toBeCloseTo(0.5, 9);
  expect(wild).toBeCloseTo(0.324, 9);

  await hand.tap(button(page, "Copy link"));
  await expect(page.getByText("Copied")).toBeVisible();
  expect(hand.taps).toBeLessThanOrEqual(3);
  const clean = await browser.newPage();
  await clean.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(side(clean, "B: Wild")).toContainText("32.40%");
  await clean.close();
});

test("a house rule and the reader's own caster travel in the link", async ({ page, browser }) => {
  await page.goto("/odds");
  await page.locator("summary", { hasText: "A: Scholarly" }).click();
  await page.getByLabel("Caster", { exact: true }).selectOption("own");
  await page.getByLabel("House rule: Roll equal to the casting target").selectOption({ label: "Misfire" });
  await expect(side(page, /^A:/)).toContainText(/Misfire\s*51%/);
  await expect(page).toHaveURL(/equalRoll%22%3A%22misfire/);
  const clean = await browser.newPage();
  await clean.goto(page.url());
  await expect(side(clean, /^A:/)).toContainText(/Misfire\s*51%/);

  await clean.goto(page.url().replace("rulesVersion%22%3A1", "rulesVersion%22%3A0"));
  await expect(clean.getByText("made under version 0 of these rules")).toBeVisible();
  await clean.goto(page.url().slice(0, -20));
  await expect(clean.getByText("it is cut short or damaged")).toBeVisible();
  await clean.close();
});

test("a chart reads as a table, and saves as a picture that stands alone", async ({ page }) => {
  await page.goto("/odds");
  await button(page, "Show as a table").click();
  await expect(page.getByRole("row", { name: "50 50% 32.40%" })).toBeVisible();
  const svg = await saved(page, () => button(page, "SVG").click());
  expect(svg).toContain('xmlns="http://www.w3.org/2000/svg"');
  expect(svg).toContain("B: Wild");
  expect(svg).not.toContain("var(");
});

test("ten million casts can be stopped, and land on the exact answer", async ({ page }) => {
  await page.goto("/odds");
  await page.getByRole("radio", { name: "Roll it" }).check();
  const wild = side(page, "B: Wild");
  await expect(wild).toContainText("1,000,000 of 1,000,000 casts");
  // The run is over in about a second, so the page itself presses Stop as soon as the button appears.
  await page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      const stop = [...document.querySelectorAll('[aria-label="B: Wild"] button')].find(
        (each) => each.textContent === "Stop",
      );
      if (stop) watcher.disconnect();
      stop?.click();
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  await page.getByLabel("Casts to roll").selectOption({ label: "10,000,000" });
  await expect(side(page, "A: Scholarly")).toContainText("10,000,000 of 10,000,000 casts", { timeout: 90_000 });
  await expect(wild).not.toContainText("10,000,000 of");
  await button(wild, "Go on").click();
  await expect(wild).toContainText("10,000,000 of 10,000,000 casts", { timeout: 90_000 });
  await button(wild, "Show as a table").click();
  await expect(wild.getByRole("row", { name: /^Misfire 32\.[34]\d% 32\.40%/ })).toBeVisible();
});

for (const system of ["Aetherfall", "Iron & Aether", "Agate", "Niyala", "Earthdawn"]) {
  test(`every question and view of ${system} draws a chart, with nothing refused`, async ({ page }) => {
    await page.goto("/odds");
    await page.getByLabel("System").selectOption({ label: system });
    const questions = page.getByRole("button", { name: /\?$/ });
    await questions.first().waitFor();
    async function expectChart() {
      await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
      await expect(page.locator("figure svg[role=img]").first()).toBeVisible();
      await expect(page.locator("main").getByRole("alert").or(page.locator("[data-refusals]"))).toHaveCount(0);
    }
    for (const question of (await questions.all()).reverse()) {
      await question.click();
      await expectChart();
    }
    for (const view of ["Endurance", "Roll it", "List"]) {
      await page.getByRole("radio", { name: view }).check();
      await expectChart();
    }
  });
}
