import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { findEntry, loadSpellbook } from "@grimoire/content";
import type { Working } from "@grimoire/engine/agate";
import type { Page } from "@playwright/test";
import { shelve } from "./shelve.ts";
import { expect, switchTheme, test } from "./visitor.ts";

const box = (page: Page) => page.getByRole("searchbox", { name: "Search and filter" });
const names = (page: Page) => page.locator("[data-row]").getByRole("link");
const count = (page: Page) => page.getByRole("main").getByRole("status");
const settled = (page: Page) => expect(page.locator("[data-answers][aria-busy=false]")).toBeVisible();

async function open(page: Page, path: string) {
  await page.goto(path);
  await settled(page);
}

test("learn the typed filter by tapping facets", async ({ page }) => {
  await open(page, "/aetherfall/spells");
  await page.getByRole("button", { name: "Filters" }).click();
  await page.getByRole("button", { name: "Warding 6" }).click();
  await expect(count(page)).toHaveText("6 of 38 spells");
  await page.getByRole("button", { name: "Exclude Ritual" }).click();
  await expect(box(page)).toHaveValue("school:warding -casting:ritual");
  await expect(names(page)).not.toContainText(["Circle"]);
  await expect(page).toHaveURL(/\?q=school:warding\+-casting:ritual/);

  await box(page).fill("school:vivimancy heal");
  await expect(page.getByRole("button", { name: /^Vivimancy/ })).toHaveAttribute("aria-pressed", "true");
  await expect(names(page)).toContainText(["Mend"]);
});

test("exclude Concentration and Self to find what can be a glyph", async ({ page }) => {
  await open(page, "/iron-and-aether/spells?q=glyph:yes");
  const glyphs = await count(page).innerText();
  await page.getByRole("button", { name: "Filters" }).click();
  await page.getByRole("button", { name: "Clear filters" }).click();
  await expect(count(page)).not.toHaveText(glyphs);
  for (const [facet, value] of [
    ["Concentration", "Yes"],
    ["Reach", "Self"],
  ] as const) {
    const group = page.getByRole("group", { name: facet });
    await group.getByText(facet).click();
    await group.getByRole("button", { name: `Exclude ${value}` }).click();
  }
  await expect(count(page)).toHaveText(glyphs);
});

test("sort by my own odds", async ({ page }) => {
  const column = async (figure: string) =>
    (await page.locator(`[data-odds=${figure}]`).allTextContents()).map(Number.parseFloat);
  await open(page, "/earthdawn/spells?q=circle<=3");
  await page.getByLabel("Sort by").selectOption({ label: "My chance" });
  await expect(page.locator("[data-sorted=-my-chance]")).toBeVisible();
  const best = await column("chance");
  expect(best).toEqual(best.toSorted((a, b) => b - a));
  await page.getByRole("button", { name: "Reverse the order" }).click();
  await expect(page.locator("[data-sorted=my-chance]")).toBeVisible();
  expect((await column("chance"))[0]).toBeLessThan(best[0] as number);

  await open(page, "/aetherfall/spells?sort=my-cost");
  const costs = await column("cost");
  expect(costs).toEqual(costs.toSorted((a, b) => a - b));
  expect(new Set(costs).size).toBeGreaterThan(1);
  // A d100 under the Scholar's target of 54.
  await expect(page.locator("[data-odds=chance] b").first()).toHaveText("54%");
});

test("keep my filters and my place through Back, a reload and a new tab", async ({ page, context }) => {
  await open(page, "/iron-and-aether/spells");
  await box(page).fill("-concentration");
  await page.getByLabel("Sort by").selectOption({ label: "My expected cost" });
  await expect(page.locator("[data-sorted=my-cost][data-answers=-concentration]")).toBeVisible();
  await expect(async () => {
    await page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
    expect(await names(page).count()).toBeGreaterThan(60);
  }).toPass();

  const id = await page.locator("[data-row]").nth(50).getAttribute("id");
  const row = (tab: Page) => tab.locator(`[id="${id}"]`);
  const top = async (tab: Page) => Math.round((await row(tab).boundingBox())?.y ?? Number.NaN);
  await row(page).evaluate((element) => window.scrollBy(0, element.getBoundingClientRect().top + 4));
  await expect(page).toHaveURL(new RegExp(`#${id}$`));
  const address = page.url();

  async function isBack(tab: Page) {
    await expect(box(tab)).toHaveValue("-concentration");
    await expect(tab.getByLabel("Sort by")).toHaveValue("my-cost");
    await expect.poll(async () => Math.abs(await top(tab))).toBeLessThan(8);
  }
  await names(page).nth(52).click();
  await expect(box(page)).toBeHidden();
  await page.goBack();
  await isBack(page);
  await page.reload();
  await isBack(page);
  const tab = await context.newPage();
  await tab.goto(address);
  await isBack(tab);
});

test("the last letters typed survive opening a result at once", async ({ page }) => {
  await open(page, "/aetherfall/spells");
  await box(page).fill("barrier");
  await page.getByRole("link", { name: "Barrier", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Barrier");
  await page.goBack();
  await expect(box(page)).toHaveValue("barrier");
  await page.getByRole("navigation", { name: "Aetherfall" }).getByRole("link", { name: "Spells" }).click();
  await expect(box(page)).toHaveValue("");
});

test("an empty list says which filter to drop", async ({ page }) => {
  await open(page, "/aetherfall/spells?q=school:warding+cost>99");
  await page.getByRole("button", { name: "Drop cost>99 to see 6 spells" }).click();
  await expect(names(page)).toHaveCount(6);
  await expect(box(page)).toHaveValue("school:warding");
});

test("a broken link shows what could be read and says what was not", async ({ page }) => {
  await open(page, "/aetherfall/spells?q=school:warding+cost<=<b>%E0%A4&sort=size&view=wall&page=2#%E0");
  await expect(names(page)).toHaveCount(6);
  await expect(page.locator("[data-unread] p")).toContainText([
    /cost<=<b>.*: cost is compared with a number/,
    "sort=size: this list sorts by name, my-chance",
    "view=wall: the views are table and cards",
    "page=2",
  ]);
});

test("take a list away as CSV or JSON", async ({ page }) => {
  await open(page, "/aetherfall/spells?q=school:warding&sort=-name");
  async function saved(format: string) {
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: `Export as ${format}` }).click();
    return readFile(await (await download).path(), "utf8");
  }
  const shown = await names(page).allTextContents();
  expect(JSON.parse(await saved("JSON")).map(({ name }: { name: string }) => name)).toEqual(shown);
  expect(await saved("CSV")).toMatch(/^\uFEFFName,System,Summary,School,.*\r\nUnbind,aetherfall,/);
});

test("narrow every spell to one game, and gain its facets", async ({ page }) => {
  await open(page, "/spells");
  await page.getByRole("button", { name: "Filters" }).click();
  await page.getByRole("button", { name: "Aetherfall 38" }).click();
  await page.getByRole("button", { name: "Warding 6" }).click();
  await expect(names(page)).toHaveCount(6);
});

test("print what the filter left", async ({ page }) => {
  await open(page, "/aetherfall/spells?q=school:warding+-ritual");
  await page.getByRole("link", { name: "Print" }).click();
  await expect(page.getByRole("heading", { name: "Unbind" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Circle", exact: true })).toBeHidden();
});

test("see another caster's odds down the whole list", async ({ page }) => {
  await open(page, "/aetherfall/spells?q=mend");
  const chance = page.locator("[data-odds=chance] b").first();
  await expect(chance).toHaveText("54%");
  await page.getByRole("combobox", { name: "Caster" }).selectOption({ label: "Apprentice" });
  await expect(chance).not.toHaveText("54%");
  // The chance on a d100 is the target, which stands beside the caster's name.
  const target = await page
    .getByRole("region", { name: "Aetherfall caster" })
    .getByRole("listitem")
    .first()
    .innerText();
  await expect(chance).toHaveText(`${Number.parseInt(target, 10)}%`);
});

test("keep what my caster can cast, and read why not the rest", async ({ page }) => {
  await open(page, "/agate/workings?q=school:archemancy");
  await page.getByRole("combobox", { name: "Caster" }).selectOption({ label: "New mage" });
  await page.getByRole("button", { name: "Filters" }).click();
  const facet = page.getByRole("group", { name: "My caster can cast this" });
  // A mage casts only from their book, and a new one has none.
  await facet.getByRole("button", { name: "Yes 0" }).click();
  await expect(page.getByRole("heading", { name: "No Working fits all of that" })).toBeVisible();
  await expect(page).toHaveURL(/q=school:archemancy\+castable:yes/);

  await page.getByRole("combobox", { name: "Caster" }).selectOption({ label: "Mage" });
  await box(page).fill("castable:yes");
  // The Scholar's book holds six prepared Workings, five others and nine cantrips.
  await expect(count(page)).toHaveText(/^20 of/);
  const all = Number((await count(page).innerText()).split(" ")[2]);
  await page.getByRole("button", { name: `See why your caster can't cast ${all - 20} other Workings` }).click();
  await expect(box(page)).toHaveValue("castable:no");
  await expect(count(page)).toHaveText(`${all - 20} of ${all} Workings`);
  for (const view of ["Table", "Cards"]) {
    await page.getByRole("button", { name: view, exact: true }).click();
    await expect(page.locator("[data-row]").first().getByRole("list", { name: "Why not" })).toContainText(/book.*AG-/);
    await expect(page.locator("[data-row]").filter({ hasNot: page.getByRole("list") })).toHaveCount(0);
  }
});

test("ask why I can't cast a row, by touch and by keyboard", async ({ page }) => {
  await open(page, "/agate/workings?q=keep+till+called");
  await page.getByRole("combobox", { name: "Caster" }).selectOption({ label: "Mage" });
  const why = page.getByRole("button", { name: "Can't cast Keep Till Called: why?" });
  const reasons = page.getByRole("list", { name: "Why not" });
  await why.tap();
  await expect(reasons).toContainText("book");
  await expect(reasons).toBeInViewport({ ratio: 1 });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(reasons).toBeHidden();
  await why.press("Enter");
  await page.keyboard.press("Tab");
  await expect(reasons.getByRole("link").first()).toBeFocused();
});

for (const path of [
  "/spells",
  "/aetherfall/spells",
  "/iron-and-aether/spells",
  "/niyala/spells",
  "/earthdawn/spells",
]) {
  test(`${path} splits into what my caster can and cannot cast`, async ({ page }) => {
    async function passing(filter: string) {
      await open(page, `${path}?q=${filter}`);
      await expect(page.locator("[data-unread]")).toBeEmpty();
      return Number.parseInt(await count(page).innerText(), 10);
    }
    const can = await passing("castable:yes");
    await expect(page.getByRole("list", { name: "Why not" })).toHaveCount(0);
    const cannot = await passing("-castable");
    await expect(page.locator("[data-row]").filter({ hasNot: page.getByRole("list") })).toHaveCount(0);
    expect(can).toBeGreaterThan(0);
    expect(can + cannot).toBe(await passing(""));
  });
}

test("filter Workings by School, Difficulty, Speed, Range, slot, Method and Grimoire", async ({ page }) => {
  const { entries } = await loadSpellbook("agate");
  const filters: Record<string, (working: Working) => unknown> = {
    "school:biomancy": ({ school }) => school === "biomancy",
    "draws:biomancy": ({ school, otherSchools }) => [school, ...otherSchools].includes("biomancy"),
    "difficulty:1": ({ difficulty }) => difficulty === 1,
    "speed:prolonged": ({ speed }) => speed === "prolonged",
    "range:far": ({ range }) => range === "far",
    "slot:focus": ({ slot }) => slot === "focus",
    "method:rite": ({ rite }) => rite,
    "grimoire:charm": ({ charmed }) => charmed?.grimoire,
  };
  await open(page, "/agate/workings");
  for (const [filter, fits] of Object.entries(filters)) {
    const fitting = (entries as unknown as Working[]).filter(fits).length;
    expect(fitting, filter).toBeGreaterThan(0);
    await box(page).fill(filter);
    await expect(page.locator(`[data-answers="${filter}"]`)).toBeVisible();
    await expect(count(page), filter).toHaveText(`${fitting} of ${entries.length} Workings`);
  }
});

test("find my homebrew beside the published spells, with its odds", async ({ page }) => {
  const force = await findEntry("aetherfall/force");
  const spells = [
    { ...force, id: "aetherfall/mine--eclair", name: "Éclair", summary: "=1+1 <b>bolts</b>", basis: "homebrew" },
    { ...force, id: "aetherfall/mine--force", basis: "homebrew" },
  ];
  await open(page, "/aetherfall/spells");
  await shelve(page, { id: "mine", name: "Mine", system: "aetherfall", spells, tables: {} });

  await open(page, "/aetherfall/spells?q=eclair");
  await expect(page.locator("[data-row]")).toHaveText([/^Éclair.*homebrew=1\+1 <b>bolts<\/b>.*54%/]);
  await box(page).fill("force");
  await expect(page.getByRole("link", { name: "Force", exact: true })).toHaveCount(2);
  await page.getByRole("button", { name: "Search", exact: true }).click();
  await page.getByRole("dialog").getByRole("combobox").fill("eclair");
  await expect(page.getByRole("listbox").getByRole("option")).toHaveAttribute("href", /homebrew.*mine--eclair$/);
});

for (const path of ["/spells?q=fire", "/agate/workings?view=cards", "/iron-and-aether/spells?q=-self+list:fire+x:y"]) {
  test(`${path} fits a small phone and passes axe`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(page, path);
    await page.getByRole("button", { name: "Filters" }).click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.setViewportSize({ width: 1280, height: 800 });
    await switchTheme(page, "dark");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("read the whole list, with the example caster's odds", async ({ page }) => {
    await page.goto("/aetherfall/spells");
    await expect(page.locator("main a[href*='/aetherfall/spells/']:visible")).toHaveCount(38);
    await expect(page.getByRole("row", { name: /^Barrier/ }).getByRole("img")).toHaveAccessibleName(/Misfire 46%/);
    await page.getByRole("link", { name: "Wither" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Wither");
  });
});
