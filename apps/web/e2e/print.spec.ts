import { loadProfile, loadSpellbook } from "@grimoire/content";
import type { Page } from "@playwright/test";
import { getDocumentProxy } from "unpdf";
import { LONG_SPELL, shelveLongSpell, WORDS } from "./long-spell.ts";
import { expect, test } from "./visitor.ts";

// Width and height, in points.
const PAPERS = { A4: [595, 842], Letter: [612, 792] };

const squeezed = (text: string) => text.normalize("NFKC").replace(/\s/g, "");

/** Prints to PDF, and reads back each sheet's size and the text that lies on it. */
async function print(page: Page, name: string) {
  await expect(page.getByRole("article").first()).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  const file = await page.pdf({ preferCSSPageSize: true, path: test.info().outputPath(`${name}.pdf`) });
  const pdf = await getDocumentProxy(new Uint8Array(file));
  const sheets = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const [, , width, height] = sheet.view;
    const runs = (await sheet.getTextContent()).items.filter(
      ({ transform: [, , , , x, y], ...run }) => x >= 0 && x + run.width <= width && y >= 0 && y <= height,
    );
    sheets.push({ size: [width, height].map(Math.round), text: squeezed(runs.map(({ str }) => str).join("")) });
  }
  return sheets;
}

for (const [paper, size] of Object.entries(PAPERS)) {
  for (const layout of ["book", "cards"]) {
    test(`a 600-word effect prints to its last word: ${layout} on ${paper}`, async ({ page }) => {
      await shelveLongSpell(page);
      await page.goto(`/print?ids=aetherfall/force,${LONG_SPELL}&layout=${layout}&paper=${paper}`);
      await expect(page.getByRole("heading", { name: "Long Saga" })).toBeVisible();
      const sheets = await print(page, "long");
      expect(sheets[0].size).toEqual(size);
      expect(sheets.flatMap(({ text }) => text.match(/(rune|ward|ember)\d+q/g) ?? [])).toEqual(WORDS);
    });

    test(`no page break cuts a stat block: ${layout} on ${paper}`, async ({ page }) => {
      const systems = ["aetherfall", "iron-and-aether", "agate", "niyala", "earthdawn"] as const;
      const blocks = new Map<string, string>();
      for (const system of systems) {
        const [{ entries }, profile] = await Promise.all([loadSpellbook(system), loadProfile(system)]);
        for (const entry of entries.slice(0, 8)) {
          const stats = profile.stats(entry).map(({ label, text }) => label + text);
          blocks.set(entry.id, squeezed(entry.summary + stats.join("")));
        }
      }
      await page.goto(`/print?ids=${[...blocks.keys()]}&layout=${layout}&paper=${paper}`);
      const sheets = await print(page, "many");
      expect(sheets.length).toBeGreaterThan(3);
      const cut = [...blocks].filter(([, block]) => !sheets.some(({ text }) => text.includes(block)));
      expect(cut).toEqual([]);
    });
  }
}

test("cards are 63 by 88 mm, hold their text, and go nine to a Letter sheet", async ({ page }) => {
  const { entries } = await loadSpellbook("niyala");
  await page.goto(`/print?ids=${entries.map(({ id }) => id)}&paper=Letter`);
  await page.getByRole("radio", { name: "Cards" }).click();
  await expect(page.getByText(/^1 of \d$/).first()).toBeVisible();
  const sizes = await page
    .getByRole("article")
    .evaluateAll((cards) =>
      cards.map((card) => [card.offsetWidth, card.offsetHeight].map((px) => Math.round((px * 25.4) / 96)).join("x")),
    );
  expect(new Set(sizes)).toEqual(new Set(["63x88"]));
  expect(await print(page, "cards")).toHaveLength(Math.ceil(sizes.length / 9));
});

for (const path of [
  "/print?ids=aetherfall/force",
  "/print?ids=aetherfall/force&layout=cards",
  "/aetherfall/spells/force",
]) {
  test(`the dark theme prints dark on white: ${path}`, async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem("theme", "dark"));
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto(path);
    const words = page.getByRole("article").getByText("The target takes 1d4 damage");
    const brightest = () =>
      words.evaluate((element) => Math.max(...getComputedStyle(element).color.match(/\d+/g).map(Number)));
    await expect.poll(brightest).toBeGreaterThan(200);
    await page.emulateMedia({ media: "print" });
    await expect.poll(brightest).toBeLessThan(60);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    await expect(page.getByRole("navigation", { name: "Site" })).toBeHidden();
  });
}
