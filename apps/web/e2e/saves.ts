import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Locator, Page } from "@playwright/test";

export const FORMAT_1 = fileURLToPath(new URL("saves/format-1.json", import.meta.url));

/** The casters and packs of the saved file, fresh each time. */
export const formatOne = () => JSON.parse(readFileSync(FORMAT_1, "utf8"));

interface Planted {
  casters: object[];
  packs?: object[];
  repeat?: number;
  site?: string;
}

/** Lays rows down as format 1 did, before the site has run. `repeat` draws each history out to that many casts. */
export async function plant(page: Page, { casters, packs = [], repeat = 0, site = "" }: Planted) {
  await page.goto(`${site}/icon.svg`);
  await page.evaluate(`new Promise((resolve) => {
    const [casters, packs, repeat] = ${JSON.stringify([casters, packs, repeat])};
    // Dexie numbers a database with ten times its own version.
    const opening = indexedDB.open("grimoire", 10);
    opening.onupgradeneeded = () => {
      const rows = opening.result.createObjectStore("casters", { keyPath: "id" });
      const history = opening.result.createObjectStore("steps", { keyPath: ["caster", "index"] });
      const shelf = opening.result.createObjectStore("packs", { keyPath: "id" });
      for (const pack of packs) shelf.put(pack);
      for (const { steps = [], ...caster } of casters) {
        const cast = steps.find(({ run }) => run);
        const copies = Array.from({ length: repeat }, (_, index) => ({ ...cast, id: String(index), index }));
        rows.put(repeat ? { ...caster, done: repeat, length: repeat, pending: undefined } : caster);
        for (const step of repeat ? copies : steps) history.put(step);
      }
    };
    opening.onsuccess = () => resolve(opening.result.close());
  })`);
}

/** Every row of one table, straight from the browser's storage. */
export function stored(page: Page, table: string) {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open("grimoire").onsuccess = ({ target: { result } }) => {
      result.transaction("${table}").objectStore("${table}").getAll().onsuccess = ({ target }) => resolve(target.result);
      result.close();
    };
  })`);
}

/** Taps a button that saves a file, and gives the file's path and what it holds. */
export async function saveFile(page: Page, button: Locator) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const path = await download.path();
  return { path, ...JSON.parse(readFileSync(path, "utf8")) };
}
