import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, switchTheme, test } from "./visitor.ts";

// A list is drawn by script, so once its box wakes the page hears keys and taps.
async function wake(page: Page) {
  await page.goto("/aetherfall/spells");
  await expect(page.getByRole("searchbox")).toBeEnabled();
}

async function openSearch(page: Page) {
  await wake(page);
  await page.getByRole("button", { name: "Search", exact: true }).click();
  return page.getByRole("dialog").getByRole("combobox");
}

const results = (page: Page) => page.getByRole("listbox", { name: "Results" }).getByRole("option");

test("find a spell through a typo, by keyboard alone", async ({ page }) => {
  await wake(page);
  await page.keyboard.press("/");
  await expect(page.getByRole("dialog").getByRole("combobox")).toBeFocused();
  await page.keyboard.type("barier");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Barrier");
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.keyboard.press("Control+k");
  await page.getByRole("dialog").getByRole("combobox").fill("fierball");
  await expect(results(page).first().locator("mark").first()).toHaveText("Fireball");
  await page.keyboard.press("ArrowDown");
  await expect(results(page).nth(1)).toHaveAttribute("aria-selected", "true");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("tell three games' Circles apart", async ({ page }) => {
  await (await openSearch(page)).fill("Circle");
  await expect(results(page).nth(2)).toBeVisible();
  const first = (await results(page).allTextContents()).slice(0, 3).sort();
  expect(first).toEqual([
    expect.stringMatching(/^Circle\s+Aetherfall spell · Warding/),
    expect.stringMatching(/^Circle\s+Agate term/),
    expect.stringMatching(/^Circle\s+Earthdawn term/),
  ]);
  for (const colorScheme of ["light", "dark"] as const) {
    await switchTheme(page, colorScheme);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
});

test("follow a result to a term or a rule", async ({ page }) => {
  const box = await openSearch(page);
  await box.fill("casters mark");
  await expect(results(page).first()).toHaveAttribute("href", /\/glossary#aetherfall-caster-s-mark$/);
  await box.fill("economized");
  await results(page).filter({ hasText: "Niyala rule NI-66" }).click();
  await expect(page).toHaveURL(/\/niyala\/rules#NI-66$/);
  await expect(page.getByText("halves the cost").first()).toBeInViewport();
});

test("a pattern is only text", async ({ page }) => {
  await (await openSearch(page)).fill(".*(");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Nothing matches “.*(”");
});

test("a misspelt address offers the spell that was meant", async ({ page }) => {
  expect((await page.goto("/aetherfall/spells/barier"))?.status()).toBe(404);
  const near = page.getByRole("region", { name: "Did you mean" }).getByRole("link");
  await expect(near.first()).toContainText("Barrier");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await near.first().click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Barrier");
});

test("another program searches over HTTP in plain JSON", async ({ request }) => {
  const ask = (input: object) => request.get("/api/trpc/spells.search", { params: { input: JSON.stringify(input) } });
  const data = async (input: object) => (await (await ask(input)).json()).result.data;
  expect(await data({ system: "aetherfall", limit: 2 })).toMatchObject({ total: 38, items: [{}, {}] });
  expect((await data({ q: "mend" })).items[0]).toMatchObject({
    id: "aetherfall/mend",
    name: "Mend",
    system: "aetherfall",
  });
  expect((await data({ q: "M.C.", rules: true })).items[0]).toMatchObject({ kind: "term", system: "iron-and-aether" });

  const refused = await ask({ system: "gurps" });
  expect(refused.status()).toBe(400);
  expect((await refused.json()).error.message).toContain("system: must be one of: aetherfall");
});
