import { AxeBuilder } from "@axe-core/playwright";
import { loadSpellbook } from "@grimoire/content";
import { SYSTEM_IDS } from "@grimoire/engine/systems";
import type { Page } from "@playwright/test";
import { LONG_SPELL, shelveLongSpell } from "./long-spell.ts";
import { expect, switchTheme, test } from "./visitor.ts";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
const row = (page: Page, name: string) =>
  page
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name, exact: true }) })
    .getByRole("cell");

// The caster's picker is drawn by script, so once it shows the page hears taps.
async function open(page: Page, path: string) {
  await page.goto(path);
  await page.getByRole("region", { name: "Your odds" }).getByRole("combobox").first().waitFor();
}

test("preview a term by touch, and follow it to its own game in the glossary", async ({ page }) => {
  await open(page, "/aetherfall/spells/dampen");
  await link(page, "backlash").first().tap();
  const preview = page.getByRole("dialog", { name: "Backlash" });
  await expect(preview).toContainText("burns the caster for 1d4 HP");
  await expect(preview).toBeInViewport({ ratio: 1 });
  expect((await new AxeBuilder({ page }).include("[popover]").analyze()).violations).toEqual([]);
  await preview.getByRole("link", { name: "In the glossary" }).tap();
  await expect(page).toHaveURL(/\/glossary\/?#aetherfall-backlash$/);
  await expect(page.locator("#aetherfall-backlash")).toBeFocused();
  await page.locator("#aetherfall-backlash").getByRole("link", { name: "Agate" }).tap();
  await expect(page.locator(":target")).toContainText("The harm done by a Catastrophe");
});

test("preview a term by keyboard", async ({ page }) => {
  await open(page, "/aetherfall/spells/dampen");
  const term = link(page, "backlash").first();
  await term.press("Enter");
  await expect(page.getByRole("dialog", { name: "Backlash" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(link(page, "In the glossary")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(term).toBeFocused();
});

test("pin two spells, and compare them after a reload", async ({ page }) => {
  await open(page, "/aetherfall/spells/force");
  await page.getByRole("button", { name: "Pin Force" }).click();
  await page.getByRole("navigation", { name: "Related entries" }).getByRole("link", { name: "Kinesis" }).click();
  await page.getByRole("button", { name: "Pin Kinesis" }).click();
  await page.goto("/pinned");
  await link(page, "Compare 2").click();
  await expect(row(page, "Exhaustion")).toHaveText(["2 / 4 / 6 / 10 EP", "3 / 6 / 9 / 14 EP"]);
  await expect(row(page, "Your odds")).toContainText(["54% for Scholar", "54% for Scholar"]);
  await page.getByRole("button", { name: "Remove Force" }).click();
  await page.getByLabel("Add a pinned entry").selectOption("Force");
  await expect(page).toHaveURL(/\/compare\?ids=aetherfall\/kinesis,aetherfall\/force$/);
});

test("homebrew is pinned and compared beside published spells", async ({ page }) => {
  await shelveLongSpell(page);
  await page.evaluate((id) => localStorage.setItem("pins", `${id}\naetherfall/force\naetherfall/gone`), LONG_SPELL);
  await page.goto("/pinned");
  await expect(page.getByText("Not found: “aetherfall/gone”.")).toBeVisible();
  await link(page, "Compare 2").click();
  await expect(row(page, "Source")).toContainText(["Homebrew", "Published"]);
  await expect(row(page, "Your odds")).toContainText(["% for", "% for"]);
});

test("pins, comparison and print work with storage denied", async ({ page }) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: deny });
    IDBFactory.prototype.open = deny;
  });
  await open(page, "/aetherfall/spells/force");
  await page.getByRole("button", { name: "Pin Force" }).click();
  await link(page, "See 1 pinned (not being saved)").click();
  await expect(page.getByText("pins last only for this visit")).toBeVisible();
  await link(page, "Compare 1").click();
  await expect(row(page, "Your odds")).toContainText(["54%"]);
  await page.goBack();
  await link(page, "Print 1").click();
  await expect(page.getByRole("article")).toContainText("4d10 damage");
});

test("a comparison says what it could not read, and stops at four", async ({ page }) => {
  const ids = ["force", "<b>", "mend", "kinesis", "amplify"].map((slug) => `aetherfall/${slug}`);
  await page.goto(`/compare?ids=${ids}`);
  await expect(page.getByText("Not found: “aetherfall/<b>”")).toBeVisible();
  await expect(page.getByText("only the first 4 are compared")).toBeVisible();
  await expect(page.getByRole("columnheader")).toHaveText(["Force", "Mend", "Kinesis"]);
});

test("copy an entry as Markdown", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "/aetherfall/spells/force");
  await page.getByRole("button", { name: "Copy as Markdown" }).click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^## Force\n.*\*\*Casting time:\*\* 2 counts/s,
  );
});

test("with no clipboard, the Markdown is shown to copy by hand", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await open(page, "/aetherfall/spells/force");
  await page.getByRole("button", { name: "Copy as Markdown" }).click();
  await expect(page.getByLabel("to copy by hand")).toHaveValue(/^## Force/);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("an entry, its terms and its rules can be read", async ({ page }) => {
    await page.goto("/aetherfall/spells/dampen");
    await link(page, "backlash").first().click();
    await page.locator(":target").getByRole("link", { name: "AF-35" }).click();
    await expect(page.locator(":is(p, li, tr):has(:target)")).toContainText(/backlash/i);
  });

  for (const system of SYSTEM_IDS) {
    test(`${system} pages have a title, a description, a preview and a place in the sitemap`, async ({ page }) => {
      const { entries } = await loadSpellbook(system);
      const sitemap = await (await page.request.get("/sitemap.xml")).text();
      const paths = entries.map(({ slug }) => `/${system}/${system === "agate" ? "workings" : "spells"}/${slug}`);
      expect([...paths, `/${system}/rules`].filter((path) => !sitemap.includes(`${path}</loc>`))).toEqual([]);

      const tag = (name: string) => page.locator(`meta[name="${name}"], meta[property="${name}"]`);
      await page.goto(paths[0]);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(entries[0].name);
      expect(await page.title()).toContain(entries[0].name);
      expect(await tag("og:title").getAttribute("content")).toContain(entries[0].name);
      await expect(tag("description")).toHaveAttribute("content", entries[0].summary);
      await expect(tag("og:description")).toHaveAttribute("content", entries[0].summary);
      await page.goto(`/${system}/rules`);
      await expect(tag("og:title")).toHaveAttribute("content", /rules/);
      const image = await page.request.get(new URL(await tag("og:image").getAttribute("content")).pathname);
      expect(image.headers()["content-type"]).toBe("image/png");
    });
  }
});

const FOUR = "aetherfall/force,earthdawn/earth-darts,niyala/control-fire,aetherfall/enchant";

for (const path of ["/glossary", "/systems", "/pinned", `/compare?ids=${FOUR}`, "/print", "/print?layout=cards"]) {
  test(`${path.slice(0, 20)} fits 320 px, and axe finds nothing in either theme`, async ({ page }) => {
    await page.addInitScript((ids) => localStorage.setItem("pins", ids.replaceAll(",", "\n")), FOUR);
    await page.setViewportSize({ width: 320, height: 700 });
    await page.goto(path);
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    for (const colorScheme of ["light", "dark"] as const) {
      await switchTheme(page, colorScheme);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}
