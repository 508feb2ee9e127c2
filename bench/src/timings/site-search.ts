// Times a keystroke to its painted results, and a sort by the caster's odds, in Chromium with the CPU slowed 4x.
import { loadSpellbook } from "@grimoire/content";
import { SYSTEM_IDS } from "@grimoire/engine/systems";
import type { Locator, Page } from "@playwright/test";
import { report, slowedPage, type Timing, timed } from "../slowed-page.ts";
import { SITE } from "../stopwatch.ts";

const TYPED = ["fireball", "heal wounds", "barier", "invisible", "casters mark", "the wall", "ward cost<=4 -ritual"];

async function typeIn(page: Page, box: Locator, within: string): Promise<Timing[]> {
  const timings: Timing[] = [];
  await box.fill("zz");
  await page.locator(`${within} [data-answers="zz"]`).waitFor();
  for (const text of TYPED) {
    await box.fill("");
    for (const [at, key] of [...text].entries()) {
      const answer = `${within} [data-answers="${text.slice(0, at + 1)}"]`;
      if (key === " ") await page.keyboard.type(key);
      else timings.push(await timed(page, "keydown", answer, () => page.keyboard.type(key)));
    }
  }
  return timings;
}

/** Nine renamed copies of every entry, saved as homebrew, make ten times the catalogue. */
async function shelveCopies(page: Page): Promise<void> {
  const books = await Promise.all(SYSTEM_IDS.map(loadSpellbook));
  const packs = ["Ashen", "Lesser", "Greater", "Hollow", "Swift", "Elder", "Pale", "Wild", "Twin"].flatMap((name) =>
    books.map(({ system, entries }) => {
      const id = `${name.toLowerCase()}-${system}`;
      const spells = entries.map((entry) => {
        const slug = `${id}--${entry.slug}`;
        return { ...entry, id: `${system}/${slug}`, slug, name: `${name} ${entry.name}`, basis: "homebrew", extra: {} };
      });
      return { id, name, system, spells, tables: {}, on: true, format: 1 };
    }),
  );
  await page.evaluate(`new Promise((resolve) => {
    indexedDB.open("grimoire").onsuccess = ({ target: { result } }) => {
      const writing = result.transaction("packs", "readwrite");
      for (const pack of ${JSON.stringify(packs)}) writing.objectStore("packs").put(pack);
      writing.oncomplete = resolve;
    };
  })`);
}

const { browser, page } = await slowedPage();

async function open(path: string): Promise<void> {
  await page.goto(SITE + path);
  await page.locator("[data-answers][aria-busy=false]").waitFor();
}

async function timeTyping(entries: number): Promise<void> {
  await open("/spells");
  await page.getByText(`${entries.toLocaleString("en")} spells`, { exact: true }).waitFor();
  report(`list keystroke, ${entries} entries`, 100, await typeIn(page, page.getByRole("searchbox"), "main"));
  await page.keyboard.press("Control+k");
  const box = page.getByRole("dialog").getByRole("combobox");
  report(`search keystroke, ${entries} entries`, 100, await typeIn(page, box, "dialog"));
}

let entries = 0;
for (const system of SYSTEM_IDS) {
  entries += (await loadSpellbook(system)).entries.length;
  await open(`/spells?q=system:${system}`);
  const timings: Timing[] = [];
  for (const sort of ["-my-chance", "my-cost", "my-risk"]) {
    const pick = (): Promise<unknown> => page.getByLabel("Sort by").selectOption(sort.replace(/^-/, ""));
    const { total } = await timed(page, "change", `[data-sorted="${sort}"]`, pick);
    // The list already has the odds, but a changed caster would need them worked out again, so that counts too.
    const inWorker = await page.evaluate<number>("oddsAgain()");
    timings.push({ total: total + inWorker, inWorker });
  }
  report(`sort by my odds, ${system}`, 300, timings);
}
await timeTyping(entries);
await shelveCopies(page);
await timeTyping(entries * 10);
await browser.close();
